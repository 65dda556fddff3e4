"""The voice ensemble: its pipeline, its evaluation, and the search for a model that travels."""
