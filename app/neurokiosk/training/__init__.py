"""Data sets, networks, evaluation and ONNX export. Needs the training extra."""
