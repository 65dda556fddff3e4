"""Say who is there and what they do in one window, with an activity pack."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from neurokiosk.home.activities import Activity
from neurokiosk.home.posture import is_walking, posture, presence
from neurokiosk.home.recognition_inputs import INPUT_SHAPES, network_inputs
from neurokiosk.home.recognition_pack import CLASSES, NETWORK_FILE, read_description
from neurokiosk.home.timeline import Posture
from neurokiosk.home.windows import Floats, Window
from neurokiosk.inference.packs import Pack
from neurokiosk.inference.runtime import Network

LEAST_PROBABILITY = 0.8


@dataclass(frozen=True)
class Recognition:
    present: bool | None  # None when the working sensors cannot tell
    posture: Posture | None = None
    activity: Activity | None = None  # OTHER: someone is there, doing nothing that is detected


class Answer(NamedTuple):
    activity: Activity
    from_geometry: bool


def sure_activity(probabilities: Floats) -> Activity:
    """The network's answer, or OTHER when it is in doubt."""
    best = int(probabilities.argmax())
    return CLASSES[best] if probabilities[best] >= LEAST_PROBABILITY else Activity.OTHER


def decide(
    probabilities: Floats, *, travels: bool, held: Posture | None, reportable: Container[Answer]
) -> Activity:
    """Travel across the room comes first, then the network's answer, then the posture."""
    answers = [Answer(Activity.WALKING, True)] if travels else []
    answers.append(Answer(sure_activity(probabilities), False))
    if held is not None:
        answers.append(Answer(Activity(held), True))
    return next((answer.activity for answer in answers if answer in reportable), Activity.OTHER)


class Recogniser:
    """Names only the activities that the pack's evidence supports."""

    def __init__(self, pack: Pack) -> None:
        description = read_description(pack)
        self._trained_sensors = description.trained_sensors
        self._detected = description.detected
        self._network = Network(pack.path(NETWORK_FILE))

    def recognise(self, window: Window) -> Recognition:
        present = presence(window)
        if present is False:
            return Recognition(present)
        reportable = {
            Answer(activity, evidence.from_geometry)
            for activity, evidence in self._detected.items()
            if set(evidence.sensors) <= set(window.sensors)
        }
        held = None if window.depth is None else posture(window.depth)
        travels = window.radar is not None and is_walking(window.radar)
        probabilities = self.probabilities(window)
        activity = decide(probabilities, travels=travels, held=held, reportable=reportable)
        return Recognition(
            present, held, activity if present or activity != Activity.OTHER else None
        )

    def probabilities(self, window: Window) -> Floats:
        """Of each of CLASSES; all zero when no sensor that the network knows was working."""
        inputs = network_inputs(window)
        present = [sensor in inputs and sensor in self._trained_sensors for sensor in INPUT_SHAPES]
        if not any(present):
            return np.zeros(len(CLASSES), np.float32)
        feed = {
            str(sensor): inputs.get(sensor, np.zeros(shape, np.float32))[None]
            for sensor, shape in INPUT_SHAPES.items()
        }
        return np.asarray(self._network.run(feed | {"present": np.array([present])})[0][0])
