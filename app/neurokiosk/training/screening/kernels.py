"""Kernel ridge models beside the networks.

They use random Fourier features of the Gaussian kernel, so that a pack holds weights and no
training row, as support vectors would be.
"""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from neurokiosk.screening.parameters import PRIOR
from neurokiosk.training.screening.sample import Sample
from neurokiosk.training.screening.settings import Settings
from neurokiosk.visit import HANDS, SCORED_TASKS, Task

# A model averages its views, and a view joins tasks: one model serves either hand, and one sees
# the face and the voice together.
Views = tuple[tuple[Task, ...], ...]
KERNELS: tuple[Views, ...] = (
    ((Task.RIGHT,), (Task.LEFT,)),
    ((Task.SMILE,),),
    ((Task.SPEECH,),),
    ((Task.SMILE, Task.SPEECH),),
)
_PATIENTS_MEAN_RATING = 1.4


class Kernel(nn.Module):
    """Its output is centred, so a view that is absent adds nothing."""

    frequencies: Tensor
    weights: Tensor

    def __init__(self, views: Views, frequencies: Tensor, members: int) -> None:
        super().__init__()
        self.views = [[SCORED_TASKS.index(task) for task in view] for view in views]
        self.register_buffer("frequencies", frequencies)
        self.register_buffer("weights", torch.zeros(2 * frequencies.shape[1], members))

    def embed(self, tasks: Sequence[Tensor], view: list[int]) -> Tensor:
        phases = torch.cat([tasks[index] for index in view], dim=1) @ self.frequencies
        return torch.cat([phases.cos(), phases.sin()], dim=1) / math.sqrt(phases.shape[1])

    def forward(self, tasks: Sequence[Tensor], present: Tensor) -> Tensor:
        """Visits x members."""
        scores = torch.stack([self.embed(tasks, view) @ self.weights for view in self.views])
        has = torch.stack([present[:, view].amin(1, keepdim=True) for view in self.views])
        # A ridge model of the label changes by about p(1 - p) for each unit of log-odds.
        return (scores * has).sum(0) / has.sum(0).clamp(min=1) / (PRIOR * (1 - PRIOR))


def train_kernel(views: Views, sample: Sample, settings: Settings) -> Kernel:
    """Width and ridge are chosen on the people whom the first deal's members leave out."""
    sizes = [sample.inputs.scaled[task].shape[1] for task in views[0]]
    directions = torch.cat(
        [
            _orthogonal_gaussian(size, settings.kernel_features // 2) / math.sqrt(size * len(sizes))
            for size in sizes
        ]
    )
    having = [sample.inputs.having(view) for view in views]
    rows = np.concatenate([np.flatnonzero(has) for has in having])
    seen = torch.from_numpy(sample.seen[:, rows])
    targets = torch.from_numpy(_targets(views, sample, settings)[np.array(having)]).float()
    *tasks, _ = map(torch.from_numpy, sample.inputs.feed().values())

    candidates = []
    for sharpness in settings.kernel_sharpness:
        kernel = Kernel(views, directions * math.sqrt(2 * sharpness), settings.members)
        embedded = torch.stack([kernel.embed(tasks, view) for view in kernel.views])
        embedded = embedded[torch.from_numpy(np.array(having))]
        regression = Ridge(embedded, targets)
        errors = torch.zeros(len(settings.kernel_ridges))
        for inside in seen[: settings.parts]:
            weights = regression.solve(inside, settings.kernel_ridges)
            predicted = embedded[~inside] @ weights + targets[inside].mean()
            errors += (predicted - targets[~inside, None]).square().sum(0)
        ridge = settings.kernel_ridges[int(errors.argmin())]
        candidates.append((float(errors.min()), kernel, regression, ridge))

    _, kernel, regression, ridge = min(candidates, key=lambda candidate: candidate[0])
    kernel.weights = torch.cat([regression.solve(inside, [ridge]) for inside in seen], dim=1)
    return kernel


def _targets(views: Views, sample: Sample, settings: Settings) -> np.ndarray:
    """The label. A hand's moves toward its own rating, since the disease often spares one side."""
    targets = np.tile(sample.labels, (len(views), 1))
    for target, (task, *_) in zip(targets, views, strict=True):
        if task in HANDS:
            rating = sample.ratings[:, SCORED_TASKS.index(task)] / _PATIENTS_MEAN_RATING
            target += settings.rating_weight * np.nan_to_num(rating - target)
    return targets


class Ridge:
    """Ridge regression on subsets of one matrix, solved along its shorter side."""

    def __init__(self, embedded: Tensor, targets: Tensor) -> None:
        self._embedded, self._targets = embedded, targets
        self._similarity = embedded @ embedded.T if len(embedded) < embedded.shape[1] else None

    def solve(self, rows: Tensor, ridges: Sequence[float]) -> Tensor:
        """One column of weights for each ridge."""
        embedded, targets = self._embedded[rows], self._targets[rows, None]
        centred = targets - targets.mean()
        if self._similarity is None:
            return _solve(embedded.T @ embedded, embedded.T @ centred, ridges)
        return embedded.T @ _solve(self._similarity[rows][:, rows], centred, ridges)


def _solve(matrix: Tensor, right_side: Tensor, ridges: Sequence[float]) -> Tensor:
    factors = (torch.linalg.cholesky(matrix + ridge * torch.eye(len(matrix))) for ridge in ridges)
    return torch.cat([torch.cholesky_solve(right_side, factor) for factor in factors], dim=1)


def _orthogonal_gaussian(rows: int, columns: int) -> Tensor:
    """Gaussian columns in orthogonal blocks, which approximate the kernel with fewer features."""
    blocks = torch.linalg.qr(torch.randn(math.ceil(columns / rows), rows, rows)).Q
    lengths = torch.randn(rows, columns).square().sum(0).sqrt()
    directions: Tensor = torch.cat(list(blocks), dim=1)[:, :columns] * lengths
    return directions
