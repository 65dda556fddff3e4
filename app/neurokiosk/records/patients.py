"""Register, find, edit and merge patients."""

from dataclasses import dataclass, replace
from datetime import date

from neurokiosk.errors import UserError
from neurokiosk.records import refusals
from neurokiosk.records.audit import Action
from neurokiosk.records.codes import new_record_number
from neurokiosk.records.database import Database, now_us
from neurokiosk.records.duplicates import find_duplicates
from neurokiosk.records.patient_rows import (
    Record,
    age_on,
    fill_gaps,
    load_record,
    to_record,
    write_record,
)
from neurokiosk.records.reconcile import reconcile
from neurokiosk.records.session import Session
from neurokiosk.tables.text import fold
from neurokiosk.visit import Outcome, Patient

_LONGEST_TEXT = 200
_OLDEST_YEARS = 120
_MOST_SEARCH_WORDS = 10
# It is answered from indexes alone: reading a visit's own row would decrypt another page.
_LAST_VISIT = """SELECT {} FROM patients AS merged JOIN visits USING (record_number)
    WHERE merged.survivor = patients.record_number ORDER BY started DESC LIMIT 1"""


@dataclass(frozen=True)
class Match:
    record: Record
    last_visit: date | None
    last_outcome: Outcome | None


def check_record(record: Record) -> None:
    patient = record.patient
    if max(map(len, (patient.name, patient.clinic_id, record.phone))) > _LONGEST_TEXT:
        raise UserError(refusals.LONG_TEXT)
    if not fold(patient.name + patient.clinic_id):
        raise UserError(refusals.NO_NAME)
    age = age_on(date.today(), patient.birth_date) if patient.birth_date else patient.age
    if age is not None and not 0 <= age <= _OLDEST_YEARS:
        raise UserError(refusals.BAD_AGE)


def _numbered(record: Record, record_number: str) -> Record:
    return replace(record, patient=replace(record.patient, record_number=record_number))


def register(session: Session, record: Record) -> Record:
    check_record(record)
    number = new_record_number()
    with session.writing() as database:
        write_record(database, _numbered(record, number))
        session.log(Action.REGISTERED, number)
        return load_record(database, number)


def edit(session: Session, record: Record) -> Record:
    check_record(record)
    with session.writing() as database:
        number = load_record(database, record.number).number
        if changes := write_record(database, _numbered(record, number)):
            session.log(Action.EDITED, number, ", ".join(changes))
        return load_record(database, number)


def view(session: Session, record_number: str) -> Record:
    record = load_record(session.reading(), record_number)
    session.note_look(Action.VIEWED, record.number)
    return record


def search(session: Session, text: str = "", limit: int = -1) -> list[Match]:
    """Patients whose name, numbers or birth date contain every word, in order of name."""
    words = fold(text[:_LONGEST_TEXT]).split()[:_MOST_SEARCH_WORDS]
    contains = "".join(" AND instr(search_text, ?)" for _ in words)
    rows = session.reading().rows(
        f"""SELECT *, ({_LAST_VISIT.format("day")}) AS day,
        ({_LAST_VISIT.format("outcome")}) AS outcome FROM patients
        WHERE patients.record_number IN (
            SELECT DISTINCT survivor FROM patients INDEXED BY patients_search
            WHERE 1 {contains} ORDER BY search_text LIMIT ?
        ) ORDER BY search_text""",
        *words,
        limit,
    )
    session.note_look(Action.LISTED, detail="patients")
    return [
        Match(
            to_record(row),
            date.fromisoformat(row["day"]) if row["day"] else None,
            Outcome(row["outcome"]) if row["outcome"] else None,
        )
        for row in rows
    ]


def prepare_search(database: Database) -> None:
    """Decrypt the search index into memory, so that the first search is as quick as the rest."""
    database.value("SELECT count(search_text) FROM patients INDEXED BY patients_search")


def likely_duplicates(session: Session, patient: Patient) -> list[Record]:
    return find_duplicates(session.reading(), patient)


def merge_patients(session: Session, *, kept: str, duplicate: str) -> Record:
    """The kept record gains the other's visits, and any details that it lacks."""
    with session.writing() as database:
        one, other = load_record(database, kept), load_record(database, duplicate)
        if one.number == other.number:
            raise UserError(refusals.SAME_PATIENT)
        link(session, database, kept=one, duplicate=other)
        reconcile(database)
        return load_record(database, one.number)


def link(session: Session, database: Database, *, kept: Record, duplicate: Record) -> None:
    """Note that two records are one person. It takes effect at the next `reconcile`."""
    # Links are replayed in order of time, which a clock that was set back must not upset.
    at_us = max(now_us(), database.value("SELECT ifnull(max(at), 0) + 1 FROM links"))
    database.run("INSERT INTO links VALUES (?, ?, ?)", duplicate.number, kept.number, at_us)
    write_record(database, fill_gaps(kept, duplicate))
    session.log(Action.PATIENTS_MERGED, duplicate.number, f"into {kept.number}")
