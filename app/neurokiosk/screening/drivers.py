"""Which tasks, and which of their features, moved the score."""

import numpy as np

from neurokiosk.screening.inputs import GROUPS, MODALITY
from neurokiosk.screening.model import Inputs, Model
from neurokiosk.screening.parameters import PRIOR
from neurokiosk.screening.recalibration import log_odds
from neurokiosk.visit import Driver, Modality

LABELS = tuple(label for groups in GROUPS.values() for label in groups)


def find_drivers(model: Model, inputs: Inputs) -> tuple[Driver, ...]:
    """Each effect is the score less the score without the thing, strongest first.

    A task is taken away by masking it; a group of features, by making them all typical.
    """
    tasks = inputs.tasks(0)
    score = model.estimate(inputs).log_odds[0]
    without: dict[tuple[Modality, str | None], float] = {}
    for modality in dict.fromkeys(MODALITY[task] for task in tasks):
        others = [task for task in tasks if MODALITY[task] is not modality]
        without[modality, None] = (
            model.estimate(inputs.only(others)).log_odds[0] if others else log_odds(PRIOR)
        )
        names = list(model.parameters.scales[modality].rankings)
        for label, group in GROUPS[modality].items():
            chosen = np.isin(names, group)
            if chosen.any():
                scaled = {
                    task: values * ~chosen if MODALITY[task] is modality else values
                    for task, values in inputs.scaled.items()
                }
                typical = Inputs(scaled, inputs.present, inputs.unfamiliar)
                without[modality, label] = model.estimate(typical).log_odds[0]
    drivers = (
        Driver(modality=modality, label=label, effect=round(float(score - other), 3))
        for (modality, label), other in without.items()
    )
    return tuple(sorted(drivers, key=lambda driver: -abs(driver.effect)))
