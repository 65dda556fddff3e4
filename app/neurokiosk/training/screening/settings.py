"""The training settings, in one place."""

from dataclasses import dataclass

from neurokiosk.inference.packs import SmileFeatures


@dataclass(frozen=True, kw_only=True)
class Settings:
    smile_features: SmileFeatures = SmileFeatures.GEOMETRIC
    speech_encoder: str | None = None
    seed: int = 0
    folds: int = 5  # of the cross-validation that is reported

    # People are dealt into `parts`, `deals` times over, and each member leaves one part out.
    parts: int = 4
    deals: int = 4

    width: int = 16
    dropout: float = 0.3
    draws: int = 30
    input_noise: float = 0.5
    eta: float = 10.0
    rating_weight: float = 0.4
    steps: int = 250
    batch: int = 128
    learning_rate: float = 0.01
    weight_decay: float = 0.3

    kernel_features: int = 2048
    # Inner cross-validation picks one of each for every kernel model.
    kernel_sharpness: tuple[float, ...] = (0.3, 0.8)
    kernel_ridges: tuple[float, ...] = (1.0, 3.0)

    @property
    def members(self) -> int:
        return self.parts * self.deals


# Seconds rather than minutes, to try out a new table. Its figures are a little lower.
QUICK = Settings(folds=3, parts=3, deals=1, steps=60, kernel_features=128, kernel_sharpness=(0.5,))
