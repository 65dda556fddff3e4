"""File handling that survives a power cut."""

import errno
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from neurokiosk.errors import UserError
from neurokiosk.records import refusals

_SCRATCH = "scratch"


class CannotWrite(UserError):
    """Nothing was changed, and the same write can be tried again."""


@contextmanager
def replacing(path: Path, no_room: str = refusals.DISK_FULL) -> Iterator[Path]:
    """A path to build a file at. The file takes the place of `path` only if all goes well."""
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        with _naming_full_disk(no_room):
            yield partial
            move_durably(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def move_durably(source: Path, target: Path) -> None:
    flush(source)
    source.replace(target)
    with suppress(OSError):  # Windows, and some USB file systems, cannot flush a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def flush(path: Path) -> None:
    """Write the file out and, where the system allows, make the next read come from the device."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A place for a working copy of a database, on the store's own disk."""
    with _naming_full_disk(refusals.DISK_FULL):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / _SCRATCH).mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder / _SCRATCH) as scratch:
            yield Path(scratch) / "copy.db"


def remove_leftovers(folder: Path) -> None:
    """Delete the working copies that an interrupted job left behind."""
    shutil.rmtree(folder / _SCRATCH, ignore_errors=True)
    for partial in folder.rglob(".*.partial"):
        partial.unlink(missing_ok=True)


@contextmanager
def _naming_full_disk(sentence: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise CannotWrite(sentence) from None
        raise
