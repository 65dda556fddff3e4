"""A patient as the store holds them, with the keys by which they are found and matched."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from datetime import date, timedelta

from neurokiosk.errors import UserError
from neurokiosk.records import refusals
from neurokiosk.records.codes import tidy_code
from neurokiosk.records.database import Database, Row, now_us
from neurokiosk.tables.text import fold, tidy
from neurokiosk.visit import Patient

DAYS_A_YEAR = 365.25


@dataclass(frozen=True)
class Record:
    """A patient's present details. Each visit keeps its own copy, as they were on the day."""

    patient: Patient
    phone: str = ""

    @property
    def number(self) -> str:
        return self.patient.record_number


def age_on(day: date, born: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def estimated_birth(patient: Patient) -> date | None:
    """An age is kept as a date in the middle of that year of life, so that it goes on rising."""
    if patient.birth_date or patient.age is None:
        return patient.birth_date
    return date.today() - timedelta(days=round((patient.age + 0.5) * DAYS_A_YEAR))


def name_key(name: str) -> str:
    """The same for "Lee, Ann" and "ANN LEE"."""
    return " ".join(sorted(fold(name).split()))


def initials(name: str) -> str:
    return "".join(word[0] for word in name_key(name).split())


def clinic_key(clinic_id: str) -> str | None:
    # A spreadsheet drops the leading zeros of an ID.
    return fold(clinic_id).replace(" ", "").lstrip("0") or None


def _identity(patient: Patient) -> bytes | None:
    """Equal for one person whom two laptops registered alike. A name alone identifies nobody."""
    parts = (name_key(patient.name), patient.birth_date, clinic_key(patient.clinic_id))
    if sum(map(bool, parts)) < 2:
        return None
    return hashlib.sha256("|".join(map(str, parts)).encode()).digest()[:16]


def to_record(row: Row) -> Record:
    born = date.fromisoformat(row["born"]) if row["born"] else None
    patient = Patient(
        name=row["name"],
        age=age_on(date.today(), born) if born else None,
        birth_date=born if row["born_exactly"] else None,
        sex=row["sex"],
        handedness=row["handedness"],
        language=row["language"],
        clinic_id=row["clinic_id"],
        record_number=row["record_number"],
    )
    return Record(patient, row["phone"])


def find_record(database: Database, record_number: str) -> Record | None:
    """The record, or the one that it was merged into."""
    row = database.row(
        """SELECT * FROM patients
        WHERE record_number = (SELECT survivor FROM patients WHERE record_number = ?)""",
        tidy_code(record_number),
    )
    return to_record(row) if row else None


def load_record(database: Database, record_number: str) -> Record:
    if record := find_record(database, record_number):
        return record
    raise UserError(refusals.NO_PATIENT)


def research_id(database: Database, record_number: str) -> str:
    """The patient's pseudonym in exports."""
    query = "SELECT research_id FROM patients WHERE record_number = ?"
    return str(database.value(query, record_number))


def fill_gaps(record: Record, other: Record) -> Record:
    """The record, with what it lacks taken from the other."""
    gaps = {
        field: getattr(other.patient, field)
        for field, value in vars(record.patient).items()
        if value in (None, "")
    }
    return Record(replace(record.patient, **gaps), record.phone or other.phone)


def write_record(database: Database, record: Record) -> list[str]:
    """Add or update the record. Returns the names of the details that changed."""
    patient = record.patient
    old = database.row("SELECT * FROM patients WHERE record_number = ?", record.number)
    born = estimated_birth(patient)
    details = {
        "name": tidy(patient.name),
        "born": born.isoformat() if born else None,
        "born_exactly": patient.birth_date is not None,
        "sex": patient.sex,
        "handedness": patient.handedness,
        "language": patient.language,
        "clinic_id": tidy(patient.clinic_id),
        "phone": tidy(record.phone),
    }
    if old and not patient.birth_date and to_record(old).patient.age == patient.age:
        details["born"] = old["born"]
    changes = [name for name, value in details.items() if not old or old[name] != value]
    if not changes:
        return []
    numbers = (patient.clinic_id, record.number, record.phone, patient.birth_date)
    columns = details | {
        "name_key": name_key(patient.name),
        "initials": initials(patient.name),
        "clinic_key": clinic_key(patient.clinic_id),
        "identity": _identity(patient),
        "search_text": _search_text(patient.name, [str(each) for each in numbers if each]),
        "changed": max(now_us(), old["changed"] + 1 if old else 0),
    }
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns)
    columns |= {"record_number": record.number, "survivor": record.number}
    columns |= {"research_id": "p" + secrets.token_hex(8), "created": now_us()}
    database.run(
        f"""INSERT INTO patients ({", ".join(columns)}) VALUES ({", ".join("?" * len(columns))})
        ON CONFLICT DO UPDATE SET {updates}""",
        *columns.values(),
    )
    return changes


def _search_text(name: str, numbers: list[str]) -> str:
    """It starts with the name, to sort by. Numbers are run together, as people also type them."""
    double_names = [word for word in name.split() if "-" in word]
    run_together = (fold(text).replace(" ", "") for text in [*double_names, *numbers])
    return " ".join([fold(name), *run_together])
