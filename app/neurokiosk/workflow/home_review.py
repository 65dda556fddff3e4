"""A patient's weeks at home: for the window, for a visit's report and for the cohort table."""

from dataclasses import dataclass
from datetime import date

from neurokiosk.home.days import DAY
from neurokiosk.home.summary import HomeSummary, latest_day, summarise
from neurokiosk.home.tallies import Day, tally_diary
from neurokiosk.records import diaries, pairings, timelines
from neurokiosk.records.session import Session

NO_HOME_DATA = "There is no home data for this patient yet. Sync their box, or enter a diary."
_STILL_RECENT = 90 * DAY


@dataclass(frozen=True)
class History:
    box: list[Day]
    diary: list[Day]

    @property
    def first_day(self) -> date:
        return min(days[0].day for days in (self.box, self.diary) if days)

    @property
    def last_day(self) -> date:
        return latest_day(self.box, self.diary)

    def summary(self, last_day: date | None = None) -> HomeSummary:
        return summarise(self.box, self.diary, last_day or self.last_day)


def home_history(session: Session, record_number: str) -> History | None:
    entries = diaries.diary_of(session, record_number)
    diary = tally_diary(entries, pairings.home_zone(session, record_number))
    # A box whose clock once ran ahead must not hide the real weeks behind a future one.
    tomorrow = date.today() + DAY
    box = [day for day in timelines.days_of(session, record_number) if day.day <= tomorrow]
    return History(box, diary) if box or diary else None


def summary_for_visit(session: Session, record_number: str, day: date) -> HomeSummary | None:
    """The latest four weeks, unless they ended long before the visit."""
    history = home_history(session, record_number)
    return history.summary() if history and day - history.last_day <= _STILL_RECENT else None
