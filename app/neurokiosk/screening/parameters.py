"""What a screening pack holds besides its network. All of it is fitted, and none is a row."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations

from neurokiosk.screening.scale import Scale
from neurokiosk.visit import SCORED_TASKS, Modality, Task

NETWORK_FILE = "network.onnx"
PARAMETERS_FILE = "parameters.json"

# Every combination of tasks is calibrated as if this share of people had the disease, so that
# which tasks a visit has says nothing. It is the share in the public tables.
PRIOR = 0.35

COMBINATIONS = [
    tasks for size in range(len(SCORED_TASKS)) for tasks in combinations(SCORED_TASKS, size + 1)
]


def combination_name(tasks: Iterable[Task]) -> str:
    return "+".join(sorted(tasks, key=SCORED_TASKS.index))


@dataclass(frozen=True, kw_only=True)
class Calibration:
    """From the network's evidence to log-odds, for one combination of tasks."""

    weights: list[float]
    intercept: float
    missing_variance: float  # of what the absent tasks would have added to the log-odds
    proven: bool  # it beat chance, within studies, on people it never saw


@dataclass(frozen=True, kw_only=True)
class ControlRange:
    youngest: int
    oldest: int
    age_band: str
    low: float
    high: float
    controls: int


@dataclass(frozen=True, kw_only=True)
class Norm:
    """One measure in the tables. The last range is that of all ages."""

    task: Task
    measure: str
    ranges: list[ControlRange]
    repeat_variation: float | None


@dataclass(frozen=True, kw_only=True)
class RatingModel:
    """A linear estimate of a clinician's rating, or of its square root."""

    item: str
    tasks: tuple[Task, ...]
    weights: list[float]
    intercept: float
    square_root: bool
    margin: float  # conformal, on the fitted scale
    highest: int


@dataclass(frozen=True, kw_only=True)
class ScoreDistribution:
    """Within studies, the share of held-out patients and controls at or below each score."""

    scores: list[float]
    patients: list[float]
    controls: list[float]


@dataclass(frozen=True, kw_only=True)
class Parameters:
    scales: dict[Modality, Scale]
    calibrations: dict[str, Calibration]  # by combination_name
    spread_factor: float  # from the variance among members to the variance of the model
    thresholds: tuple[float, float]
    # The rest needs a cross-validation, so a model fitted inside one has none of it.
    tested_on: str = ""
    distribution: ScoreDistribution | None = None
    score_repeat_variation: float | None = None
    norms: list[Norm] = field(default_factory=list)
    ratings: list[RatingModel] = field(default_factory=list)
