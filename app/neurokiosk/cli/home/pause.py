"""`neurokiosk home pause`: switch the sensors off."""

import argparse
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from neurokiosk.cli.home.options import add_box_option, existing_box
from neurokiosk.errors import UserError
from neurokiosk.home.box.folder import BoxFolder
from neurokiosk.home.box.schedule import UNTIL_RESUMED, pause

_MOST_MINUTES = 365 * 24 * 60


def configure(parser: argparse.ArgumentParser) -> None:
    add_box_option(parser)
    parser.add_argument("--minutes", type=int, metavar="N", help="(default: until resumed)")


def pause_sentence(box: BoxFolder, until: datetime) -> str:
    if until == UNTIL_RESUMED:
        return "Paused until 'neurokiosk home resume'."
    return f"Paused until {until.astimezone(ZoneInfo(box.time_zone())):%Y-%m-%d %H:%M}."


def run(arguments: argparse.Namespace) -> None:
    box, minutes = existing_box(arguments), arguments.minutes
    if minutes is not None and not 1 <= minutes <= _MOST_MINUTES:
        raise UserError("--minutes takes from one minute to a year. Leave it out for no end.")
    print(pause_sentence(box, pause(box, minutes and timedelta(minutes=minutes))))
