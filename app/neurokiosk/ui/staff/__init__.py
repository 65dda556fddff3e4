"""The signed-in shell around a visit: the records, as the staff use them."""
