"""Federated learning: the boxes improve one activity model, and their data stays at home."""

import os

# Flower reads these when it is imported, and its processes inherit them.
os.environ.update(
    FLWR_TELEMETRY_ENABLED="0",
    FLWR_DISABLE_UPDATE_CHECK="1",
    FLWR_DISABLE_RUNTIME_DEPENDENCY_INSTALLATION="1",
)
