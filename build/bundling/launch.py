"""The bundle's program: the command line, or the process that speaks the instructions."""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path

from neurokiosk.cli.main import main
from neurokiosk.ui.environment import VOICE_COMMAND

# On macOS a progress bar's lock starts a helper process, which is this program again.
multiprocessing.freeze_support()

# Windows gives a program without a console no streams, and libraries write to them regardless.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
if sys.platform == "darwin":  # the bundle's OpenSSL looks in a folder of the Python it came from
    os.environ.setdefault("SSL_CERT_FILE", "/etc/ssl/cert.pem")

# From source that command starts Python. Here sys.executable is this program.
if sys.argv[1 : len(VOICE_COMMAND)] == list(VOICE_COMMAND[1:]):
    del sys.argv[1 : len(VOICE_COMMAND)]
    runpy.run_module(VOICE_COMMAND[-1], run_name="__main__")
else:
    sys.exit(main())
