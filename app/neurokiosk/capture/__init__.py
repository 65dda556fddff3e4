"""Camera, microphone and files as timestamped streams."""
