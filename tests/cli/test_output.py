import os
import subprocess
import sys


def test_a_reader_that_stops_early_gets_no_traceback(data):
    table = data / "voice/oxford_detection/parkinsons.data"
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    command = [sys.executable, "-m", "neurokiosk", "voice", table]
    finished = subprocess.run(command, stdout=writing_end, stderr=subprocess.PIPE, text=True)
    os.close(writing_end)
    assert finished.returncode == 141
    assert "BrokenPipeError" not in finished.stderr
