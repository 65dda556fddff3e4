"""Confidence intervals that treat a person, not a visit, as the unit."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from neurokiosk.screening.inputs import Floats

_RESAMPLES = 200


def interval_over_people(
    statistic: Callable[[NDArray[np.intp]], ArrayLike], people: pd.Series
) -> Floats:
    """The two ends of the 95% bootstrap interval of one or several statistics of rows."""
    person_of, names = pd.factorize(people)
    counts = np.random.default_rng(0).multinomial(
        len(names), np.full(len(names), 1 / len(names)), _RESAMPLES
    )
    values = [statistic(np.repeat(np.arange(len(people)), count[person_of])) for count in counts]
    return np.asarray(pd.DataFrame(values).quantile([0.025, 0.975]).to_numpy().squeeze())
