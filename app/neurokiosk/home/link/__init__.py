"""The connection between a box and the kiosk that it is paired with."""
