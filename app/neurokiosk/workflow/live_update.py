"""What a task that is being recorded tells the window."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from neurokiosk.visit import TaskResult


class Phase(StrEnum):
    POSITIONING = "positioning"
    COUNTDOWN = "countdown"
    RECORDING = "recording"


class Hint(StrEnum):
    SHOW_HAND = "show_hand"
    OTHER_HAND = "other_hand"
    SHOW_FACE = "show_face"
    CLOSER = "closer"
    FURTHER = "further"
    CENTRE = "centre"
    MORE_LIGHT = "more_light"
    ONE_PERSON = "one_person"
    TOO_LOUD = "too_loud"
    NO_SOUND = "no_sound"


@dataclass(frozen=True, kw_only=True)
class LiveUpdate:
    phase: Phase
    hint: Hint | None = None  # the one thing to put right; None when the patient is in place
    image: NDArray[np.uint8] | None = None  # RGB and unmirrored; None for a sound task
    landmarks: NDArray[np.float64] | None = None  # (x, y) rows, as shares of width and height
    level: float = 0.0  # sound, from 0 to 1
    count: int = 0  # taps or smiles so far
    seconds_left: float = 0.0  # of the countdown, or of the longest that a recording may last


@dataclass(frozen=True)
class Take:
    """One finished try at a task."""

    result: TaskResult
    media: bytes | None = None  # a Matroska file, only where the patient agreed to its keeping
