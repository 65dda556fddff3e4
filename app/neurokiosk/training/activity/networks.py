"""ADMarker's activity network (Ouyang et al., 2024, section 8.1), made far smaller.

Each sensor has a CNN and a two-layer recurrent network, and two dense layers classify them
together. Where the paper convolves in 3D, the frames of one step are the channels of a 2D CNN.
There is no batch normalisation, since running statistics cannot be averaged across homes.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from neurokiosk.home.recognition_inputs import INPUT_SHAPES
from neurokiosk.home.recognition_pack import CLASSES

WIDTH = 64  # of each sensor's features
Shape = tuple[int, int, int, int]  # step, channel, row, column


class Encoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        _, channels, rows, columns = shape
        layers: list[nn.Module] = []
        for width in (16, 32):
            kernel = (min(rows, 3), 3)  # a wearable's signals are one row
            layers += [
                nn.Conv2d(channels, width, kernel, stride=2, padding=(kernel[0] // 2, 1)),
                nn.ReLU(),
            ]
            channels, rows, columns = width, (rows + 1) // 2, (columns + 1) // 2
        self.cnn = nn.Sequential(
            *layers,
            nn.Flatten(),
            nn.Linear(channels * rows * columns, WIDTH),
            nn.LayerNorm(WIDTH),
            nn.ReLU(),
        )
        self.recurrent = nn.LSTM(WIDTH, WIDTH, num_layers=2, batch_first=True)
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, inputs: Tensor) -> Tensor:
        steps = self.cnn(inputs.flatten(0, 1)).reshape(-1, inputs.shape[1], WIDTH)
        # The path round the recurrent layers lets the CNN learn from the first batch on.
        features: Tensor = self.norm((steps + 3 * self.recurrent(steps)[0]).mean(dim=1))
        return features


class ActivityNetwork(nn.Module):
    """Its weights are named `encoders.<sensor>.*` and `classifier.*`."""

    def __init__(
        self, shapes: Mapping[str, Shape] = INPUT_SHAPES, classes: int = len(CLASSES)
    ) -> None:
        super().__init__()
        self.sensors = tuple(map(str, shapes))
        self.encoders = nn.ModuleDict({sensor: Encoder(shapes[sensor]) for sensor in self.sensors})
        self.classifier = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(len(shapes) * WIDTH, 2 * WIDTH),
            nn.ReLU(),
            nn.Linear(2 * WIDTH, classes),
        )

    def encode(self, inputs: Mapping[str, Tensor]) -> dict[str, Tensor]:
        return {sensor: self.encoders[sensor](values) for sensor, values in inputs.items()}

    def classify(
        self, features: Mapping[str, Tensor], present: Mapping[str, Tensor] | None = None
    ) -> Tensor:
        """Logits. A sensor is missing if it is left out, or in the rows where `present` is off."""
        missing = torch.zeros_like(next(iter(features.values())))
        parts = {sensor: features.get(sensor, missing) for sensor in self.sensors}
        for sensor, rows in (present or {}).items():
            parts[sensor] = parts[sensor] * rows[:, None]
        logits: Tensor = self.classifier(torch.cat(list(parts.values()), dim=1))
        return logits

    def forward(
        self, inputs: Mapping[str, Tensor], present: Mapping[str, Tensor] | None = None
    ) -> Tensor:
        return self.classify(self.encode(inputs), present)
