"""Take out of the build's environment what the bundle must not hold, or does not need.

Doing this before PyInstaller runs also keeps out the libraries that only these files link.
"""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from bundling.stand_ins import write_stand_in

# The others bring Qt's GPL modules (the virtual keyboard), a third FFmpeg, GTK or an OpenGL driver.
QT_PLUGINS = (
    *("platforms/*qxcb.*", "platforms/*qwayland.*", "platforms/*qoffscreen.*"),
    *("platforms/qwindows.*", "platforms/*qcocoa.*", "styles/*"),
    *("wayland-shell-integration/libxdg-shell.*", "wayland-decoration-client/*"),
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    *("platformthemes/*xdgdesktopportal*", "printsupport/*"),
    *("iconengines/*qsvgicon.*", "imageformats/*qsvg.*", "imageformats/*qjpeg.*"),
    *("texttospeech/*", "multimedia/windowsmediaplugin.*", "multimedia/*darwinmediaplugin.*"),
)
_PORTAUDIO = "_sounddevice_data/portaudio-binaries/libportaudio"
UNWANTED = {
    # onnxruntime's library for C programs; its Python module holds the same code.
    "linux": ("onnxruntime/capi/libonnxruntime.so*",),
    "darwin": ("onnxruntime/capi/libonnxruntime.*dylib", f"{_PORTAUDIO}*.dll"),
    "win32": (
        *("onnxruntime/capi/onnxruntime.dll", "PySide6/opengl32sw.dll"),
        "cv2/opencv_videoio_ffmpeg*.dll",  # only PyAV reads and writes media
        f"{_PORTAUDIO}*-asio.dll",  # Steinberg's ASIO is proprietary or GPL
        *(f"{_PORTAUDIO}32bit.dll", f"{_PORTAUDIO}arm64.dll", f"{_PORTAUDIO}.dylib"),
    ),
}
# PyAV's libraries that the kiosk never calls: the part of FFmpeg that links each, and the prefix of
# its names. The first two are GPL. The others, an encoder and screen capture, are only large.
STAND_INS = {
    "libx264*": ("avcodec", "x264_"),
    "libx265*": ("avcodec", "x265_"),
    "libSvtAv1Enc*": ("avcodec", "svt_"),
    "libxcb*": ("avdevice", "xcb_"),
}


def trim(site_packages: Path, system: str) -> None:
    for pattern in UNWANTED[system]:
        for path in site_packages.glob(pattern):
            path.unlink()
    qt = site_packages / ("PySide6" if system == "win32" else "PySide6/Qt")
    _keep_only(qt / "plugins", QT_PLUGINS)
    _keep_only(qt / "translations", ["qtbase_*"])  # the words of Qt's own dialogs
    put_in_stand_ins(site_packages / ("av/.dylibs" if system == "darwin" else "av.libs"))


def _keep_only(folder: Path, patterns: Sequence[str]) -> None:
    for path in list(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and not any(fnmatchcase(name, pattern) for pattern in patterns):
            path.unlink()


def put_in_stand_ins(folder: Path) -> None:
    """FFmpeg itself stays as PyAV built it, so recordings decode to the very same samples."""
    for pattern, (part, prefix) in STAND_INS.items():
        (user,) = folder.glob(f"*{part}*")
        for library in list(folder.glob(pattern)):
            write_stand_in(library, user=user, prefix=prefix)
