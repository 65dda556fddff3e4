"""`neurokiosk train voice`."""

import argparse

from neurokiosk.cli.voice_training import add_voice_options, chosen_job
from neurokiosk.inference.packs import CARD


def configure(parser: argparse.ArgumentParser) -> None:
    add_voice_options(parser, out="the folder for the pack: new, empty or an earlier pack")
    parser.add_argument("--name", default="voice-ensemble", help="the pack's name")


def run(arguments: argparse.Namespace) -> None:
    pack = chosen_job(arguments).train(arguments.out, name=arguments.name)
    print(f"Wrote {pack.manifest.name} {pack.manifest.version}. Read {pack.path(CARD)}, then run:")
    print(f"  neurokiosk voice FILE --pack {pack.folder}")
