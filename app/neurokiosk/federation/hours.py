"""The hours of the day to which rounds are kept, by this machine's clock."""

import re
from dataclasses import dataclass
from datetime import datetime, time

from neurokiosk.errors import UserError

_DAY_S = 24 * 3600
_TIME = r"\s*([01]?\d|2[0-4])(?:[:.]([0-5]\d))?\s*"


@dataclass(frozen=True)
class Hours:
    start: time
    end: time

    def __str__(self) -> str:
        return f"{self.start:%H:%M}-{self.end:%H:%M}"

    @property
    def length_s(self) -> int:
        return _between_s(self.start, self.end)

    def hold(self, moment: datetime, duration_s: float = 0) -> bool:
        """Whether work that starts at this moment and lasts this long falls within the hours."""
        return _between_s(self.start, moment.time()) + duration_s < self.length_s


def parse_hours(text: str) -> Hours:
    if match := re.fullmatch(f"{_TIME}[-–]{_TIME}", text):
        start_hour, start_minute, end_hour, end_minute = map(int, match.groups("0"))
        hours = Hours(time(start_hour % 24, start_minute), time(end_hour % 24, end_minute))
        if hours.length_s:
            return hours
    raise UserError(f"{text!r} is not a span of hours. Give two different times, as 22:00-06:00.")


def _between_s(start: time, end: time) -> int:
    minutes = (end.hour - start.hour) * 60 + end.minute - start.minute
    return (minutes * 60 + end.second - start.second) % _DAY_S
