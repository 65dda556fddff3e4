"""A virtual X screen. Qt's offscreen platform would hide clashes between window libraries."""

import os
import shutil
import subprocess

import pytest


def start_display(size="1366x768"):
    """The value for DISPLAY. The server ends by itself once its last program has left.

    Stopping it any sooner would abort a process in which Qt is still connected.
    """
    if not shutil.which("Xvfb"):
        pytest.skip("the window's tests need Xvfb (Debian's xvfb)")
    readable, writable = os.pipe()
    command = f"Xvfb -displayfd {writable} -screen 0 {size}x24 -nolisten tcp -terminate"
    subprocess.Popen(
        command.split(), pass_fds=[writable], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    os.close(writable)
    with os.fdopen(readable) as answer:
        return f":{answer.readline().strip()}"
