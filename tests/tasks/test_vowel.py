import numpy as np
import parselmouth
import pytest
from parselmouth.praat import call

from neurokiosk.capture.files import read_sound
from neurokiosk.capture.streams import SAMPLE_RATE_HZ, loudest_channel
from neurokiosk.tasks.vowel import measure_vowel
from neurokiosk.visit import Status


def vowel(*, jitter=0.0, shimmer=0.0, noise=0.0005):
    """Three seconds at 125 Hz. Period and size wander by these shares from cycle to cycle."""
    wander = np.resize([0, 1, 2, 1, 0, -1, -2, -1], 375)
    starts_s = np.cumsum((1 + jitter * wander) / 125)
    times_s = np.arange(3 * SAMPLE_RATE_HZ) / SAMPLE_RATE_HZ
    sound = np.random.default_rng(0).normal(0, noise, len(times_s))
    for start_s, size in zip(starts_s, 1 + shimmer * wander, strict=True):
        near = abs(times_s - start_s) < 0.005
        since_s = times_s[near] - start_s
        sound[near] += 0.3 * size * np.exp(-((since_s / 0.001) ** 2)) * np.cos(4400 * since_s)
    return sound.astype(np.float32)


def test_jitter_and_shimmer_known_on_paper():
    measures = measure_vowel(vowel(jitter=0.005, shimmer=0.04)).measures
    assert measures["f0_hz"] == pytest.approx(125, rel=0.01)
    assert measures["jitter_percent"] == pytest.approx(0.5, rel=0.1)
    assert measures["shimmer_percent"] == pytest.approx(4, rel=0.1)


def test_harmonics_to_noise_known_on_paper():
    noise = vowel().std() / 10
    assert measure_vowel(vowel(noise=noise)).measures["hnr_db"] == pytest.approx(20, abs=1)


@pytest.mark.parametrize(
    "sound",
    [vowel()[:800], np.pad(vowel()[:800], 16_000), vowel(noise=0.05) - vowel(noise=0)],
    ids=["50 ms", "50 ms in silence", "whisper"],
)
def test_a_whisper_or_a_moment_of_vowel_is_not_measured(sound):
    result = measure_vowel(sound)
    assert (result.status, result.measures) == (Status.RETAKE, {})
    assert "not measured" in result.unmeasured["f0_hz"]


def test_real_vowels_agree_with_praat(data):
    differences = []
    for path in sorted((data / "voice" / "minsk_controls" / "audio").iterdir()):
        samples = loudest_channel(read_sound(path))
        sound = parselmouth.Sound(samples.astype(float), SAMPLE_RATE_HZ)
        pulses = call(sound, "To PointProcess (periodic, cc)", 60, 500)
        praat = [
            call(sound.to_pitch(), "Get quantile", 0, 0, 0.5, "Hertz"),
            100 * call(pulses, "Get jitter (local)", 0, 0, 1e-4, 0.02, 1.3),
            100 * call([sound, pulses], "Get shimmer (local)", 0, 0, 1e-4, 0.02, 1.3, 1.6),
            call(sound.to_harmonicity(), "Get mean", 0, 0),
        ]
        differences.append(abs(np.array([*measure_vowel(samples).measures.values()]) / praat - 1))
    print("median relative differences:", np.median(differences, axis=0).round(3))
    assert len(differences) == 20
    assert (np.median(differences, axis=0) < [0.01, 0.15, 0.25, 0.1]).all()
