"""A visit as a PDF, a FHIR bundle or JSON."""
