"""Whose work each file of the bundle is: a wheel's, a Debian package's or Python's."""

import csv
import platform
import re
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

_SITE_PACKAGES = Path(sysconfig.get_path("platlib")).resolve()
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_DEBIAN_DATA = re.compile(r"/(usr/)?(lib|lib64|share)/(?!python)")
# From their licence files, because their metadata says nothing, or leaves out the exception.
_READ_LICENCES = {
    "pyinstaller": "GPL-2.0-or-later WITH Bootloader-exception",
    "pyinstaller-hooks-contrib": "Apache-2.0",  # its run-time hooks, which alone are bundled
    "sqlcipher3": "Zlib, holding SQLCipher (BSD-3-Clause) and OpenSSL (Apache-2.0)",
}


@dataclass(frozen=True, order=True)
class Origin:
    name: str
    version: str
    licence: str  # empty where it varies from file to file, and the texts say how
    texts: tuple[Path, ...]


def _declared_licence(package: Distribution) -> str:
    """From the first of the three places in a wheel's metadata that states it."""
    metadata = package.metadata
    classified = [
        line.rpartition(" :: ")[2]
        for line in metadata.get_all("Classifier", [])
        if line.startswith("License ::")
    ]
    first_line = metadata.get("License", "").partition("\n")[0]
    return metadata.get("License-Expression") or " OR ".join(classified) or first_line


@cache
def wheel_origin(name: str) -> Origin:
    (package,) = distributions(name=name, path=[str(_SITE_PACKAGES)])
    texts = (
        Path(path.locate())
        for path in package.files or ()
        if _LICENCE_FILE.search(str(path))
        and path.suffix not in {".py", ".pyc", ".pyi"}
        and not re.search("DarkGarden|Qt-Commercial", path.name)  # for what the bundle leaves out
    )
    licence = _READ_LICENCES.get(name) or _declared_licence(package) or "UNKNOWN"
    return Origin(package.name, package.version, licence, tuple(sorted(texts)))


@cache
def _wheel_names() -> dict[str, str]:
    """The name of the wheel that installed each file."""
    names = {}
    for package in distributions(path=[str(_SITE_PACKAGES)]):
        record = csv.reader((package.read_text("RECORD") or "").splitlines())
        names |= dict.fromkeys((row[0] for row in record), package.name)
    return names


@cache
def _debian_files() -> dict[str, Origin]:
    """Without the /usr, since /lib is a link to /usr/lib and a package may name either."""
    fields = r"--showformat=\n${Package} ${Version}\n${db-fsys:Files}"
    listing = subprocess.check_output(["dpkg-query", "--show", fields], text=True)
    owners = {}
    for package in filter(str.strip, listing.split("\n\n")):
        heading, *paths = package.strip().split("\n ")
        name, version = heading.split()
        texts = (Path("/usr/share/doc", name, "copyright"),)
        origin = Origin(f"Debian's {name}", version, "", texts)
        owners |= dict.fromkeys((path.removeprefix("/usr") for path in paths), origin)
    return owners


@cache
def _python() -> Origin:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Origin("Python", platform.python_version(), "PSF-2.0", (Path(folder, "LICENSE.txt"),))


def origin_of(path: Path) -> Origin:
    """What no wheel or Debian package owns is Python's, or was made by the build."""
    path = path.resolve()
    if path.is_relative_to(_SITE_PACKAGES):
        return wheel_origin(_wheel_names()[path.relative_to(_SITE_PACKAGES).as_posix()])
    if sys.platform == "linux" and _DEBIAN_DATA.match(str(path)):
        return _debian_files()[str(path).removeprefix("/usr")]
    return _python()
