"""The steps of build/bundle.py. They run in the environment that it makes for them."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ICON = ROOT / "resources" / "icons" / "neurokiosk.png"
NOTICE = "LICENCES.txt"

# A file as PyInstaller lists it: its name in the bundle, where it comes from, and its kind.
Entry = tuple[str, str, str]
