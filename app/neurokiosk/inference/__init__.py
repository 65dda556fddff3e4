"""Model packs, and the one import of onnxruntime."""
