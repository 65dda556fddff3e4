"""`neurokiosk home reset`: unpair at the box, for when its kiosk cannot."""

import argparse

from neurokiosk.cli.home.options import add_box_option, existing_box
from neurokiosk.errors import UserError
from neurokiosk.home.box.journal import undelivered_s


def configure(parser: argparse.ArgumentParser) -> None:
    add_box_option(parser)
    parser.add_argument("--yes", action="store_true", help="erase; there is no way back")


def run(arguments: argparse.Namespace) -> None:
    box = existing_box(arguments)
    with box.transaction() as database:
        if not arguments.yes:
            raise UserError(
                "This erases the box's pairing, samples and timeline, of which "
                f"{undelivered_s(database) / 60:.1f} minutes were never synced over the network. "
                "Sync or export first, then add --yes."
            )
        box.erase(database)
    print("The box is erased and unpaired. 'neurokiosk home code' pairs it again.")
