"""Labelled windows, prepared for the network."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from neurokiosk.home.windows import Floats
from neurokiosk.training.activity.networks import Shape

Integers = NDArray[np.int64]


@dataclass(frozen=True, kw_only=True, eq=False)
class Clips:
    inputs: Mapping[str, Floats]  # by sensor; one row a window
    classes: tuple[str, ...]
    labels: Integers  # places in `classes`
    subjects: Integers  # whose windows stay on one side of a split
    trials: Integers  # which of a subject's repetitions
    # What one sensor could know by itself, where that is less than `labels`.
    labels_alone: Mapping[str, Integers] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: NDArray[Any]) -> Self:
        return replace(
            self,
            inputs={sensor: values[rows] for sensor, values in self.inputs.items()},
            labels=self.labels[rows],
            subjects=self.subjects[rows],
            trials=self.trials[rows],
            labels_alone={sensor: each[rows] for sensor, each in self.labels_alone.items()},
        )

    @property
    def shapes(self) -> dict[str, Shape]:
        return {sensor: values.shape[1:] for sensor, values in self.inputs.items()}
