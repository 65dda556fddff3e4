"""Make the one file that a clinic installs, for the system that this runs on.

    python3 build/bundle.py [FOLDER]

FOLDER, by default dist, gets the bundle and its installer, and keeps the build's own environment.
"""

import subprocess
import sys
import venv
from pathlib import Path

from run import ROOT, install_debian_packages, python_in, run


def main(words: list[str]) -> int | str:
    if len(words) > 1 or any(word.startswith("-") for word in words):
        return __doc__
    out = Path(words[0]).resolve() if words else ROOT / "dist"
    # What is not in this environment cannot reach the bundle, torch and Flower least of all.
    environment = out / "environment"
    python = python_in(environment)
    try:
        install_debian_packages("kiosk-packages.txt", "bundle-packages.txt")
        if not python.exists():
            venv.create(environment, with_pip=True, symlinks=sys.platform != "win32")
        run(python, "-m", "pip", "install", "--quiet", "--no-compile", f"{ROOT}[bundle]")
        run(python, "-m", "bundling", out, cwd=ROOT / "build")
    except subprocess.CalledProcessError:
        return "The bundle was not made. Mend what it says above, and try again."
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
