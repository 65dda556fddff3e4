"""A private D-Bus session with a real, unlocked GNOME keyring."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def gnome_keyring(desktop):
    """Yields the environment of a program that is to use it. Its files go into `desktop`."""
    if not (shutil.which("gnome-keyring-daemon") and shutil.which("dbus-daemon")):
        pytest.skip("needs gnome-keyring and dbus")
    environment = {
        "PATH": os.environ["PATH"],
        **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], str(desktop)),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={desktop}/bus",
    }

    def start(*command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, env=environment, **pipes)

    address = "--address=" + environment["DBUS_SESSION_BUS_ADDRESS"]
    with start("dbus-daemon", "--session", "--nofork", "--print-address", address) as bus:
        bus.stdout.readline()
        with start("gnome-keyring-daemon", "--foreground", "--unlock", "-c", "secrets") as daemon:
            try:
                daemon.stdin.write(b"the desktop's login password")
                daemon.stdin.close()
                daemon.stdout.readline()
                yield environment
            finally:
                daemon.terminate()
                bus.terminate()
