"""When the sensors may run: the set hours, and the household's pauses."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from neurokiosk.errors import UserError
from neurokiosk.home.box.folder import PAUSED_UNTIL, BoxFolder

UNTIL_RESUMED = datetime(9999, 1, 1, tzinfo=UTC)
_DAY = 24 * 60
_TIME = r"\s*([01]?\d|2[0-4])(?:[:.]([0-5]\d))?\s*"


@dataclass(frozen=True)
class Hours:
    """By the clock on the home's wall, so they follow daylight saving. They may span midnight."""

    first_minute: int
    last_minute: int
    zone: ZoneInfo

    @classmethod
    def parse(cls, text: str, zone: ZoneInfo) -> "Hours":
        if match := re.fullmatch(f"{_TIME}[-–]{_TIME}", text):
            first, last = (int(match[i]) * 60 + int(match[i + 1] or 0) for i in (1, 3))
            if first != last and first < _DAY and last <= _DAY:
                return cls(first, last, zone)
        raise UserError("--hours takes two times, such as 07:00-19:00, or 00:00-24:00 for all day.")

    def __str__(self) -> str:
        ends = (self.first_minute, self.last_minute)
        return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in ends)

    def __contains__(self, time: datetime) -> bool:
        local = time.astimezone(self.zone)
        length = (self.last_minute - self.first_minute) % _DAY or _DAY
        return (local.hour * 60 + local.minute - self.first_minute) % _DAY < length


def pause(box: BoxFolder, length: timedelta | None) -> datetime:
    """When it will end. A longer pause that is under way is not cut short."""
    until = UNTIL_RESUMED if length is None else datetime.now(UTC) + length
    with box.transaction() as database:
        until = max(until, PAUSED_UNTIL.get(database) or until)
        PAUSED_UNTIL.put(database, until)
    return until


def resume(box: BoxFolder) -> None:
    with box.transaction() as database:
        PAUSED_UNTIL.remove(database)


def paused_until(box: BoxFolder) -> datetime | None:
    until = box.read(PAUSED_UNTIL)
    return until if until is not None and until > datetime.now(UTC) else None
