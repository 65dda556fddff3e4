"""A box's link on loopback, and timelines to put in it."""

from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from neurokiosk.home.box.folder import BoxFolder
from neurokiosk.home.box.journal import add_model, add_stretches
from neurokiosk.home.link.pairing import offer_code
from neurokiosk.home.link.server import listening
from neurokiosk.home.timeline import Sensor, Stretch

MORNING = datetime(2026, 3, 2, 8, tzinfo=UTC)


def stretches(count, start=MORNING, activity="walking"):
    """Ten seconds each, end to end."""
    times = [start + timedelta(seconds=10 * index) for index in range(count + 1)]
    return [
        Stretch(start=start, end=end, sensors=tuple(Sensor), present=True, activity=activity)
        for start, end in pairwise(times)
    ]


@dataclass
class ServedBox:
    box: BoxFolder
    address: str

    def code(self):
        return offer_code(self.box)

    def add(self, stretches, models=()):
        """Pairing erases a box, so add after it."""
        with self.box.transaction() as database:
            add_stretches(database, stretches)
            for model in models:
                add_model(database, model)


@contextmanager
def serving(folder):
    box = BoxFolder(folder / "box")
    with listening(box, "127.0.0.1:0") as address:
        yield ServedBox(box, address)
