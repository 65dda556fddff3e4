"""Where the product's own files and the clinic's data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries models/ and resources/ inside the package; a checkout keeps them at its top.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

MODELS = _SHIPPED / "models"
RESOURCES = _SHIPPED / "resources"


def data_home() -> Path:
    """The folder for the store, settings and installed packs. It may not exist yet."""
    chosen = os.environ.get("NEUROKIOSK_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("neurokiosk", appauthor=False)
