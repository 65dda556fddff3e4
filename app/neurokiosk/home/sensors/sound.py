"""A microphone, or a sound file. Samples go no further than this module: cepstra leave it."""

import time
from contextlib import closing
from pathlib import Path

from neurokiosk.capture.files import read_sound
from neurokiosk.capture.microphone import microphone_blocks
from neurokiosk.capture.streams import Sound, loudest_channel
from neurokiosk.home.sensors.devices import Blind, Devices, Preparation, Readings
from neurokiosk.home.windows import SOUND_RATE_HZ, Floats, sound_mfcc

_PIECE = SOUND_RATE_HZ // 20


def live(devices: Devices) -> Readings[Sound]:
    with closing(microphone_blocks(devices.microphone, rate_hz=SOUND_RATE_HZ)) as blocks:
        for block in blocks:
            yield time.time(), block


def replay(path: Path, devices: Devices) -> Readings[Sound]:
    count = 0
    for block in read_sound(path, rate_hz=SOUND_RATE_HZ):
        for start in range(0, len(block), _PIECE):
            yield (count + start) / SOUND_RATE_HZ, block[start : start + _PIECE]
        count += len(block)


class Preparer(Preparation[Sound]):
    def prepare(self, times_s: list[float], readings: list[Sound]) -> Floats:
        samples = loudest_channel(readings)
        if not samples.any():
            raise Blind("The microphone is muted. Check its switch and its level.")
        return sound_mfcc(samples)
