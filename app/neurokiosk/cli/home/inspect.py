"""`neurokiosk home inspect`: what a capture holds, as JSON."""

import argparse
from pathlib import Path

import msgspec

from neurokiosk.home.sensors.inspection import inspect_capture


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a radar's raw bytes, a .bag or .npz, or a sound")


def run(arguments: argparse.Namespace) -> None:
    print(msgspec.json.format(msgspec.json.encode(inspect_capture(arguments.file))).decode())
