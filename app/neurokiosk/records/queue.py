"""Who is expected on a day, and how far each has got."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from neurokiosk.records.audit import Action
from neurokiosk.records.database import Database, now_us
from neurokiosk.records.duplicates import could_be_same, find_duplicates, surely_same
from neurokiosk.records.patient_rows import Record, fill_gaps, load_record
from neurokiosk.records.patients import edit, register
from neurokiosk.records.session import Session
from neurokiosk.visit import Outcome

# An older interrupted visit can still be resumed from the patient's own page.
_INTERRUPTED_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Place:
    """A patient in the queue, with their latest visit if they have been seen."""

    record: Record
    time: str  # HH:MM, or empty
    visit_id: str | None
    outcome: Outcome | None
    has_likely_duplicate: bool

    @property
    def interrupted(self) -> bool:
        return self.visit_id is not None and self.outcome is None


@dataclass(frozen=True)
class Booking:
    """A row of the day's list."""

    record: Record
    day: date
    time: str = ""


@dataclass(frozen=True)
class Booked:
    registered: int
    known: int
    to_check: list[Record]  # registered, though much like another patient


def book(session: Session, bookings: Sequence[Booking]) -> Booked:
    """Queue everyone or no one. Importing a list twice registers nobody twice."""
    registered: list[Record] = []
    booked: set[tuple[date, str]] = set()
    with session.writing() as database:
        queued = {
            (day, n) for day in {each.day for each in bookings} for n in _times(database, day)
        }
        for booking in bookings:
            patient = booking.record.patient
            alike = find_duplicates(database, patient)
            same = [each for each in alike if surely_same(patient, each.patient)] or [
                # With nothing but a name to go by, two rows of one list are two people.
                each
                for each in alike
                if (booking.day, each.number) in queued
                and (booking.day, each.number) not in booked
                and could_be_same(patient, each.patient)
            ]
            if same:
                record = edit(session, fill_gaps(same[0], booking.record))
            else:
                registered.append(record := register(session, booking.record))
            enqueue(session, record.number, booking.day, booking.time)
            booked.add((booking.day, record.number))
        to_check = [each for each in registered if find_duplicates(database, each.patient)]
    return Booked(len(registered), len(bookings) - len(registered), to_check)


def enqueue(session: Session, record_number: str, day: date, time: str = "") -> None:
    with session.writing() as database:
        number = load_record(database, record_number).number
        database.run(
            """INSERT INTO appointments VALUES (?1, ?2, ?3, 0, ?4) ON CONFLICT DO UPDATE
            SET time = iif(?3 = '', time, ?3), cancelled = 0, changed = max(?4, changed + 1)""",
            str(day),
            number,
            time,
            now_us(),
        )
        session.log(Action.QUEUED, number, str(day))


def dequeue(session: Session, record_number: str, day: date) -> None:
    """It also takes an interrupted visit off the queue. That stays in the patient's record."""
    # A cancelled row is kept, or merging an older backup would put the patient back.
    with session.writing() as database:
        number = load_record(database, record_number).number
        database.run(
            """INSERT INTO appointments SELECT ?1, record_number, '', 1, ?3
            FROM patients WHERE survivor = ?2
            ON CONFLICT DO UPDATE SET cancelled = 1, changed = max(?3, changed + 1)""",
            str(day),
            number,
            now_us(),
        )
        session.log(Action.UNQUEUED, number, str(day))


def _times(database: Database, day: date) -> dict[str, str]:
    rows = database.rows(
        """SELECT survivor, time FROM appointments JOIN patients USING (record_number)
        WHERE day = ? AND NOT cancelled ORDER BY time = '', time, appointments.rowid""",
        str(day),
    )
    return {row["survivor"]: row["time"] for row in rows}


def day_queue(session: Session, day: date) -> list[Place]:
    """Interrupted visits first, then those who are waiting, then those who have been seen."""
    database = session.reading()
    times = _times(database, day)
    latest = {
        row["survivor"]: row
        for row in database.rows(
            """SELECT survivor, id, day, outcome FROM visits JOIN patients USING (record_number)
            WHERE day BETWEEN ? AND ? AND (outcome NOTNULL OR NOT EXISTS (
                SELECT 1 FROM appointments WHERE record_number = visits.record_number
                AND cancelled AND changed > visits.changed
            )) ORDER BY started, visits.changed""",
            str(day - _INTERRUPTED_FOR),
            str(day),
        )
    }
    visits = {n: row for n, row in latest.items() if row["day"] == str(day) or not row["outcome"]}
    places = []
    for number in times | visits:
        record, visit = load_record(database, number), visits.get(number)
        places.append(
            Place(
                record,
                times.get(number, ""),
                visit["id"] if visit else None,
                Outcome(visit["outcome"]) if visit and visit["outcome"] else None,
                bool(find_duplicates(database, record.patient)),
            )
        )
    session.note_look(Action.LISTED, detail="queue")
    return sorted(places, key=lambda place: (not place.interrupted, place.outcome is not None))
