"""Take out of the build's environment what the bundle must not hold, or does not need.

Doing this before PyInstaller runs also keeps out the libraries that only these files link.
"""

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
GPL_ENCODERS = ("x264", "x265")


def trim(site_packages: Path, system: str) -> None:
    for pattern in UNWANTED[system]:
        for path in site_packages.glob(pattern):
            path.unlink()
    plugins = site_packages / "PySide6" / ("plugins" if system == "win32" else "Qt/plugins")
    for path in plugins.glob("*/*"):
        name = path.relative_to(plugins).as_posix()
        if path.is_file() and not any(fnmatchcase(name, wanted) for wanted in QT_PLUGINS):
            path.unlink()
    replace_gpl_encoders(site_packages / ("av/.dylibs" if system == "darwin" else "av.libs"))


def replace_gpl_encoders(folder: Path) -> None:
    """FFmpeg itself stays as PyAV built it, so recordings decode to the very same samples."""
    (avcodec,) = folder.glob("*avcodec*")
    for encoder in GPL_ENCODERS:
        for library in list(folder.glob(f"lib{encoder}*")):
            write_stand_in(library, user=avcodec, prefix=f"{encoder}_")
