"""`neurokiosk home code`: the code that a kiosk pairs with."""

import argparse

from neurokiosk.cli.home.options import add_box_option
from neurokiosk.home.box.journal import latest_health
from neurokiosk.home.link.pairing import CODE_MINUTES, offer_code
from neurokiosk.home.timeline import BoxState


def configure(parser: argparse.ArgumentParser) -> None:
    add_box_option(parser)


def run(arguments: argparse.Namespace) -> None:
    print(f"Pairing code: {offer_code(arguments.box)}")
    print(f"Type it into the kiosk within {CODE_MINUTES} minutes, with this box's address.")
    with arguments.box.transaction() as database:
        if latest_health(database).state is BoxState.STOPPED:
            print(f"The service is not running in {arguments.box.root}. Start it first.")
