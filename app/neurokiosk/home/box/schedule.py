"""When the sensors may run: the set hours, and the household's pauses."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from neurokiosk.home.box.folder import PAUSED_UNTIL, BoxFolder
from neurokiosk.home.day_span import DaySpan

UNTIL_RESUMED = datetime(9999, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Hours:
    """By the clock on the home's wall, so they follow daylight saving."""

    span: DaySpan
    zone: ZoneInfo

    @classmethod
    def parse(cls, text: str, zone: ZoneInfo) -> "Hours":
        return cls(DaySpan.parse(text), zone)

    def __str__(self) -> str:
        return str(self.span)

    def __contains__(self, time: datetime) -> bool:
        return self.span.holds(time.astimezone(self.zone))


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
