"""Naming and writing the files that leave the kiosk."""

import os
import re
import secrets
import shutil
from pathlib import Path

from neurokiosk.errors import UserError
from neurokiosk.visit import Visit


def report_file_name(visit: Visit) -> str:
    """Unique to the visit and valid on any file system. It never holds the patient's name."""
    parts = [
        "demonstration" if visit.demonstration else "screening",
        f"{visit.started:%Y-%m-%d-%H%M}",
        visit.patient.record_number[:40],
        visit.id[:8],
    ]
    return "_".join(re.sub(r"[^A-Za-z0-9]+", "-", part) for part in parts if part) + ".pdf"


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the whole new file or whatever was there before, even if the power fails."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device such as /dev/stdout is written to, never replaced.
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror}. Choose another place and try again."
        ) from error


def _replace(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    file = partial.open("xb")
    try:
        with file:
            if path.exists():
                shutil.copymode(path, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
