"""The clinic's encrypted store."""
