"""A patient's weeks at home: the review, the diary and the box."""
