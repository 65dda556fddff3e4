"""`neurokiosk home resume`: end a pause."""

import argparse

from neurokiosk.cli.home.options import add_box_option, existing_box
from neurokiosk.home.box.schedule import resume


def configure(parser: argparse.ArgumentParser) -> None:
    add_box_option(parser)


def run(arguments: argparse.Namespace) -> None:
    resume(existing_box(arguments))
    print("The box is not paused.")
