"""The checks that every sound task shares. None depends on how loud the voice is."""

import numpy as np

from neurokiosk.capture.streams import Sound
from neurokiosk.tasks.acoustics import SILENT_DB, Acoustics, clipped_percent
from neurokiosk.visit import Problem

MOST_CLIPPED_PERCENT = 0.5
# Speech at arm's length reaches about -25 dB of full scale on a laptop's microphone.
NOISY_ROOM_DB = -45
# A telephone's band ends at 4 kHz, and its filter needs a little more to fall away.
LEAST_BANDWIDTH_HZ = 5000
_LEAST_SIGNAL_TO_NOISE_DB = 12
# Noise changes the measures as the disease does, so more is asked where the room is to blame.
_LEAST_SIGNAL_TO_NOISE_IN_NOISY_ROOM_DB = 22


def is_silent(acoustics: Acoustics) -> bool:
    return bool(np.percentile(acoustics.level_db, 98) < SILENT_DB)


def is_too_noisy(*, voice_db: float, noise_db: float) -> bool:
    noisy = noise_db > NOISY_ROOM_DB
    least_db = _LEAST_SIGNAL_TO_NOISE_IN_NOISY_ROOM_DB if noisy else _LEAST_SIGNAL_TO_NOISE_DB
    return voice_db - noise_db < least_db


def channel_quality(sound: Sound, acoustics: Acoustics) -> dict[str, float]:
    return {"bandwidth_hz": acoustics.bandwidth_hz, "clipped_percent": clipped_percent(sound)}


def channel_problem(quality: dict[str, float]) -> Problem | None:
    if quality["clipped_percent"] > MOST_CLIPPED_PERCENT:
        return Problem.CLIPPING
    if quality["bandwidth_hz"] < LEAST_BANDWIDTH_HZ:
        return Problem.TELEPHONE_BAND
    return None
