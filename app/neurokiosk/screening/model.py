"""Run the screening network: features in, calibrated log-odds and their doubt out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from neurokiosk.errors import UserError
from neurokiosk.inference.packs import Pack
from neurokiosk.inference.runtime import Network
from neurokiosk.screening.inputs import MODALITY, Floats, derive, is_complete
from neurokiosk.screening.parameters import (
    NETWORK_FILE,
    PARAMETERS_FILE,
    Calibration,
    Parameters,
    combination_name,
)
from neurokiosk.screening.scale import Scale
from neurokiosk.visit import SCORED_TASKS, Modality, Task

_Z_90 = 1.645


def to_probability(log_odds: ArrayLike) -> Floats:
    return np.asarray((1 + np.tanh(np.asarray(log_odds, dtype=float) / 2)) / 2)


@dataclass(frozen=True)
class Inputs:
    """Scaled inputs, one row a visit. The columns of the two masks follow SCORED_TASKS."""

    scaled: Mapping[Task, Floats]
    present: NDArray[np.bool_]
    unfamiliar: NDArray[np.bool_]

    def tasks(self, row: int) -> tuple[Task, ...]:
        return tuple(task for task, has in zip(SCORED_TASKS, self.present[row], strict=True) if has)

    def having(self, tasks: Iterable[Task]) -> NDArray[np.bool_]:
        return np.asarray(self.present[:, _mask(tasks)].all(axis=1))

    def take(self, rows: NDArray[np.bool_] | NDArray[np.intp]) -> "Inputs":
        scaled = {task: values[rows] for task, values in self.scaled.items()}
        return Inputs(scaled, self.present[rows], self.unfamiliar[rows])

    def only(self, tasks: Iterable[Task]) -> "Inputs":
        mask = _mask(tasks)
        return Inputs(self.scaled, self.present & mask, self.unfamiliar & mask)

    def variants(self, combinations: Sequence[Iterable[Task]]) -> "Inputs":
        """A single visit, once for each of these combinations of its tasks."""
        copies = self.take(np.zeros(len(combinations), dtype=np.intp))
        masks = np.array([_mask(tasks) for tasks in combinations])
        return Inputs(copies.scaled, copies.present & masks, copies.unfamiliar & masks)

    def feed(self) -> dict[str, NDArray[np.float32]]:
        """The network's arguments, by name and in order."""
        arrays = {str(task): self.scaled[task] for task in SCORED_TASKS}
        return {
            name: array.astype(np.float32)
            for name, array in {**arrays, "present": self.present}.items()
        }


def _mask(tasks: Iterable[Task]) -> NDArray[np.bool_]:
    chosen = set(tasks)
    return np.array([task in chosen for task in SCORED_TASKS])


def prepare(
    features: Mapping[Task, Mapping[str, ArrayLike]], scales: Mapping[Modality, Scale]
) -> Inputs:
    """Scale one visit's features, or whole columns of them. A task may be left out."""
    derived = {
        task: np.atleast_2d(derive(features.get(task, {}), list(scales[MODALITY[task]].rankings)))
        for task in SCORED_TASKS
    }
    rows = max(map(len, derived.values()))
    scaled, present, unfamiliar = {}, [], []
    for task, found in derived.items():
        scale, values = scales[MODALITY[task]], np.broadcast_to(found, (rows, found.shape[1]))
        scaled[task] = scale.apply(values)
        present.append(is_complete(values))
        unfamiliar.append(present[-1] & scale.is_unfamiliar(values, scaled[task]))
    return Inputs(scaled, np.stack(present, axis=1), np.stack(unfamiliar, axis=1))


@dataclass(frozen=True)
class Estimate:
    log_odds: Floats
    margin: Floats  # of the 90% interval, in log-odds

    @property
    def probability(self) -> Floats:
        return to_probability(self.log_odds)

    @property
    def interval(self) -> tuple[Floats, Floats]:
        low, high = to_probability([self.log_odds - self.margin, self.log_odds + self.margin])
        return low, high


@dataclass(frozen=True)
class Model:
    network: Network
    parameters: Parameters

    @classmethod
    def load(cls, pack: Pack) -> "Model":
        try:
            content = pack.path(PARAMETERS_FILE).read_bytes()
            parameters = msgspec.json.decode(content, type=Parameters)
        except msgspec.DecodeError as error:
            raise UserError(
                f"{pack.folder} is not a screening pack of this version ({error}). Train it again."
            ) from None
        return cls(Network(pack.path(NETWORK_FILE)), parameters)

    def prepare(self, features: Mapping[Task, Mapping[str, ArrayLike]]) -> Inputs:
        return prepare(features, self.parameters.scales)

    def calibration(self, tasks: Iterable[Task]) -> Calibration:
        return self.parameters.calibrations[combination_name(tasks)]

    def estimate(self, inputs: Inputs) -> Estimate:
        """Every row needs at least one task.

        The interval adds two doubts: how far models trained on other people disagree about this
        patient, and how far the tasks that are missing could have moved the score.
        """
        evidence = self.network.run(inputs.feed())[0]  # rows x members x kinds
        calibrations = [self.calibration(inputs.tasks(row)) for row in range(len(evidence))]
        members = np.einsum("rmk,rk->rm", evidence, [c.weights for c in calibrations])
        variance = self.parameters.spread_factor * members.var(axis=1, ddof=1)
        return Estimate(
            members.mean(axis=1) + [c.intercept for c in calibrations],
            _Z_90 * np.sqrt(variance + [c.missing_variance for c in calibrations]),
        )
