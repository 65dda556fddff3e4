"""Parse the command line and run one command.

A command is a module of this package with `configure(parser)` and `run(arguments)`. Only the
one that is called gets imported, so none pays for another's libraries.
"""

import argparse
import importlib
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from neurokiosk.errors import UserError

COMMANDS = {
    "demo": "open the kiosk with a generated visit",
    "screen": "screen a visit's recordings",
    "score": "score a table of features",
    "doctor": "check devices, models, key store and accelerator",
    "records": "list, import, export, back up, restore, merge and erase records",
    "models": "list, verify, install and switch model packs",
    "data": "download the public training tables",
    "train": "train a model pack",
    "evaluate": "cross-validate a model",
}

# The top-level modules that each extra brings.
EXTRAS = {
    "training": {"torch", "sklearn", "imblearn", "pandas", "onnx", "matplotlib"},
    "encoder": {"transformers"},
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See '{self.prog} --help'.")


def _run(words: Sequence[str]) -> int:
    if words and words[0] in COMMANDS:
        name, words = words[0], words[1:]
        parser = Parser(prog=f"neurokiosk {name}", description=COMMANDS[name].capitalize() + ".")
    else:
        name = "kiosk"
        listing = "".join(f"\n  {command:<10}{job}" for command, job in COMMANDS.items())
        parser = Parser(
            prog="neurokiosk",
            description="Open the screening kiosk, or run one of the commands below.",
            epilog="commands:" + listing,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=version("neurokiosk"))
    command = importlib.import_module(f"neurokiosk.cli.{name}")
    command.configure(parser)
    return command.run(parser.parse_args(words)) or 0


def _refuse(message: str) -> int:
    print("neurokiosk:", " ".join(message.splitlines()), file=sys.stderr)
    return 2


def main(words: Sequence[str] | None = None) -> int:
    try:
        return _run(sys.argv[1:] if words is None else words)
    except UserError as error:
        return _refuse(str(error))
    except ModuleNotFoundError as error:
        for extra, modules in EXTRAS.items():
            if (error.name or "").partition(".")[0] in modules:
                return _refuse(
                    f"This command needs the {extra} extra. In Neurokiosk's source folder, "
                    f'run: pip install ".[{extra}]"'
                )
        raise
    except OSError as error:
        if error.filename is None:
            raise
        return _refuse(f"{error.filename}: {error.strerror}. Check the path and try again.")
    except KeyboardInterrupt:
        return 130
