"""`neurokiosk federate` as real processes on loopback."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from neurokiosk.cli.main import main
from support.scripted_boxes import PATIENCE_S

COMMAND = [sys.executable, "-m", "neurokiosk", "federate"]


def federate(*words):
    return main(["federate", *map(str, words)])


@contextmanager
def in_background(*words):
    """A long-running command, once it has printed its first line."""
    process = psutil.Popen([*COMMAND, *map(str, words)], stdout=subprocess.PIPE, text=True)
    try:
        process.first_line = process.stdout.readline()
        assert process.first_line, f"{words[0]} ended with {process.wait()}"
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
        process.communicate(timeout=PATIENCE_S)


def processes_in(folder, name=""):
    """The living processes that work in the folder or below it, with this in their name."""
    return [
        process
        for process in psutil.process_iter(["cwd", "name"])
        if Path(process.info["cwd"] or "/").is_relative_to(folder) and name in process.info["name"]
    ]
