"""Train the UFNet ensemble so that it cannot learn from which tasks a visit has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from neurokiosk.screening.parameters import COMBINATIONS
from neurokiosk.training.screening.sample import Sample, prior_weights
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.screening.ufnet import UFNet
from neurokiosk.visit import SCORED_TASKS

_NOISE_ROWS = 4096


@dataclass(frozen=True)
class Batch:
    """Each member's own draw of visits."""

    tasks: list[Tensor]
    present: Tensor
    labels: Tensor
    ratings: Tensor


class Batches:
    """Draw a combination of tasks, then a label at the fixed prior, then a visit with both.

    The visit's other tasks are masked, so the mask is independent of the label.
    """

    def __init__(self, sample: Sample, settings: Settings) -> None:
        self._settings = settings
        chance = np.zeros((settings.members, len(COMBINATIONS), len(sample.labels)))
        for index, tasks in enumerate(COMBINATIONS):
            for member, seen in enumerate(sample.seen):
                rows = seen & sample.inputs.having(tasks)
                # Fuller combinations are what the kiosk mostly sees.
                share = len(tasks) ** 2 / rows.sum()
                chance[member, index, rows] = share * prior_weights(sample.labels[rows])
        cumulative = torch.from_numpy(chance).flatten(1).cumsum(1)
        self._cumulative = cumulative / cumulative[:, -1:]
        self._masks = torch.tensor([[t in c for t in SCORED_TASKS] for c in COMBINATIONS]).float()
        *self._tasks, _ = map(torch.from_numpy, sample.inputs.feed().values())
        self._labels = torch.from_numpy(sample.labels).float()
        self._ratings = torch.from_numpy(sample.ratings).float()
        # Fresh Gaussian noise at every step would cost more than the networks do.
        self._noise = [
            settings.input_noise * torch.randn(_NOISE_ROWS, task.shape[1]) for task in self._tasks
        ]

    def draw(self) -> Batch:
        shape = (self._settings.members, self._settings.batch)
        picks = torch.searchsorted(self._cumulative, torch.rand(shape).double(), right=True)
        combinations, rows = picks // len(self._labels), picks % len(self._labels)
        tasks = [
            functional.embedding(rows, task)
            + functional.embedding(torch.randint(_NOISE_ROWS, shape), noise)
            for task, noise in zip(self._tasks, self._noise, strict=True)
        ]
        return Batch(tasks, self._masks[combinations], self._labels[rows], self._ratings[rows])


def train_ufnet(sample: Sample, settings: Settings) -> UFNet:
    sizes = {modality: len(scale.rankings) for modality, scale in sample.scales.items()}
    network, batches = UFNet(sizes, settings), Batches(sample, settings)

    def task_loss(batch: Batch) -> Tensor:
        losses = []
        for index, values in enumerate(batch.tasks):
            log_odds, rating = network.task_network(index)(values)
            given = batch.ratings[..., index]
            rating_error = (rating - given.nan_to_num()).square() * given.isfinite()
            loss = _cross_entropy(log_odds, batch.labels) + settings.rating_weight * rating_error
            losses.append((loss * batch.present[..., index]).mean())
        return torch.stack(losses).sum()

    def fusion_loss(batch: Batch) -> Tensor:
        return _cross_entropy(network(batch.tasks, batch.present)[0], batch.labels).mean()

    _descend(network.task_networks.parameters(), task_loss, batches, settings)
    _descend(network.fusion.parameters(), fusion_loss, batches, settings)
    return network.eval()


def _cross_entropy(log_odds: Tensor, labels: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(log_odds, labels, reduction="none")


def _descend(
    parameters: Iterable[nn.Parameter],
    loss: Callable[[Batch], Tensor],
    batches: Batches,
    settings: Settings,
) -> None:
    optimiser = torch.optim.AdamW(
        parameters, settings.learning_rate, weight_decay=settings.weight_decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, settings.steps)
    for _ in range(settings.steps):
        optimiser.zero_grad()
        loss(batches.draw()).backward()
        optimiser.step()
        schedule.step()
