"""Estimates of a clinician's ratings. A pack holds only those that beat guessing the median."""

from collections.abc import Iterable, Sequence

import numpy as np

from neurokiosk.screening.inputs import Floats
from neurokiosk.screening.model import Inputs
from neurokiosk.screening.parameters import RatingModel
from neurokiosk.visit import HANDS, Rating, Task


def rating_inputs(inputs: Inputs, tasks: Sequence[Task]) -> Floats:
    """The mean of the hands among these tasks, then the other tasks."""
    hands = np.mean([inputs.scaled[task] for task in tasks if task in HANDS], axis=0)
    return np.hstack([hands, *(inputs.scaled[task] for task in tasks if task not in HANDS)])


def estimate_rating(model: RatingModel, values: Floats) -> Floats:
    """Three rows, in whole points as a clinician gives them: the estimate and its interval."""
    # A fit below zero is an extrapolation, and must not make the interval narrower.
    fitted = np.maximum(values @ model.weights + model.intercept, 0)
    ends = np.maximum([fitted, fitted - model.margin, fitted + model.margin], 0)
    return np.asarray(np.minimum(ends**2 if model.square_root else ends, model.highest).round())


def rate(models: Iterable[RatingModel], inputs: Inputs) -> tuple[Rating, ...]:
    ratings = []
    for model in models:
        if inputs.having(model.tasks)[0]:
            values = rating_inputs(inputs, model.tasks)
            estimate, low, high = estimate_rating(model, values)[:, 0].tolist()
            ratings.append(Rating(item=model.item, estimate=estimate, interval=(low, high)))
    return tuple(ratings)
