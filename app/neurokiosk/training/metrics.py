"""How well scores separate patients from controls, and how honest they are as probabilities."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.stats import rankdata


def auroc(labels: ArrayLike, scores: ArrayLike) -> float:
    """The share of patient-control pairs in the right order; NaN without such a pair."""
    right, pairs = _ordered_pairs(labels, scores)
    return right / pairs if pairs else float("nan")


def within_study_auroc(labels: ArrayLike, scores: ArrayLike, studies: ArrayLike) -> float:
    """The same over pairs from one study, so that recognising the study earns nothing."""
    codes = pd.factorize(np.asarray(studies, dtype=object))[0]  # -1 where the study is unknown
    right, pairs = 0.0, 0
    for code in range(codes.max(initial=-1) + 1):
        rows = codes == code
        counts = _ordered_pairs(np.asarray(labels)[rows], np.asarray(scores)[rows])
        right, pairs = right + counts[0], pairs + counts[1]
    return right / pairs if pairs else float("nan")


def calibration_error(labels: ArrayLike, probabilities: ArrayLike, bins: int = 10) -> float:
    """The expected calibration error (ECE), over bins of equal width."""
    predicted = np.asarray(probabilities, dtype=float)
    bin_of = np.minimum((predicted * bins).astype(int), bins - 1)
    gaps = np.bincount(bin_of, weights=predicted - np.asarray(labels, dtype=float))
    return float(np.abs(gaps).sum() / len(predicted))


def _ordered_pairs(labels: ArrayLike, scores: ArrayLike) -> tuple[float, int]:
    patient = np.asarray(labels) == 1
    patients, controls = int(patient.sum()), int((~patient).sum())
    ranks = rankdata(np.asarray(scores, dtype=float))
    return float(ranks[patient].sum() - patients * (patients + 1) / 2), patients * controls
