"""Fit one whole model: the ensemble, each combination's calibration, and the thresholds.

Calibration and thresholds come from the members that did not see each person, so nothing outside
the visits that are given is used.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from neurokiosk.inference.runtime import Network
from neurokiosk.screening.inputs import Floats
from neurokiosk.screening.model import Model, to_probability
from neurokiosk.screening.parameters import COMBINATIONS, Calibration, Parameters, combination_name
from neurokiosk.training.metrics import within_study_auroc
from neurokiosk.training.screening.ensemble import Ensemble
from neurokiosk.training.screening.resampling import interval_over_people
from neurokiosk.training.screening.sample import Sample, draw_sample, prior_weights
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.visits import Visits
from neurokiosk.visit import SCORED_TASKS, Task

SENSITIVITY, SPECIFICITY = 0.90, 0.95  # of the lower and of the upper threshold
_CALIBRATION_FREEDOM = 0.3  # scikit-learn's C


@dataclass(frozen=True)
class Fitted:
    onnx: bytes
    parameters: Parameters

    def load(self) -> Model:
        return Model(Network(self.onnx), self.parameters)


def fit_model(visits: Visits, settings: Settings) -> Fitted:
    sample = draw_sample(visits, settings)
    ensemble = Ensemble(sample, settings)
    fits = {tasks: _calibrate(ensemble, sample, tasks) for tasks in COMBINATIONS}
    complete = fits[SCORED_TASKS][1]
    calibrations = {
        combination_name(tasks): Calibration(
            weights=regression.coef_[0].tolist(),
            intercept=float(regression.intercept_[0]),
            missing_variance=float(np.nanmean((complete - log_odds) ** 2)),
            proven=bool(within_study_interval(sample.details, log_odds)[0] > 0.5),
        )
        for tasks, (regression, log_odds) in fits.items()
    }
    scores = to_probability(
        [fits[sample.inputs.tasks(row)][1][row] for row in range(len(sample.labels))]
    )
    lower = float(np.quantile(scores[sample.labels == 1], 1 - SENSITIVITY))
    upper = float(np.quantile(scores[sample.labels == 0], SPECIFICITY))
    parameters = Parameters(
        scales=sample.scales,
        calibrations=calibrations,
        spread_factor=settings.parts - 1,  # the jackknife's, for members that drop one part
        # A model can be so good that the two cross; swapped, they still meet both aims.
        thresholds=(round(min(lower, upper), 3), round(max(lower, upper), 3)),
    )
    return Fitted(ensemble.export(sample.inputs.take(np.arange(2))), parameters)


def within_study_interval(details: pd.DataFrame, scores: Floats) -> Floats:
    """The 95% interval of the within-study AUROC, over the visits that have a score."""
    scored = np.isfinite(scores)
    labels, studies = (details[column].to_numpy()[scored] for column in ("label", "study"))
    known = scores[scored]
    return interval_over_people(
        lambda rows: within_study_auroc(labels[rows], known[rows], studies[rows]),
        details["person"][scored],
    )


def _calibrate(
    ensemble: Ensemble, sample: Sample, tasks: tuple[Task, ...]
) -> tuple[LogisticRegression, Floats]:
    """Fit on every visit that has these tasks, with the rest masked. The others score NaN."""
    rows = sample.inputs.having(tasks)
    unseen = ~sample.seen.T[rows, :, None]
    evidence = ensemble.evidence(sample.inputs.take(rows).only(tasks)).mean(axis=1, where=unseen)
    labels = sample.labels[rows]
    regression = LogisticRegression(C=_CALIBRATION_FREEDOM)
    regression.fit(evidence, labels, prior_weights(labels))
    log_odds = np.full(len(rows), np.nan)
    log_odds[rows] = regression.decision_function(evidence)
    return regression, log_odds
