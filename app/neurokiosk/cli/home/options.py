"""The option that every command on the box has."""

import argparse
from pathlib import Path

from neurokiosk.errors import UserError
from neurokiosk.home.box.folder import BoxFolder, default_root


def add_box_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--box",
        type=lambda folder: BoxFolder(Path(folder)),
        default=BoxFolder(default_root()),
        metavar="DIR",
        help="the box's folder (default: 'box' in the data folder)",
    )


def existing_box(arguments: argparse.Namespace) -> BoxFolder:
    """Run as another user, a pause would otherwise succeed in a new folder and stop nothing."""
    box: BoxFolder = arguments.box
    if not box.database.exists():
        raise UserError(
            f"No box service has run in {box.root}. Start 'neurokiosk home run', or give the "
            "service's folder with --box."
        )
    return box
