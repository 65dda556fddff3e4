"""The four networks, each opened once and shared by every tracker."""

import threading
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from neurokiosk.errors import UserError
from neurokiosk.inference.runtime import Network

SIDES_PX = {"palm_detector": 192, "hand": 224, "face_detector": 128, "face": 192}
NAMES = tuple(SIDES_PX)

FOLDER = Path(__file__).parent / "networks"
_opened: dict[str, Network] = {}
_locks = {name: threading.Lock() for name in NAMES}


def _trial_picture(side_px: int) -> NDArray[np.float32]:
    """Soft blotches of colour, which exercise a network as a blank picture would not."""
    waves = np.sin(np.linspace(0, (9, 14, 21), side_px))
    return np.asarray((1 + waves[:, None] * waves[None, :, ::-1]) / 2, np.float32)[None]


def network(name: str) -> Network:
    with _locks[name]:
        if name not in _opened:
            path = FOLDER / f"{name}.onnx"
            if not path.is_file():
                raise UserError(
                    f"The tracking network {path} is missing. Install Neurokiosk again."
                )
            _opened[name] = Network(path)
            _opened[name].accelerate({"image": _trial_picture(SIDES_PX[name])})
        return _opened[name]
