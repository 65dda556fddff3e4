import json
import os
import subprocess
from pathlib import Path

VARIABLE = "NEUROKIOSK_MEDIAPIPE"


def run_mediapipe(*videos):
    script = Path(__file__).with_name("mediapipe_oracle.py")
    command = [os.environ[VARIABLE], "-P", script, *videos]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
