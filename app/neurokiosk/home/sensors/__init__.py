"""The box's three sensors, live or replayed from a file."""
