"""List the licences of all that the bundle holds, and stop the build at one that it may not."""

import re
import sys
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from bundling import HERE, ROOT, Entry
from bundling.origins import Origin, origin_of, wheel_origin
from bundling.stand_ins import MARK

STAND_IN = "an empty stand-in; Apache-2.0"
SOURCE_ONLY = {"torch", "flwr"}
# What x264 and x265 say of themselves, and FFmpeg when it was built with such parts. Looking
# inside each library also finds one that was renamed, or linked into another.
FORBIDDEN_TEXT = (
    *(b"videolan.org/x264", b"http://x265.org"),
    *(b"license: GPL version", b"license: nonfree"),
)

_PREFACE = """\
The licences of Neurokiosk and of all that comes with it

Neurokiosk is under the Apache License 2.0. Each part below is under its own licence. Libraries
under the LGPL are separate files, which you may study, change and replace. Their source is
published by the project of the wheel that they came in, or by Debian ('apt-get source NAME').
Where a library is offered under several licences, the one named here is the one that is used.
Qt lists the others' work inside it at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def is_allowed(licence: str) -> bool:
    """Whether one of the alternatives is neither the GPL nor for non-commercial use only."""
    forbidden = re.compile(
        r"(?<!L)GPL|(?<!Lesser )General Public|-NC\b|non-?commercial|UNKNOWN", re.I
    )
    return any(
        "exception" in choice.lower() or not forbidden.search(choice)
        for choice in licence.split(" OR ")
    )


@cache
def _reviewed() -> dict[str, list[str]]:
    return tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))


def library_licence(path: Path) -> str:
    """UNKNOWN unless libraries.toml lists it and it holds nothing forbidden."""
    content = path.read_bytes()
    if any(text in content for text in FORBIDDEN_TEXT):
        return "GPL"
    if MARK.encode() in content:
        return STAND_IN
    if path.parent.parent.name == "plugins":  # Qt's, as chosen in trimming.py
        return "LGPL-3.0-only"
    name = re.sub(r"^lib|[-.].*", "", path.name.lower())
    for licence, patterns in _reviewed().items():
        if any(fnmatchcase(name, pattern) for pattern in patterns):
            return licence
    return "UNKNOWN"


def _inventory(entries: Iterable[Entry]) -> dict[Origin, dict[str, str]]:
    """Each origin, with the name and the licence of each library that it brings."""
    inventory: dict[Origin, dict[str, str]] = {}
    for name, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-"):  # "-" is a package with no file of its own
            continue
        path = Path(source)
        licence = library_licence(path) if kind in ("BINARY", "EXTENSION") else ""
        origin = wheel_origin("neurokiosk") if licence == STAND_IN else origin_of(path)
        libraries = inventory.setdefault(origin, {})
        if kind == "BINARY" or licence == "GPL":  # a module is under its wheel's licence
            libraries[Path(name).name] = licence
    return inventory


def _objections(inventory: dict[Origin, dict[str, str]]) -> Iterable[str]:
    for origin, libraries in inventory.items():
        if origin.name in SOURCE_ONLY:
            yield f"{origin.name} belongs to the source install"
        for name, licence in {origin.name: origin.licence, **libraries}.items():
            if not is_allowed(licence):
                yield f"{name} ({origin.name}): {licence}"


def write_notice(entries: Iterable[Entry], path: Path) -> None:
    inventory = _inventory(entries)
    if objections := sorted(_objections(inventory)):
        sys.exit(
            "The bundle may not hold these. Leave them out in trimming.py or the spec, or read an "
            "unknown library's licence and enter it in libraries.toml.\n  "
            + "\n  ".join(objections)
        )
    origins = sorted(inventory, key=lambda origin: origin.name.lower())
    lines = [_PREFACE]
    for origin in origins:
        lines.append(f"{origin.name} {origin.version}: {origin.licence or 'see its text below'}")
        lines += (f"    {name}: {licence}" for name, licence in sorted(inventory[origin].items()))

    owners = {(ROOT / "LICENSE").read_bytes(): ["Neurokiosk"]}
    for origin in origins:
        for text in origin.texts:
            owners.setdefault(text.read_bytes(), []).append(f"{origin.name} ({text.name})")
    for text, names in owners.items():
        lines += ["", "=" * 100, *names, "=" * 100, text.decode(errors="replace")]
    path.write_text("\n".join(lines), "utf-8")
