"""The outcome rules, as pure functions of a score and of what the nurse recorded."""

from collections.abc import Iterable, Sequence

from neurokiosk.screening.inputs import MODALITY
from neurokiosk.visit import Ground, Outcome, Task

Decision = tuple[Outcome, tuple[Ground, ...]]


def decide(
    probability: float,
    interval: tuple[float, float],
    thresholds: tuple[float, float],
    tasks: Iterable[Task],
    *,
    unlike_training: bool,
) -> Decision:
    """What the score says by itself."""
    lower, upper = thresholds
    if unlike_training:
        return Outcome.INCONCLUSIVE, (Ground.UNLIKE_TRAINING,)
    if probability > upper:
        if interval[0] <= lower:
            return Outcome.INCONCLUSIVE, (Ground.WIDE_INTERVAL,)
        return Outcome.REFER, (Ground.HIGH_SCORE,)
    if probability >= lower:
        return Outcome.INCONCLUSIVE, (Ground.MIDDLE_SCORE,)
    if len({MODALITY[task] for task in tasks}) < 2:
        return Outcome.INCONCLUSIVE, (Ground.SINGLE_TASK,)
    if interval[1] >= upper:
        return Outcome.INCONCLUSIVE, (Ground.WIDE_INTERVAL,)
    return Outcome.NO_SIGNS, (Ground.LOW_SCORE,)


def overrule(decision: Decision, findings: Sequence[Ground]) -> Decision:
    """A symptom or a hand that cannot tap refers the patient, whatever the score says."""
    if not findings:
        return decision
    kept = (g for g in decision[1] if g in (Ground.HIGH_SCORE, Ground.UNLIKE_TRAINING))
    return Outcome.REFER, (*findings, *kept)
