"""The four networks, each opened once and shared by every tracker."""

import threading
from pathlib import Path

from neurokiosk.errors import UserError
from neurokiosk.inference.runtime import Network

NAMES = ("palm_detector", "hand", "face_detector", "face")

FOLDER = Path(__file__).parent / "networks"
_opened: dict[str, Network] = {}
_locks = {name: threading.Lock() for name in NAMES}


def network(name: str) -> Network:
    with _locks[name]:
        if name not in _opened:
            path = FOLDER / f"{name}.onnx"
            if not path.is_file():
                raise UserError(
                    f"The tracking network {path} is missing. Install Neurokiosk again."
                )
            _opened[name] = Network(path, accelerated=True)
        return _opened[name]
