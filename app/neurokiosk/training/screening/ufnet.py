"""The paper's UFNet, as an ensemble whose members share each tensor.

Departures from the authors' code, each of which changes results:

- attention compares queries with keys, as the paper's equation says;
- dropout acts on hidden units, not on the output, so its spread is not the score over again;
- a missing task or hand is masked, and both hands go through the same layers;
- the dropout masks are drawn once and kept, so they survive export and every visit gets the same.

Tensors are members x visits x features.
"""

import math
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn

from neurokiosk.screening.inputs import MODALITY
from neurokiosk.training.screening.settings import Settings
from neurokiosk.visit import SCORED_TASKS, Modality


class Linear(nn.Module):
    """One linear layer for each member."""

    def __init__(self, members: int, inputs: int, outputs: int) -> None:
        super().__init__()
        bound = 1 / math.sqrt(inputs)
        self.weight = nn.Parameter(torch.empty(members, inputs, outputs).uniform_(-bound, bound))
        self.bias = nn.Parameter(torch.zeros(members, 1, outputs))

    def forward(self, values: Tensor) -> Tensor:
        return values @ self.weight + self.bias


class TaskNetwork(nn.Module):
    """A shallow Monte Carlo dropout network, which also learns the clinician's rating."""

    masks: Tensor

    def __init__(self, inputs: int, settings: Settings) -> None:
        super().__init__()
        members, width = settings.members, settings.width
        self.hidden = Linear(members, inputs, width)
        self.dropout = nn.Dropout(settings.dropout)
        self.score = Linear(members, width, 1)
        self.rating = Linear(members, width, 1)
        self.register_buffer("masks", self.dropout(torch.ones(members, width, settings.draws)))

    def forward(self, values: Tensor) -> tuple[Tensor, Tensor]:
        """The log-odds and the rating, for training."""
        hidden = self.dropout(self.hidden(values).relu())
        return self.score(hidden)[..., 0], self.rating(hidden)[..., 0]

    def draws(self, values: Tensor) -> Tensor:
        """The probability under each dropout mask."""
        hidden = self.hidden(values).relu()
        return torch.sigmoid(hidden @ (self.masks * self.score.weight) + self.score.bias)


def attend(queries: Tensor, keys: Tensor, values: Tensor, penalty: Tensor) -> Tensor:
    """softmax(QK'/sqrt(d) - penalty)V over tasks, with one penalty for each task attended to."""
    similarity = (queries[..., None, :] * keys[..., None, :, :]).sum(-1)
    weights = (similarity / math.sqrt(keys.shape[-1]) - penalty[..., None, :]).softmax(-1)
    return (weights[..., None] * values[..., None, :, :]).sum(-2)


class Fusion(nn.Module):
    def __init__(self, inputs: Mapping[Modality, int], settings: Settings) -> None:
        super().__init__()
        members, width = settings.members, settings.width
        self.eta = settings.eta
        self.dropout = nn.Dropout(settings.dropout)
        self.projections = nn.ModuleDict(
            {str(modality): Linear(members, size, width) for modality, size in inputs.items()}
        )
        self.norm = nn.LayerNorm(width, elementwise_affine=False)
        self.queries_keys_values = Linear(members, width, 3 * width)
        self.hidden = Linear(members, len(SCORED_TASKS) * (width + 1), width)
        self.score = Linear(members, width, 1)

    def forward(
        self, tasks: Sequence[Tensor], scores: Tensor, uncertainty: Tensor, present: Tensor
    ) -> Tensor:
        encoded = []
        for task, values in zip(SCORED_TASKS, tasks, strict=True):
            projected = self.dropout(self.projections[MODALITY[task]](values)).relu()
            encoded.append(self.queries_keys_values(self.norm(projected)))
        queries, keys, values = torch.stack(encoded, dim=2).chunk(3, dim=-1)
        context = attend(queries, keys, values, self.eta * uncertainty + 1e4 * (1 - present))
        merged = torch.cat([self.dropout(context), scores[..., None]], dim=-1) * present[..., None]
        log_odds: Tensor = self.score(self.hidden(merged.flatten(2)).relu())[..., 0]
        return log_odds


class UFNet(nn.Module):
    def __init__(self, inputs: Mapping[Modality, int], settings: Settings) -> None:
        super().__init__()
        self.task_networks = nn.ModuleDict(
            {str(modality): TaskNetwork(size, settings) for modality, size in inputs.items()}
        )
        self.fusion = Fusion(inputs, settings)

    def task_network(self, index: int) -> TaskNetwork:
        network = self.task_networks[MODALITY[SCORED_TASKS[index]]]
        assert isinstance(network, TaskNetwork)
        return network

    def forward(self, tasks: Sequence[Tensor], present: Tensor) -> tuple[Tensor, Tensor]:
        """The fused log-odds, and each task's standard deviation over the dropout masks."""
        with torch.no_grad():  # the task networks are frozen while the fusion learns
            draws = torch.stack([self.task_network(i).draws(x) for i, x in enumerate(tasks)], dim=2)
            mean = draws.mean(-1)
            uncertainty = (draws - mean[..., None]).square().mean(-1).sqrt()
        return self.fusion(tasks, mean.logit(eps=1e-4), uncertainty, present), uncertainty
