"""Trim the environment, freeze it, and wrap the result in this system's installer."""

import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__

from bundling import HERE, NOTICE, installers, linux_parts
from bundling.trimming import trim

MOST_MB = 700


def _size_mb(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def main(out: Path) -> None:
    if Path(sys.prefix).resolve() != (out / "environment").resolve():
        sys.exit("This would delete files from the environment it runs in. Use build/bundle.py.")
    trim(Path(sysconfig.get_path("platlib")), sys.platform)
    work = out / "work"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={out}"]
    PyInstaller.__main__.run([*options, f"--workpath={work}", str(HERE / "neurokiosk.spec")])

    bundle = out / "neurokiosk"
    if sys.platform == "linux":
        linux_parts.strip_symbols(bundle)
    shutil.copy(bundle / "_internal" / NOTICE, bundle)
    if (size_mb := _size_mb(bundle)) >= MOST_MB:
        sys.exit(f"The bundle is {size_mb:.0f} MB, and must stay under {MOST_MB}.")
    installer = installers.FOR_SYSTEM[sys.platform](bundle, version("neurokiosk"), out)
    print(f"{bundle}: {size_mb:.0f} MB")
    print(f"{installer}: {installer.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
