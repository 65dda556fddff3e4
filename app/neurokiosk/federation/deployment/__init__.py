"""The federation's real processes, on Linux: the SuperLink behind nginx, and a box's SuperNode."""

import sys

from neurokiosk.errors import UserError

if sys.platform != "linux":
    raise UserError("The federation runs on Linux alone. Use a Linux machine as its server.")

LOOPBACK = "127.0.0.1"

# Flower starts the apps itself. These tell them which folder to work in.
CLINIC_VARIABLE = "NEUROKIOSK_FEDERATION_CLINIC"
BOX_VARIABLE = "NEUROKIOSK_FEDERATION_BOX"
