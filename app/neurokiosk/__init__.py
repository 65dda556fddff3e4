"""An offline screening kiosk for Parkinson's disease."""
