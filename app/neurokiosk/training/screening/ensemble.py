"""UFNet and the kernel models as one network, and its export to ONNX."""

import io
import warnings

import torch
from torch import Tensor, nn

from neurokiosk.screening.inputs import Floats
from neurokiosk.screening.model import Inputs
from neurokiosk.training.screening.kernels import KERNELS, train_kernel
from neurokiosk.training.screening.sample import Sample
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.screening.ufnet_training import train_ufnet

OUTPUTS = ["evidence", "uncertainty"]


class Ensemble(nn.Module):
    def __init__(self, sample: Sample, settings: Settings) -> None:
        """Train it. The seed fixes every weight and dropout mask."""
        super().__init__()
        torch.manual_seed(settings.seed)
        self.ufnet = train_ufnet(sample, settings)
        self.kernels = nn.ModuleList(train_kernel(views, sample, settings) for views in KERNELS)
        self.eval()

    def forward(
        self, right: Tensor, left: Tensor, smile: Tensor, speech: Tensor, present: Tensor
    ) -> tuple[Tensor, Tensor]:
        """For each visit and member: UFNet's and each kernel's evidence, and each task's spread."""
        tasks = [right, left, smile, speech]
        fused, uncertainty = self.ufnet(tasks, present[None])
        evidence = [fused.T, *(kernel(tasks, present) for kernel in self.kernels)]
        return torch.stack(evidence, dim=-1), uncertainty.transpose(0, 1)

    def evidence(self, inputs: Inputs) -> Floats:
        with torch.no_grad():
            evidence: Floats = self(*_tensors(inputs))[0].double().numpy()
        return evidence

    def export(self, example: Inputs) -> bytes:
        names, buffer = list(example.feed()), io.BytesIO()
        # The tracing exporter is deprecated, but takes a fraction of the newer one's time, which
        # counts in every fold, and writes no source paths into the file.
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self,
                _tensors(example),
                buffer,  # type: ignore[arg-type]
                dynamo=False,
                opset_version=18,
                input_names=names,
                output_names=OUTPUTS,
                dynamic_axes={name: {0: "visits"} for name in names + OUTPUTS},
            )
        return buffer.getvalue()


def _tensors(inputs: Inputs) -> tuple[Tensor, ...]:
    return tuple(map(torch.from_numpy, inputs.feed().values()))
