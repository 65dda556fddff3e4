"""The model and the progress after the last round, so that a restart loses one round at most."""

import io
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import msgspec
import numpy as np

from neurokiosk.errors import UserError
from neurokiosk.federation.locks import exclusive, is_held
from neurokiosk.federation.progress import Plan, Progress
from neurokiosk.federation.updates import Weights
from neurokiosk.writing import write_atomically

_PROGRESS = "progress"
_UNDER_WAY = (
    "Rounds are under way. Follow them with 'neurokiosk federate status --follow', "
    "or end them with 'neurokiosk federate stop'."
)


@dataclass(frozen=True)
class Checkpoints:
    folder: Path

    @property
    def _file(self) -> Path:
        return self.folder / "checkpoint.npz"

    def save(self, progress: Progress, weights: Weights) -> None:
        """In one file, so that the two cannot disagree after a power cut."""
        arrays: dict[str, Any] = {_PROGRESS: np.frombuffer(msgspec.json.encode(progress), np.uint8)}
        content = io.BytesIO()
        np.savez(content, **arrays, **weights)
        write_atomically(self._file, content.getvalue())

    def begin(self, plan: Plan, weights: Weights) -> None:
        """Take up a new plan. The checkpoint that it replaces is kept beside it."""
        if self.is_due():
            raise UserError(_UNDER_WAY)
        with self.writing():
            if self._file.exists():
                write_atomically(self.folder / "previous.npz", self._file.read_bytes())
            self.save(Progress(plan), weights)
            self.resume()

    def progress(self) -> Progress | None:
        if not self._file.exists():
            return None
        with self._arrays() as arrays:
            return msgspec.json.decode(arrays[_PROGRESS].tobytes(), type=Progress)

    def weights(self) -> Weights:
        with self._arrays() as arrays:
            return {name: arrays[name] for name in arrays if name != _PROGRESS}

    def writing(self) -> AbstractContextManager[None]:
        """Held by the rounds while they run, and by whoever replaces the plan."""
        return exclusive(self.folder / "rounds.lock", _UNDER_WAY)

    def under_way(self) -> bool:
        return is_held(self.folder / "rounds.lock")

    def is_due(self) -> bool:
        """Whether steps remain, and nothing has stopped them."""
        progress = self.progress()
        return bool(progress and progress.next_step and not self.why_stopped())

    def stop(self, reason: str) -> None:
        write_atomically(self.folder / "stopped.txt", reason.encode())

    def resume(self) -> None:
        (self.folder / "stopped.txt").unlink(missing_ok=True)

    def why_stopped(self) -> str:
        return self._note("stopped.txt")

    def set_doing(self, sentence: str) -> None:
        if sentence != self.doing():
            write_atomically(self.folder / "doing.txt", sentence.encode())

    def doing(self) -> str:
        return self._note("doing.txt")

    def _note(self, name: str) -> str:
        try:
            return (self.folder / name).read_text(encoding="utf-8")
        except FileNotFoundError:
            return ""

    @contextmanager
    def _arrays(self) -> Iterator[Any]:
        try:
            with self._file.open("rb") as file:
                yield np.load(file, allow_pickle=False)
        except (BadZipFile, EOFError, KeyError, ValueError, msgspec.DecodeError):
            raise UserError(
                f"{self._file} is damaged. Restore it, or move it away and start the stages again."
            ) from None
