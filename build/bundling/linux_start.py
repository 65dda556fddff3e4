"""Runs as the Linux bundle starts, before anything loads Qt: fill in what this system lacks.

The system's own libraries come first, because its sound server, printers and input methods bring
plug-ins that were built for them. The bundle's spares are loaded only where one is missing.
"""


def _fill_in() -> None:  # a function, because PyInstaller runs every script in one namespace
    import ctypes.util
    import json
    import os
    import sys
    from pathlib import Path

    spares = Path(sys._MEIPASS) / "spares"
    wanted, needs = json.loads((spares / "libraries.json").read_bytes())

    def provide(name: str) -> None:
        try:
            ctypes.CDLL(name)
        except OSError:
            for needed in needs[name]:
                provide(needed)
            ctypes.CDLL(str(spares / name))

    for name in wanted:
        provide(name)

    # sounddevice asks the system's index of libraries, which knows of no spare.
    find = ctypes.util.find_library
    ctypes.util.find_library = lambda name: (
        "libportaudio.so.2" if name == "portaudio" else find(name)
    )
    if not Path("/usr/share/alsa").is_dir():
        os.environ["ALSA_CONFIG_DIR"] = str(spares / "alsa")
    os.environ.setdefault("FONTCONFIG_FILE", str(spares / "fonts.conf"))

    # The system's programs that we start, such as its speech server, must not load our libraries.
    # Our own voice process then has to set its search path up afresh.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


_fill_in()
