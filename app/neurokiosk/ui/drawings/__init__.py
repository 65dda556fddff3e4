"""The figures that show a patient what to do. Each is drawn in a square of 1000 units."""
