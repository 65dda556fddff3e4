"""`neurokiosk federate run`."""

import argparse

from neurokiosk.cli.federate import options
from neurokiosk.cli.federate.watching import follow, say


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_plan_options(parser, rounds=10)
    options.add_hours_option(parser, "hold rounds")
    parser.add_argument("--detach", action="store_true", help="do not wait and show the progress")
    options.add_clinic_option(parser)


def run(arguments: argparse.Namespace) -> None:
    from neurokiosk.federation.deployment.control import require_serving
    from neurokiosk.federation.first_weights import first_weights

    clinic, plan = options.open_clinic(arguments), options.read_plan(arguments, arguments.hours)
    require_serving(clinic)
    clinic.checkpoints.begin(plan, first_weights(clinic.checkpoints, arguments.pack))
    say("The server has the plan, and goes on with it if this command is closed.")
    if not arguments.detach:
        follow(clinic)
