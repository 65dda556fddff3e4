"""A private PulseAudio server whose speaker is a null sink, and whose microphone hears it."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def null_sink(home):
    """Yields the server's process, and the environment of a program that is to use it."""
    if not shutil.which("pulseaudio"):
        pytest.skip("pulseaudio is not installed")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        socket = Path(folder) / "pulse.socket"
        environment = os.environ | {
            "HOME": str(home),
            "XDG_RUNTIME_DIR": folder,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/none",
            "PULSE_SERVER": f"unix:{socket}",
        }
        modules = [
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            "--load=module-null-sink rate=48000 channels=1 norewinds=1",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists() and server.poll() is None:
                    time.sleep(0.05)
                yield server, environment
            finally:
                server.kill()
