"""Figures from held-out predictions: the tables of the card, and what the pack keeps of them."""

import numpy as np
import pandas as pd

from neurokiosk.screening.inputs import Floats
from neurokiosk.screening.model import to_probability
from neurokiosk.screening.parameters import ScoreDistribution
from neurokiosk.training.metrics import auroc, calibration_error, within_study_auroc
from neurokiosk.training.screening.cross_validation import HeldOut
from neurokiosk.training.screening.fitting import within_study_interval
from neurokiosk.training.screening.norms import AGE_BANDS
from neurokiosk.visit import Outcome

_SCORE_GRID = np.linspace(0, 1, 101)


def scored(held_out: HeldOut) -> pd.DataFrame:
    """The visits that got a score, with its log-odds."""
    visits = held_out.predictions.dropna(subset="probability")
    return visits.assign(
        log_odds=[held_out.log_odds.at[row, c] for row, c in visits["tasks"].items()]
    )


def summarise(visits: pd.DataFrame) -> dict[str, float]:
    labels, scores = visits["label"], visits["probability"]
    patients, controls = visits[labels == 1], visits[labels == 0]

    def above(group: pd.DataFrame) -> float:
        return float((group["probability"] > group["upper_threshold"]).mean())

    def below(group: pd.DataFrame) -> float:
        return float((group["probability"] < group["lower_threshold"]).mean())

    errors = error_by_coverage(visits, np.array([0.8, 1]))
    return {
        "auroc": auroc(labels, scores),
        "within_study_auroc": within_study_auroc(labels, scores, visits["study"]),
        "ece": calibration_error(labels, scores),
        "brier": float(((scores - labels) ** 2).mean()),
        "patients_above_upper": above(patients),
        "controls_below_lower": below(controls),
        "controls_above_upper": above(controls),
        "patients_below_lower": below(patients),
        "error": float(errors[1]),
        "error_cut_by_withholding": float(1 - errors[0] / errors[1]) if errors[1] else np.nan,
    }


def error_by_coverage(visits: pd.DataFrame, coverages: Floats) -> Floats:
    """The error at a threshold of 0.5, once the least certain visits are withheld.

    A visit is the more certain, the further its score lies from 0.5.
    """
    order = np.argsort(-np.abs(visits["probability"].to_numpy() - 0.5), kind="stable")
    wrong = ((visits["probability"] > 0.5) != visits["label"]).to_numpy()[order]
    kept = np.ceil(coverages * len(wrong)).astype(int)
    return np.asarray(wrong.cumsum()[kept - 1] / kept)


def by_combination(held_out: HeldOut) -> pd.DataFrame:
    """Each combination, on every visit that has its tasks. Widths are on complete visits."""
    details, complete = held_out.predictions, held_out.widths.dropna()
    rows = {}
    for name, log_odds in held_out.log_odds.items():
        has = log_odds.notna()
        labels, scores = details["label"][has].to_numpy(float), to_probability(log_odds[has])
        low, high = within_study_interval(details, log_odds.to_numpy())
        rows[name] = {
            "visits": has.sum(),
            "auroc": auroc(labels, scores),
            "within_study_auroc": within_study_auroc(labels, scores, details["study"][has]),
            "low": low,
            "high": high,
            "width": complete[name].mean(),
            "proven": low > 0.5,
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def by_score(visits: pd.DataFrame) -> pd.DataFrame:
    """Tenths of the visits in order of score: does the mean interval hold the observed rate?"""
    tenth = pd.qcut(visits["probability"].rank(method="first"), 10, labels=False)
    bins = visits.groupby(tenth)[["probability", "interval_low", "interval_high", "label"]].mean()
    return bins.assign(covered=bins["label"].between(bins["interval_low"], bins["interval_high"]))


def by_group(visits: pd.DataFrame, groups: pd.Series) -> pd.DataFrame:
    def measure(group: pd.DataFrame) -> dict[str, float]:
        patient = group["label"] == 1
        referred = group["outcome"] == Outcome.REFER
        return {
            "controls": (~patient).sum(),
            "patients": patient.sum(),
            "auroc": auroc(group["label"], group["probability"]),
            "controls_referred": referred[~patient].mean(),
            "patients_referred": referred[patient].mean(),
            "patients_cleared": (group["outcome"] == Outcome.NO_SIGNS)[patient].mean(),
        }

    measured = {name: measure(group) for name, group in visits.groupby(groups, observed=True)}
    return pd.DataFrame.from_dict(measured, orient="index")


def age_bands(visits: pd.DataFrame) -> pd.Series:
    edges = [0, *(oldest for _, oldest in AGE_BANDS.values())]
    return pd.cut(visits["age"] // 1, edges, labels=list(AGE_BANDS))


def within_study_distribution(visits: pd.DataFrame) -> ScoreDistribution:
    """Patients and controls get the same mix of studies, by Mantel and Haenszel's weights."""
    known = visits.dropna(subset="study")
    prevalence = known.groupby("study")["label"].transform("mean")
    weights = (known["label"] - prevalence).abs()

    def cumulative(label: int) -> list[float]:
        rows = known["label"] == label
        at_or_below = known["probability"][rows].to_numpy() <= _SCORE_GRID[:, None]
        return list(np.average(at_or_below, axis=1, weights=weights[rows]).round(5).tolist())

    return ScoreDistribution(
        scores=_SCORE_GRID.round(2).tolist(), patients=cumulative(1), controls=cumulative(0)
    )
