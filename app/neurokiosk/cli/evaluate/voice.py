"""`neurokiosk evaluate voice`."""

import argparse

from neurokiosk.cli.voice_training import add_voice_options, chosen_job


def configure(parser: argparse.ArgumentParser) -> None:
    add_voice_options(parser, out="the folder for the predictions, tables and plots")


def run(arguments: argparse.Namespace) -> None:
    print(*chosen_job(arguments).evaluate(arguments.out), sep="\n")
    print(f"See {arguments.out / 'results.md'}.")
