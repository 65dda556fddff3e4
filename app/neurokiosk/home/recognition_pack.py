"""What an activity pack says about itself, and when its evidence makes an activity detected."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec
from scipy.special import betaincinv

from neurokiosk.home.activities import Activity
from neurokiosk.home.timeline import Model, Sensor
from neurokiosk.inference.packs import Pack
from neurokiosk.paths import MODELS

SHIPPED_ACTIVITY_PACK = MODELS / "activity"
NETWORK_FILE = "network.onnx"
WEIGHTS_FILE = "weights.npz"  # the same network, for training to go on from
DESCRIPTION_FILE = "description.json"

CLASSES = tuple(Activity)  # every pack's outputs, so that learning more changes no shape
LEAST_SENSITIVITY = 0.5
MOST_FALSE_ALARMS = 0.05


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """How one activity was told from the rest, in windows that played no part in training."""

    hits: int
    cases: int  # windows of the activity
    false_alarms: int
    others: int  # windows of anything else
    sensors: tuple[Sensor, ...]  # it is reported only while all of these work
    tested_on: str
    from_geometry: bool = False  # a fixed rule of `home.posture`, and not the network
    flaw: str = ""  # why these counts cannot make it detected, however good they are

    @property
    def sensitivity(self) -> float:
        return self.hits / max(self.cases, 1)

    @property
    def false_alarm_rate(self) -> float:
        return self.false_alarms / max(self.others, 1)

    @property
    def accuracy(self) -> float:
        """Balanced, so that always giving one answer scores a half."""
        return (self.sensitivity + 1 - self.false_alarm_rate) / 2

    @property
    def is_enough(self) -> bool:
        """Both limits hold at the far end of a one-sided 95% Clopper-Pearson interval."""
        return (
            not self.flaw
            and _at_least(self.hits, self.cases) >= LEAST_SENSITIVITY
            and _at_least(self.others - self.false_alarms, self.others) >= 1 - MOST_FALSE_ALARMS
        )


@dataclass(frozen=True, kw_only=True)
class Description:
    trained_sensors: tuple[Sensor, ...]  # the other encoders hold their starting weights
    evidence: Mapping[Activity, Evidence] = field(default_factory=dict)

    @property
    def detected(self) -> dict[Activity, Evidence]:
        return {activity: each for activity, each in self.evidence.items() if each.is_enough}


def read_description(pack: Pack) -> Description:
    return msgspec.json.decode(pack.path(DESCRIPTION_FILE).read_bytes(), type=Description)


def describe(pack: Pack) -> Model:
    """The pack as a timeline names it. Its version changes with its weights."""
    name, version = pack.manifest.name, pack.manifest.version
    detected = read_description(pack).detected
    return Model(
        id=f"{name}-{version}",
        name=name,
        version=version,
        detects={str(activity): each.accuracy for activity, each in detected.items()},
        needs={str(activity): each.sensors for activity, each in detected.items()},
    )


def _at_least(successes: int, trials: int) -> float:
    return float(betaincinv(successes, trials - successes + 1, 0.05)) if successes else 0.0
