"""The one import of onnxruntime."""

import logging
import os
import statistics
import threading
from collections.abc import Mapping
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

# onnxruntime reads this as it loads; without it, it writes a device id and reports usage.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()
onnxruntime.set_default_logger_severity(4)

CPU = "CPUExecutionProvider"
# With each one's options. CUDA would otherwise round its arithmetic to ten bits.
ACCELERATORS: Mapping[str, Mapping[str, str]] = {
    "CUDAExecutionProvider": {"use_tf32": "0"},
    "DmlExecutionProvider": {},
    "CoreMLExecutionProvider": {},
}

_TRIAL_RUNS = 7
# A clear lead, so that the choice does not change from one start to the next.
_MOST_SHARE_OF_CPU_TIME = 0.8
# In an output's own unit: pixels of a crop, log-odds or a probability.
_AGREEMENT = 0.02

Inputs = Mapping[str, NDArray[Any]]

# DirectML stalls when two threads use it at once, even through different networks.
_accelerator_lock = threading.Lock()

log = logging.getLogger(__name__)


def installed_accelerators() -> list[str]:
    available = onnxruntime.get_available_providers()
    return [provider for provider in ACCELERATORS if provider in available]


def _open(model: Path | bytes, threads: int, provider: str = CPU) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = provider != "DmlExecutionProvider"  # which cannot use it
    providers = [CPU] if provider == CPU else [(provider, dict(ACCELERATORS[provider])), CPU]
    return onnxruntime.InferenceSession(model, options, providers=providers, enable_fallback=False)


def _try_out(session: Any, inputs: Inputs) -> tuple[list[NDArray[Any]], float]:
    """The outputs and the typical seconds of a run. The median leaves out a slow first run."""
    times_s = []
    for _ in range(_TRIAL_RUNS):
        started_s = perf_counter()
        outputs = session.run(None, inputs)
        times_s.append(perf_counter() - started_s)
    return outputs, statistics.median(times_s)


class Network:
    """An ONNX network on the CPU, where the same input always gives the same output.

    Several threads may run one at the same time.
    """

    def __init__(self, model: Path | bytes, *, threads: int = 1) -> None:
        self._model, self._threads = model, threads
        self._cpu = _open(model, threads)
        self._accelerator: Any = None
        self.declined: dict[str, str] = {}  # accelerator -> why it is not used

    @property
    def provider(self) -> str:
        return CPU if self._accelerator is None else str(self._accelerator.get_providers()[0])

    def accelerate(self, trial: Inputs) -> None:
        """Move to the first accelerator that is faster on these inputs, and agrees with the CPU."""
        for provider in installed_accelerators():
            with _accelerator_lock:
                fault = self._adopt(provider, trial)
            if fault is None:
                return
            self.declined[provider] = fault

    def _adopt(self, provider: str, trial: Inputs) -> str | None:
        # onnxruntime's errors share no narrower base, and half of CUDA fails only in a run.
        try:
            session = _open(self._model, self._threads, provider)
            if session.get_providers()[0] != provider:
                return "did not start"
            theirs, their_s = _try_out(session, trial)
        except Exception:
            return "did not start"
        ours, our_s = _try_out(self._cpu, trial)
        pairs = zip(theirs, ours, strict=True)
        if not all(np.allclose(a, b, rtol=0, atol=_AGREEMENT) for a, b in pairs):
            return "disagrees with the CPU"
        if their_s > _MOST_SHARE_OF_CPU_TIME * our_s:
            return "is not clearly faster than the CPU"
        self._accelerator = session
        return None

    def run(self, inputs: Inputs) -> list[NDArray[Any]]:
        with _accelerator_lock:
            if self._accelerator is not None:
                try:
                    return list(self._accelerator.run(None, inputs))
                except Exception:
                    log.warning("%s failed; continuing on the CPU", self.provider)
                    self.declined[self.provider] = "failed while in use"
                    self._accelerator = None
        return list(self._cpu.run(None, inputs))
