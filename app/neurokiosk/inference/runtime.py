"""The one import of onnxruntime."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

# onnxruntime reads this as it loads; without it, it writes a device id and reports usage.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()
onnxruntime.set_default_logger_severity(4)

CPU = "CPUExecutionProvider"
ACCELERATORS = ("CUDAExecutionProvider", "DmlExecutionProvider", "CoreMLExecutionProvider")

log = logging.getLogger(__name__)


def installed_accelerators() -> list[str]:
    available = onnxruntime.get_available_providers()
    return [provider for provider in ACCELERATORS if provider in available]


class Network:
    """An ONNX network. Several threads may run one at the same time.

    An accelerated network uses an installed GPU provider and falls back to the CPU. Models
    that decide a result stay on the CPU, where the same input always gives the same output.
    """

    def __init__(self, model: Path | bytes, *, accelerated: bool = False, threads: int = 1) -> None:
        self._model = model
        self._options = onnxruntime.SessionOptions()
        self._options.intra_op_num_threads = threads
        self._options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        for provider in installed_accelerators() if accelerated else []:
            try:
                self._open([provider, CPU])
            except Exception:  # onnxruntime's errors share no narrower base
                log.warning("%s is installed but did not start", provider)
            else:
                return
        self._open([CPU])

    def _open(self, providers: list[str]) -> None:
        self._session = onnxruntime.InferenceSession(
            self._model, self._options, providers=providers, enable_fallback=False
        )

    @property
    def provider(self) -> str:
        """The provider that really runs it, which may not be the one asked for."""
        return str(self._session.get_providers()[0])

    def run(self, inputs: Mapping[str, NDArray[Any]]) -> list[NDArray[Any]]:
        try:
            return list(self._session.run(None, inputs))
        except Exception:
            if self.provider == CPU:
                raise
        # A half-installed CUDA starts, and fails only when a kernel first runs.
        log.warning("%s failed; continuing on the CPU", self.provider)
        self._open([CPU])
        return self.run(inputs)
