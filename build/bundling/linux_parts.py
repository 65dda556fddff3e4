"""What the Linux bundle takes from Debian, so that it needs nothing there but the C library.

linux_start.py puts these parts to use. Windows and macOS have their own fonts, and their wheels
hold every library.
"""

import json
import re
import subprocess
from pathlib import Path

from bundling import HERE, Entry
from bundling.stand_ins import write_stand_in
from neurokiosk.ui.environment import QT_LIBRARIES, SPEECH_LIBRARIES, X11_LIBRARIES

PORTAUDIO = "libportaudio.so.2"
# Debian's PortAudio links JACK, which no clinic runs, and JACK links the copyleft Berkeley DB.
JACK = "libjack.so.0"

_SYSTEM_LIBRARY = re.compile(r"/(usr/)?lib(64|/[^/]+-linux-gnu)/")
_C_LIBRARY = re.compile(r"ld-linux|lib(c|m|mvec|dl|rt|pthread|resolv|util)\.so")
# These are loaded before linux_start.py can run, so what they need is always the bundle's.
_EARLY = ("libpython", "_ctypes.")
_FONTS = Path("/usr/share/fonts/truetype")
_ALSA = Path("/usr/share/alsa")


def _output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def _needed(library: str | Path) -> list[str]:
    names = re.findall(r"NEEDED +(\S+)", _output("objdump", "-p", library))
    return [name for name in names if not _C_LIBRARY.match(name)]


def _system_libraries(names: set[str], work: Path) -> dict[str, str]:
    """Where these libraries are, and all that they need in turn."""
    index = re.findall(r"(\S+) \(libc6,\S*64.*=> (.+)", _output("/sbin/ldconfig", "-p"))
    known, found, waiting = dict(reversed(index)), {}, sorted(names)
    write_stand_in(work / JACK, user=Path(known[PORTAUDIO]), prefix="jack_")
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = str(work / JACK) if name == JACK else known[name]
            # PulseAudio keeps one in a folder of its own, which the index does not list.
            known = dict(re.findall(r"(\S+) => (/\S+)", _output("ldd", found[name]))) | known
            waiting += _needed(found[name])
    return found


def with_spare_libraries(binaries: list[Entry], work: Path) -> list[Entry]:
    """PyInstaller's list, with the system's libraries complete and moved into spares/."""
    early = {name for each, path, _ in binaries if _is_early(each) for name in _needed(path)}
    kept = [
        (name, path, kind)
        for name, path, kind in binaries
        if name in early or _is_early(name) or not _SYSTEM_LIBRARY.match(path)
    ]
    held = {Path(name).name for name, _, _ in kept}
    wanted = {PORTAUDIO, *QT_LIBRARIES, *X11_LIBRARIES, *SPEECH_LIBRARIES}
    wanted |= {name for _, path, kind in kept if kind != "SYMLINK" for name in _needed(path)}
    spares = {
        name: path
        for name, path in _system_libraries(wanted - held, work).items()
        if name not in held
    }
    needs = {name: sorted(set(_needed(path)) - held) for name, path in spares.items()}
    (work / "libraries.json").write_text(json.dumps([sorted(wanted - held), needs]), "ascii")
    return [
        *kept,
        *((f"spares/{name}", path, "BINARY") for name, path in spares.items()),
        ("spares/libraries.json", str(work / "libraries.json"), "DATA"),
    ]


def _is_early(name: str) -> bool:
    return Path(name).name.startswith(_EARLY)


def strip_symbols(bundle: Path) -> None:
    """Not from a wheel's *.libs, whose rewritten headers strip has been known to damage."""
    libraries = [
        path
        for path in bundle.rglob("*.so*")
        if not path.is_symlink() and path.parent.suffix != ".libs"
    ]
    subprocess.run(["strip", *libraries], check=True)


def fonts_and_settings() -> list[Entry]:
    """Noto Sans for each script in everyday use, which are those with a bold, and Chinese."""
    bold = sorted(_FONTS.glob("noto/NotoSans*-Bold.ttf"))
    regular = [path.with_name(path.name.replace("-Bold", "-Regular")) for path in bold]
    others = [_FONTS / "noto/NotoSansSymbols2-Regular.ttf", _FONTS / "wqy/wqy-microhei.ttc"]
    alsa = [_ALSA / "alsa.conf", *(p for name in ("cards", "ctl", "pcm") for p in _conf(name))]
    return [
        *(
            (f"neurokiosk/shipped/resources/fonts/{path.name}", str(path), "DATA")
            for path in (*regular, *bold, *others)
        ),
        ("spares/fonts.conf", str(HERE / "fonts.conf"), "DATA"),
        *((f"spares/alsa/{path.relative_to(_ALSA)}", str(path), "DATA") for path in alsa),
    ]


def _conf(folder: str) -> list[Path]:
    return sorted((_ALSA / folder).rglob("*.conf"))
