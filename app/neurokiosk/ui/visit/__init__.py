"""The pages of one visit, from the patient's details to the result."""
