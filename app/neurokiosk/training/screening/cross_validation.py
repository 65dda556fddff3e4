"""Score every visit with a model that never saw the person, just as the kiosk would."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from tqdm import tqdm

from neurokiosk.screening.assessment import assess
from neurokiosk.screening.model import Inputs, Model
from neurokiosk.screening.parameters import COMBINATIONS, combination_name
from neurokiosk.training.screening.fitting import fit_model
from neurokiosk.training.screening.sample import feature_columns, split_people
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.visits import Visits
from neurokiosk.visit import Policy, Screening

Rows = NDArray[np.bool_]


@dataclass(frozen=True)
class HeldOut:
    """Each frame has a row for each visit that was tested, under its number."""

    predictions: pd.DataFrame  # the visit's details and its result
    # By combination of tasks, with the visit's other tasks masked; NaN where it lacks one.
    log_odds: pd.DataFrame
    widths: pd.DataFrame  # of the interval, as a probability


def cross_validate(visits: Visits, settings: Settings) -> HeldOut:
    fold = split_people(visits.details, settings.folds, settings.seed)
    tests = [fold == number for number in range(settings.folds)]
    return _hold_out(visits, tqdm(tests, "Cross-validating", unit="fold", disable=None), settings)


def leave_studies_out(visits: Visits, settings: Settings) -> HeldOut:
    studies = visits.details["study"]
    tests = [np.asarray(studies == study) for study in studies.dropna().unique()]
    return _hold_out(visits, tqdm(tests, "Leaving out", unit="study", disable=None), settings)


def _hold_out(visits: Visits, tests: Iterable[Rows], settings: Settings) -> HeldOut:
    people = visits.details["person"]
    parts = []
    for test in tests:
        # Someone can be in two studies; none of their visits may then be learned from.
        model = fit_model(visits.take(np.asarray(~people.isin(people[test]))), settings).load()
        inputs = model.prepare(feature_columns(visits.take(test), settings))
        parts.append(_test(model, inputs, visits.details[test]))
    return HeldOut(*(pd.concat(frames).sort_index() for frames in zip(*parts, strict=True)))


def _test(
    model: Model, inputs: Inputs, details: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    results = [assess(model, inputs.take(np.array([row])), Policy()) for row in range(len(details))]
    predictions = details.join(pd.DataFrame(map(_columns, results), details.index))
    names = [combination_name(tasks) for tasks in COMBINATIONS]
    log_odds, widths = (pd.DataFrame(np.nan, details.index, names) for _ in range(2))
    for name, tasks in zip(names, COMBINATIONS, strict=True):
        if (rows := inputs.having(tasks)).any():
            estimate = model.estimate(inputs.take(rows).only(tasks))
            low, high = estimate.interval
            log_odds.loc[rows, name], widths.loc[rows, name] = estimate.log_odds, high - low
    return predictions, log_odds, widths


def _columns(result: Screening) -> dict[str, object]:
    low, high = result.interval or (np.nan, np.nan)
    lower, upper = result.thresholds or (np.nan, np.nan)
    return {
        "probability": np.nan if result.probability is None else result.probability,
        "outcome": str(result.outcome),
        "ground": str(result.grounds[0]),
        "interval_low": low,
        "interval_high": high,
        "lower_threshold": lower,
        "upper_threshold": upper,
        "tasks": combination_name(result.scored_tasks),
    }
