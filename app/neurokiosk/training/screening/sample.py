"""The visits that one model is trained on, scaled, and which member may see which."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.stats import norm
from sklearn.model_selection import StratifiedGroupKFold

from neurokiosk.errors import UserError
from neurokiosk.screening.inputs import MODALITY, Floats, choose_inputs, derive, is_complete
from neurokiosk.screening.model import Inputs, prepare
from neurokiosk.screening.parameters import PRIOR
from neurokiosk.screening.scale import Ranking, Scale
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.visits import Visits
from neurokiosk.visit import SCORED_TASKS, Modality, Task

_PERCENTILES = norm.cdf(np.linspace(norm.ppf(0.01), norm.ppf(0.99), 21))
_MOST_DIRECTIONS = 20
_UNFAMILIAR_SHARE = 0.003
_FEWEST_PEOPLE = 20
_RATING_OF = {
    Task.RIGHT: "tapping_right",
    Task.LEFT: "tapping_left",
    Task.SMILE: "face_item",
    Task.SPEECH: "speech_item",
}


@dataclass(frozen=True)
class Sample:
    scales: dict[Modality, Scale]
    inputs: Inputs
    labels: Floats
    ratings: Floats  # visits x tasks: the clinician's item, NaN where none was given
    details: pd.DataFrame
    seen: NDArray[np.bool_]  # members x visits


def columns(frame: pd.DataFrame) -> dict[str, ArrayLike]:
    return {str(name): values for name, values in zip(frame, frame.to_numpy().T, strict=True)}


def feature_columns(visits: Visits, settings: Settings) -> dict[Task, dict[str, ArrayLike]]:
    frames = dict(visits.features)
    if settings.speech_encoder:
        assert visits.embeddings is not None  # checked by require_encoder
        frames[Task.SPEECH] = visits.embeddings
    return {task: columns(frame) for task, frame in frames.items()}


def input_names(visits: Visits, settings: Settings) -> dict[Modality, tuple[str, ...]]:
    speech = list(feature_columns(visits, settings)[Task.SPEECH])
    return choose_inputs(settings.smile_features, speech if settings.speech_encoder else ())


def split_people(details: pd.DataFrame, parts: int, seed: int) -> NDArray[np.intp]:
    """Each visit's part. A person's visits stay together, and the parts have like prevalence."""
    part = np.zeros(len(details), dtype=np.intp)
    splitter = StratifiedGroupKFold(parts, shuffle=True, random_state=seed)
    for number, (_, rows) in enumerate(splitter.split(part, details["label"], details["person"])):
        part[rows] = number
    return part


def prior_weights(labels: Floats) -> Floats:
    """Weights of mean 1 under which the share of patients is the fixed prior."""
    share = float(labels.mean())
    return np.asarray(np.where(labels == 1, PRIOR / share, (1 - PRIOR) / (1 - share)))


def draw_sample(visits: Visits, settings: Settings) -> Sample:
    features, names = feature_columns(visits, settings), input_names(visits, settings)
    values = {task: derive(features[task], names[MODALITY[task]]) for task in SCORED_TASKS}
    _require_people(visits.details, values)
    scales = {
        modality: fit_scale(
            np.concatenate([values[task] for task in values if MODALITY[task] is modality]), inputs
        )
        for modality, inputs in names.items()
    }
    inputs = prepare(features, scales)
    usable = np.asarray(inputs.present.any(axis=1))
    details = visits.details[usable].reset_index(drop=True)
    deals = [
        split_people(details, settings.parts, 1000 * (settings.seed + 1) + deal)
        for deal in range(settings.deals)
    ]
    return Sample(
        scales=scales,
        inputs=inputs.take(usable),
        labels=details["label"].to_numpy(float),
        ratings=details[[_RATING_OF[task] for task in SCORED_TASKS]].to_numpy(float),
        details=details,
        seen=np.array([deal != part for deal in deals for part in range(settings.parts)]),
    )


def fit_scale(values: Floats, names: tuple[str, ...]) -> Scale:
    values = values[is_complete(values)]
    rankings = {name: _rank(column) for name, column in zip(names, values.T, strict=True)}
    scale = Scale(
        rankings=rankings, directions=[], variances=[], other_variance=1, greatest_distance=0
    )
    scaled = scale.apply(values)
    variances, directions = np.linalg.eigh(scaled.T @ scaled / len(scaled))
    kept = min(_MOST_DIRECTIONS, len(names) // 2)
    scale = replace(
        scale,
        directions=directions.T[-kept:].round(5).tolist(),
        variances=variances[-kept:].tolist(),
        other_variance=float(variances[:-kept].mean()),
    )
    greatest = np.quantile(scale.distance(scaled), 1 - _UNFAMILIAR_SHARE)
    return replace(scale, greatest_distance=float(greatest))


def _rank(column: Floats) -> Ranking:
    """Equal percentiles, as in a count that is mostly zero, share their middle rank."""
    rounded = [float(f"{value:.4g}") for value in np.nanquantile(column, _PERCENTILES)]
    ranks = pd.Series(_PERCENTILES).groupby(rounded).agg(lambda p: (p.min() + p.max()) / 2)
    return Ranking(ranks.index.tolist(), norm.ppf(ranks).round(4).tolist())


def _require_people(details: pd.DataFrame, values: Mapping[Task, Floats]) -> None:
    complete = details[np.all([is_complete(task) for task in values.values()], axis=0)]
    for label, group in ((1, "patients"), (0, "controls")):
        people = complete.loc[complete["label"] == label, "person"].nunique()
        if people < _FEWEST_PEOPLE:
            raise UserError(
                f"Training needs {_FEWEST_PEOPLE} {group} with every task, and these tables leave "
                f"{people}. Get the whole tables with 'neurokiosk data download'."
            )
