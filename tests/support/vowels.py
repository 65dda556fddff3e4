"""Vowels whose measures are known on paper, and Praat's measures of any vowel."""

import numpy as np
import parselmouth
from parselmouth.praat import call

from neurokiosk.capture.streams import SAMPLE_RATE_HZ

# From one cycle to the next this always moves by 1, and it averages 0.
ZIGZAG = np.array([0, 1, 2, 1, 0, -1, -2, -1])


def pulse_train(periods_s, sizes, *, noise=0.0005):
    """A ring at the first formant of "aah" for each cycle, placed between samples."""
    starts_s = np.cumsum(periods_s)
    sound = np.random.default_rng(0).normal(0, noise, round(starts_s[-1] * SAMPLE_RATE_HZ))
    for start_s, size in zip(starts_s, sizes, strict=True):
        near = round(start_s * SAMPLE_RATE_HZ) + np.arange(-40, 40)
        near = near[(near >= 0) & (near < len(sound))]
        since_s = near / SAMPLE_RATE_HZ - start_s
        sound[near] += 0.3 * size * np.exp(-((since_s / 0.0006) ** 2)) * np.cos(4400 * since_s)
    return sound.astype(np.float32)


def vowel(*, pitch_hz=125, seconds=3.0, jitter=0.0, shimmer=0.0, noise=0.0005):
    """Period and size change by exactly these shares from each cycle to the next."""
    wander = np.resize(ZIGZAG, round(seconds * pitch_hz))
    return pulse_train((1 + jitter * wander) / pitch_hz, 1 + shimmer * wander, noise=noise)


def praat_measures(sound: parselmouth.Sound):
    """With Praat's usual settings, under our names."""
    pulses = call(sound, "To PointProcess (periodic, cc)", 75, 500)
    periods = (0, 0, 1e-4, 0.02, 1.3)
    jitters = {
        "Jitter(%)": "local",
        "Jitter(Abs)": "local, absolute",
        "Jitter:RAP": "rap",
        "Jitter:PPQ5": "ppq5",
        "Jitter:DDP": "ddp",
    }
    shimmers = {
        "Shimmer": "local",
        "Shimmer(dB)": "local_dB",
        "Shimmer:APQ3": "apq3",
        "Shimmer:APQ5": "apq5",
        "Shimmer:APQ11": "apq11",
        "Shimmer:DDA": "dda",
    }
    return {
        "f0_hz": call(sound.to_pitch(), "Get quantile", 0, 0, 0.5, "Hertz"),
        "HNR": call(sound.to_harmonicity(), "Get mean", 0, 0),
        **{name: call(pulses, f"Get jitter ({kind})", *periods) for name, kind in jitters.items()},
        **{
            name: call([sound, pulses], f"Get shimmer ({kind})", *periods, 1.6)
            for name, kind in shimmers.items()
        },
    }


def praat_prominence_db(sound: parselmouth.Sound):
    cepstrogram = call(sound, "To PowerCepstrogram", 60, 0.005, 5000, 50)
    search = (60, 500, 0.05, "Parabolic", 0.001, 0, "Straight", "Least squares")
    return call(cepstrogram, "Get CPPS", "no", 0.02, 0.0005, *search)
