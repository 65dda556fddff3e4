"""Whether this machine can show the window and speak, asked before Qt has a chance to abort."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping

# What Qt's wheels load from the system, and the Debian package that holds each.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
SPEECH_LIBRARIES = {
    "libspeechd.so.2": "libspeechd2",
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}
SPEECH_PROGRAMS = ("speech-dispatcher", "speech-dispatcher-espeak-ng")
# -P keeps the working folder's files from being imported.
VOICE_COMMAND = (sys.executable, "-P", "-m", "neurokiosk.ui.voice_process")
_TRIAL_S = 15

NO_DISPLAY = (
    "There is no display to show the window on. Start Neurokiosk from the desktop, or use "
    "'neurokiosk screen', which needs none."
)


def _missing(libraries: Mapping[str, str]) -> list[str]:
    packages = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            packages.append(package)
    return packages


def _install(what: str, packages: list[str]) -> str:
    return f"{what} On Debian or Ubuntu, run: sudo apt install {' '.join(packages)}"


def window_problem() -> str | None:
    """One line on why the window cannot open, or None if nothing is missing."""
    if sys.platform != "linux":
        return None
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    on_x11 = (os.environ.get("QT_QPA_PLATFORM") or usual) == "xcb"
    if packages := _missing(QT_LIBRARIES | X11_LIBRARIES if on_x11 else QT_LIBRARIES):
        return _install("The window needs libraries that are not installed.", packages)
    return NO_DISPLAY if on_x11 and not os.environ.get("DISPLAY") else None


def speech_problem() -> str | None:
    """One line on why instructions are shown but not spoken, or None if there is a voice."""
    silent = "Instructions are shown but not spoken, because no voice works."
    if sys.platform == "linux":
        packages = _missing(QT_LIBRARIES | SPEECH_LIBRARIES)
        if packages or not shutil.which("speech-dispatcher"):
            return _install(silent, [*SPEECH_PROGRAMS, *packages])
    try:
        trial = subprocess.run([*VOICE_COMMAND, "--trial"], capture_output=True, timeout=_TRIAL_S)
    except subprocess.TimeoutExpired:
        return f"{silent} A trial word was never played: check the speakers and sound settings."
    if trial.stdout.strip():
        return None
    if sys.platform == "linux":
        return _install(silent, [*SPEECH_PROGRAMS, "libspeechd2"])
    return f"{silent} Install a voice in the system's speech settings."
