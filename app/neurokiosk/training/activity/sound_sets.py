"""ESC-10's sneezes, clocks and rain, cut into the box's windows."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from neurokiosk.capture.files import read_sound
from neurokiosk.capture.streams import loudest_channel
from neurokiosk.errors import UserError
from neurokiosk.home.windows import SOUND_RATE_HZ, WINDOW_S, Window, sound_mfcc
from neurokiosk.training.activity.clips import UNDATED, Example
from neurokiosk.training.activity.datasets import LAYOUT_PAGE, home_folder
from neurokiosk.training.activity.generated import in_a_room

SNEEZE = "sneeze"
ESC_BACKGROUNDS = ("clock_tick", "rain")

_LENGTH = WINDOW_S * SOUND_RATE_HZ
_EDGE = SOUND_RATE_HZ // 4


def esc_examples(data_dir: Path, *, seed: int) -> Iterator[Example]:
    """The subject is the publisher's fold, which keeps the clips of one source together.

    The sneezes are padded with digital silence, which would give them away. So every window
    gets a generated room's noise.
    """
    random = np.random.default_rng(seed)
    for kind in (SNEEZE, *ESC_BACKGROUNDS):
        folder = home_folder(data_dir) / "esc10" / kind
        if not (files := sorted(folder.glob("[1-5]-*.ogg"))):
            raise UserError(f"{folder} has no clips. {LAYOUT_PAGE} says what goes there.")
        for file in files:
            sound = np.pad(loudest_channel(read_sound(file, rate_hz=SOUND_RATE_HZ)), _LENGTH)
            if kind == SNEEZE:
                apart = 1
                starts = abs(sound).argmax() - random.integers(_EDGE, _LENGTH - _EDGE, 16)
            else:
                apart = 2
                starts = _LENGTH + np.array([0, _LENGTH, _LENGTH // 2, 3 * _LENGTH // 2])
            for place, start in enumerate(starts):
                mfcc = sound_mfcc(in_a_room(sound[start : start + _LENGTH], random))
                yield Example(Window(UNDATED, sound=mfcc), kind, int(file.name[0]), place >= apart)
