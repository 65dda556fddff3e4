"""What the commands that sign in to the store have in common."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from enum import StrEnum
from typing import Any, TypeVar

from neurokiosk.cli import sign_in
from neurokiosk.errors import UserError
from neurokiosk.tables.date_question import DateQuestion
from neurokiosk.tables.dates import DateOrder

SECRETS = (
    f"Secrets are asked for, or read from {sign_in.PASSWORD}, {sign_in.PASSPHRASE} (where there is "
    f"no system key store), {sign_in.RECOVERY_KEY} and {sign_in.NEW_PASSWORD}."
)

Found = TypeVar("Found")


def add_user_option(parser: ArgumentParser) -> None:
    parser.epilog = SECRETS
    parser.add_argument("--user", metavar="NAME", help=f"your account (or set {sign_in.USER})")


def day(text: str) -> date:
    try:
        return date.today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"write {text!r} as YYYY-MM-DD or 'today'") from None


def one_of(kind: type[StrEnum]) -> dict[str, Any]:
    return {"type": kind, "choices": list(kind)}


def asking_about_dates(read: Callable[[DateOrder | None], Found], order: DateOrder | None) -> Found:
    try:
        return read(order)
    except DateQuestion as question:
        options = " or ".join(
            f"--dates {each} ({reading:%d %B %Y})" for each, reading in question.readings.items()
        )
        if sys.stdin.isatty():
            print(question, file=sys.stderr)
            answer = input("Does the day or the month come first? ").strip().lower()
            for each in DateOrder:
                if answer and each.startswith(answer):
                    return read(each)
        raise UserError(f"{question} Nothing was imported. Add {options}.") from None
