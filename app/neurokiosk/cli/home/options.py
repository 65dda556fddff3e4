"""The option that every command on the box has."""

import argparse
from pathlib import Path

from neurokiosk.home.box.folder import BoxFolder, default_root


def add_box_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--box",
        type=lambda folder: BoxFolder(Path(folder)),
        default=BoxFolder(default_root()),
        metavar="DIR",
        help="the box's folder (default: 'box' in the data folder)",
    )
