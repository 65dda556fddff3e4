"""Hand and face tracking with MediaPipe's networks."""
