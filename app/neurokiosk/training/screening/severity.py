"""Estimate clinicians' ratings, and judge each estimate on every table that has its label."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_predict

from neurokiosk.screening.inputs import Floats
from neurokiosk.screening.model import prepare
from neurokiosk.screening.parameters import RatingModel
from neurokiosk.screening.ratings import estimate_rating, rating_inputs
from neurokiosk.screening.scale import Scale
from neurokiosk.training.screening.resampling import interval_over_people
from neurokiosk.training.screening.sample import columns, draw_sample, feature_columns
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.visits import Visits
from neurokiosk.visit import HANDS, SCORED_TASKS, Modality, Task

COVERAGE = 0.9
_RIDGES = (30, 100, 300, 1000)

Rows = tuple[Floats, pd.DataFrame]  # inputs and labels


@dataclass(frozen=True)
class RatedTable:
    name: str
    features: Mapping[Task, Mapping[str, ArrayLike]]
    labels: pd.DataFrame  # person, study and rating


@dataclass(frozen=True, kw_only=True)
class Item:
    title: str
    tasks: tuple[Task, ...]
    serves: dict[str, tuple[Task, ...]]  # Rating.item -> the tasks that it is read from
    tables: list[RatedTable]  # it learns from the first
    highest: int
    square_root: bool = False


def rated_items(visits: Visits, rated_hands: pd.DataFrame, settings: Settings) -> list[Item]:
    def labels(column: str) -> pd.DataFrame:
        return visits.details[["person", "study"]].assign(rating=visits.details[column])

    experts = RatedTable(
        "hands rated by three experts",
        _hands(rated_hands.drop(columns=["person", "rating"])),
        rated_hands[["person", "rating"]].assign(study="one"),
    )
    clinical_hands = RatedTable(
        "hands in the clinical table",
        _hands(pd.concat([visits.features[hand] for hand in HANDS])),
        pd.concat([labels(f"tapping_{hand}") for hand in HANDS], ignore_index=True),
    )
    clinical_visits = RatedTable(
        "complete visits in the clinical table",
        feature_columns(visits, settings),
        labels("motor_total"),
    )
    return [
        Item(
            title="Tapping item",
            tasks=(Task.RIGHT,),
            serves={f"tapping_{hand}": (hand,) for hand in HANDS},
            tables=[experts, clinical_hands],
            highest=4,
        ),
        Item(
            title="Motor total",
            tasks=SCORED_TASKS,
            serves={"motor_total": SCORED_TASKS},
            tables=[clinical_visits],
            highest=132,
            square_root=True,  # its errors grow with it
        ),
    ]


def judge_items(items: list[Item], visits: Visits, settings: Settings) -> pd.DataFrame:
    """Cross-validate over people, who recur across the tables. One row an item and table."""
    everyone = np.unique(
        np.concatenate([t.labels["person"] for item in items for t in item.tables])
    )
    shuffled = np.random.default_rng(settings.seed).permutation(everyone)
    results = []
    for tested in np.array_split(shuffled, settings.folds):
        learned = visits.take(np.asarray(~visits.details["person"].isin(tested)))
        scales = draw_sample(learned, settings).scales
        for item in items:
            splits = [_split(item, table, scales, tested) for table in item.tables]
            model = _fit(item, splits[0][0])
            results += [
                _test(model, *split).assign(item=item.title, table=table.name)
                for table, split in zip(item.tables, splits, strict=True)
            ]
    groups = pd.concat(results).groupby(["item", "table"], sort=False)
    return groups.apply(_judge).reset_index()


def fit_proven(
    items: list[Item], verdicts: pd.DataFrame, scales: Mapping[Modality, Scale]
) -> list[RatingModel]:
    proven = verdicts.groupby("item")["beats_median"].all()
    models = []
    for item in items:
        if proven[item.title]:
            model = _fit(item, _split(item, item.tables[0], scales, [])[0])
            models += [replace(model, item=name, tasks=own) for name, own in item.serves.items()]
    return models


def _hands(frame: pd.DataFrame) -> dict[Task, dict[str, ArrayLike]]:
    """Hands are scaled alike, so any hand can stand as the right."""
    return {Task.RIGHT: columns(frame)}


def _split(
    item: Item, table: RatedTable, scales: Mapping[Modality, Scale], tested: ArrayLike
) -> tuple[Rows, Rows]:
    """The rows to learn from, and the rows to test."""
    inputs = prepare(table.features, scales)
    usable = inputs.having(item.tasks) & np.asarray(table.labels["rating"].notna())
    values, test = (
        rating_inputs(inputs, item.tasks),
        np.asarray(table.labels["person"].isin(tested)),
    )
    learn, test = usable & ~test, usable & test
    return (values[learn], table.labels[learn]), (values[test], table.labels[test])


def _test(model: RatingModel, learned: Rows, tested: Rows) -> pd.DataFrame:
    known, (values, labels) = learned[1], tested
    estimate, low, high = estimate_rating(model, values)
    median = known["rating"].median()
    return labels.assign(
        estimate=estimate,
        covered=labels["rating"].between(low, high),
        median=median,
        study_median=labels["study"].map(known.groupby("study")["rating"].median()).fillna(median),
    )


def _fit(item: Item, rows: Rows) -> RatingModel:
    """Inner cross-validation picks the ridge, and its errors give the conformal margin."""
    values, ratings, people = rows[0], rows[1]["rating"].to_numpy(float), rows[1]["person"]
    targets = np.sqrt(ratings) if item.square_root else ratings
    errors = {
        ridge: np.abs(
            targets
            - cross_val_predict(Ridge(ridge), values, targets, groups=people, cv=GroupKFold())
        )
        for ridge in _RIDGES
    }
    best = min(errors, key=lambda ridge: errors[ridge].mean())
    regression = Ridge(best).fit(values, targets)
    rank = min(math.ceil(COVERAGE * (len(targets) + 1)), len(targets))
    return RatingModel(
        item=item.title,
        tasks=item.tasks,
        weights=regression.coef_.round(6).tolist(),
        intercept=float(regression.intercept_),
        square_root=item.square_root,
        margin=float(np.sort(errors[best])[rank - 1]),
        highest=item.highest,
    )


def _judge(results: pd.DataFrame) -> pd.Series:
    error, trivial, by_study = (
        (results[guess] - results["rating"]).abs()
        for guess in ("estimate", "median", "study_median")
    )
    gain = (trivial - error).to_numpy()
    least_gain, _ = interval_over_people(lambda rows: gain[rows].mean(), results["person"])
    return pd.Series(
        {
            "rows": len(results),
            "mae": error.mean(),
            "median_mae": trivial.mean(),
            "study_median_mae": by_study.mean(),
            "correlation": results["estimate"].corr(results["rating"]),
            "coverage": results["covered"].mean(),
            "beats_median": least_gain > 0,
        },
        dtype=object,
    )
