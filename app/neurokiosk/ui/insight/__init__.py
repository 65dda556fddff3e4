"""What the records show over time: a patient's trends and the clinic's own figures."""
