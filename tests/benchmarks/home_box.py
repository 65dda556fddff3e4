"""The box's speed and memory with three sensors. Run: python tests/benchmarks/home_box.py

It replays generated captures at full speed on two cores: a 640 x 480 RealSense recording of a
figure who never leaves the room, a radar with 60 points a frame, and sound at 44.1 kHz.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from neurokiosk.home.box.folder import BoxFolder
from neurokiosk.home.sensors.depth import RATE_HZ, WIDTH
from support.box_captures import pacing, radar_capture, record_depth, write_captures
from support.boxes import timeline

CAPTURE_S = 12


def resident_mb(process):
    """Of all its processes. A library that they share is counted for each."""
    with suppress(psutil.Error):
        return sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6
    return 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20, help="of replayed time")
    minutes = parser.parse_args().minutes
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _, radar, sound = write_captures(folder, CAPTURE_S)
        radar.write_bytes(radar_capture(CAPTURE_S, points_a_frame=60))
        depth = record_depth(folder / "depth.db3", pacing(CAPTURE_S, WIDTH))
        box = BoxFolder(folder / "box")
        command = [sys.executable, "-m", "neurokiosk", "home", "run", "--box", box.root]
        command += ["--hours", "0-24", "--from", "2026-03-02T09:00Z"]
        command += ["--repeat", str(minutes * 60 // CAPTURE_S), "--replay", depth, radar, sound]

        start_s, memory_mb = time.perf_counter(), []
        with subprocess.Popen(command) as service:
            while service.poll() is None:
                memory_mb.append(resident_mb(psutil.Process(service.pid)))
                time.sleep(0.2)
        wall_s, usage = time.perf_counter() - start_s, resource.getrusage(resource.RUSAGE_CHILDREN)
        whole = [each for each in timeline(box) if len(each.sensors) == 3 and each.present]

    frames = RATE_HZ * sum((each.end - each.start).total_seconds() for each in whole)
    speed = frames / wall_s
    quarters_mb = [float(np.median(part)) for part in np.array_split(memory_mb, 4)]
    print(f"Classified with three sensors: {frames:.0f} of {minutes * 60 * RATE_HZ} depth frames")
    print(f"Depth frames a second, start-up included: {speed:.0f} (at least 60)")
    print(f"Depth frames a CPU-second: {frames / (usage.ru_utime + usage.ru_stime):.0f}")
    print(f"Peak memory: {max(memory_mb):.0f} MB (under 500)")
    print("Median memory by quarter:", *map(round, quarters_mb), "MB (last within 3% of second)")
    return speed < 60 or max(memory_mb) >= 500 or quarters_mb[3] > 1.03 * quarters_mb[1]


if __name__ == "__main__":
    sys.exit(main())
