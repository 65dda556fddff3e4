"""Fuzz the radar's parser with atheris. Run: python tests/fuzz/radar_parser.py -runs=100000"""

import sys
import tempfile
import warnings
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

with atheris.instrument_imports(include=["neurokiosk"]):
    from neurokiosk.home.sensors.radar_frames import IWR1443, IWR6843
    from support.box_captures import radar_frame
    from support.radar_checks import check_survives


def try_input(content):
    check_survives(content[1:], piece_bytes=1 + sum(content[:1]))


def main():
    warnings.simplefilter("error")
    with tempfile.TemporaryDirectory() as corpus:
        for platform in (IWR1443, IWR6843):
            frames = [radar_frame(count, [(1, 2, 0, 3)] * count, platform) for count in range(3)]
            (Path(corpus) / str(platform)).write_bytes(b"\x20" + b"".join(frames))
        atheris.Setup([*sys.argv, corpus], try_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
