"""The checks that an update passes before it is averaged.

They stop a broken box. They do not stop one that lies within these limits.
"""

import math
import sys
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from neurokiosk.federation.box_data import MOST_WINDOWS
from neurokiosk.federation.updates import Update, Weights, part_of

# How far a part may move in a round, in lengths of its own weights. The limit is not taken from
# the other boxes, since a home with more windows takes more steps and rightly moves further.
MOST_CHANGE = 3.0


def fault_in(update: Update, current: Weights) -> str | None:
    """Why the update must be left out, in words that quote nothing that the box sent."""
    parts = {part_of(name) for name in update.weights}
    if not update.weights.keys() <= current.keys():
        return "weights that the model lacks"
    if any(values.shape != current[name].shape for name, values in update.weights.items()):
        return "a wrong shape"
    if not all(np.isfinite(values).all() for values in update.weights.values()):
        return "NaN or infinity"
    if update.counts.keys() != parts or not all(
        0 < count <= MOST_WINDOWS for count in update.counts.values()
    ):
        return "impossible counts"
    for part, change in changes(update, current).items():
        if change > MOST_CHANGE:
            return f"an outsized norm in {part}"
    return None


def changes(update: Update, current: Weights) -> dict[str, float]:
    """How far each part has moved, in lengths of its own weights."""
    moved = {}
    for part in sorted(update.counts):
        names = [name for name in update.weights if part_of(name) == part]
        change = _norm(update.weights[name].astype(np.float64) - current[name] for name in names)
        length = _norm(current[name].astype(np.float64) for name in names)
        moved[part] = change / max(length, sys.float_info.min)
    return moved


def _norm(arrays: Iterable[NDArray[np.float64]]) -> float:
    return math.sqrt(sum(float(np.square(values).sum()) for values in arrays))
