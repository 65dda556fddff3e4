"""Federated learning: the boxes improve one activity model, and their data stays at home."""
