"""Fetch MediaPipe's four networks and convert them to ONNX when the package is built."""
