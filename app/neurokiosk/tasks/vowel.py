"""A sustained "ah": pitch, jitter, shimmer and noise. Descriptive only; no score uses it."""

from dataclasses import replace

import numpy as np

from neurokiosk.capture.streams import SAMPLE_RATE_HZ, Sound
from neurokiosk.tasks import sound_gate
from neurokiosk.tasks.acoustics import STEP_S, analyse_sound
from neurokiosk.tasks.measures import MEASURES, rounded
from neurokiosk.tasks.problems import ADVICE, retake
from neurokiosk.tasks.signals import Signal, runs
from neurokiosk.visit import Problem, Status, Task, TaskResult

_LEAST_HELD_S = 1.0
_MOST_MEASURED_S = 10.0
_ONSET_S = 0.1
_BREAK_S = 0.3
_VOICE_RANGE_DB = 20
_PERIOD_TOLERANCE = 0.2


def _vertex(values: Signal, index: int) -> tuple[float, float]:
    """The place and height of a maximum, between samples."""
    if not 0 < index < len(values) - 1:
        return index, values[index]
    before, at, after = values[index - 1 : index + 2]
    offset = (after - before) / (2 * (2 * at - before - after) or np.inf)
    return index + offset, at + (after - before) * offset / 4


def _cycles(voice: Signal, expected: Signal) -> tuple[Signal, Signal]:
    """Each cycle's length and peak, found by matching its shape against the next cycle."""
    periods, peaks = [], []
    first = round(expected[0])
    centre = first + float(abs(voice[first : 2 * first]).argmax())
    while centre + 3 * expected[round(centre)] < len(voice):
        period = expected[round(centre)]
        start, length = max(0, round(centre - period / 2)), round(period)
        shortest = int(period * (1 - _PERIOD_TOLERANCE))
        cycle = voice[start : start + length]
        later = voice[start + shortest : start + length + int(period * (1 + _PERIOD_TOLERANCE))]
        energy = np.convolve(np.square(later), np.ones(length), "valid")
        match = np.correlate(later, cycle) / np.sqrt(energy.clip(1e-20))
        periods.append(shortest + _vertex(match, int(match.argmax()))[0])
        peaks.append(
            _vertex(cycle, int(cycle.argmax()))[1] + _vertex(-cycle, int(cycle.argmin()))[1]
        )
        centre += periods[-1]
    return np.array(periods), np.array(peaks)


def _on_pitch(pitch_hz: Signal) -> np.ndarray:
    """Frames near the vowel's own pitch. In a rough voice the tracker often slips an octave."""
    voiced = pitch_hz[~np.isnan(pitch_hz)]
    usual_hz = np.percentile(voiced, 50, method="nearest") if len(voiced) else np.nan
    return np.asarray(abs(np.log2(pitch_hz / usual_hz)) < 0.4)


def _longest_hold(steady: np.ndarray) -> tuple[int, int]:
    held = steady.copy()
    for start, end in runs(~steady):
        held[start:end] = start > 0 and end < len(held) and (end - start) * STEP_S <= _BREAK_S
    return max(runs(held), key=lambda run: run[1] - run[0], default=(0, 0))


def _perturbation_percent(values: Signal) -> float:
    return float(100 * abs(np.diff(values)).mean() / values.mean())


def _not_measured(problem: Problem, quality: dict[str, float]) -> TaskResult:
    unmeasured = dict.fromkeys(MEASURES[Task.VOWEL], ADVICE[problem])
    return replace(retake(Task.VOWEL, problem, quality=quality), unmeasured=unmeasured)


def measure_vowel(sound: Sound) -> TaskResult:
    if len(sound) < _LEAST_HELD_S * SAMPLE_RATE_HZ:
        return _not_measured(Problem.VOWEL_TOO_SHORT, {})
    acoustics = analyse_sound(sound)
    if sound_gate.is_silent(acoustics):
        return _not_measured(Problem.SILENCE, {})
    quality = sound_gate.channel_quality(sound, acoustics)
    loud = acoustics.level_db > np.percentile(acoustics.level_db, 95) - _VOICE_RANGE_DB
    steady = _on_pitch(np.where(loud, acoustics.pitch_hz, np.nan))
    start, end = _longest_hold(steady)
    if (end - start) * STEP_S < _LEAST_HELD_S:
        unvoiced = acoustics.voiced[loud].mean() < 0.25
        return _not_measured(Problem.NO_SPEECH if unvoiced else Problem.VOWEL_TOO_SHORT, quality)
    if problem := sound_gate.channel_problem(quality):
        return _not_measured(problem, quality)

    onset = round(_ONSET_S / STEP_S)
    held = slice(start + onset, min(end - onset, start + round(_MOST_MEASURED_S / STEP_S)))
    places = acoustics.times_s[held] * SAMPLE_RATE_HZ
    samples = np.arange(round(places[0]), round(places[-1]))
    pitches_hz = acoustics.pitch_hz[held][steady[held]]
    expected = np.interp(samples, places[steady[held]], SAMPLE_RATE_HZ / pitches_hz)
    periods, peaks = _cycles(sound[samples].astype(np.float64), expected)
    periodicity = acoustics.periodicity[held].clip(0.01, 0.9999)
    measures = {
        "f0_hz": float(np.median(pitches_hz)),
        "jitter_percent": _perturbation_percent(periods),
        "shimmer_percent": _perturbation_percent(peaks),
        "hnr_db": float(10 * np.log10(periodicity / (1 - periodicity)).mean()),
    }
    return TaskResult(
        task=Task.VOWEL, status=Status.OK, measures=rounded(measures), quality=rounded(quality)
    )
