"""Turn a CSV or Excel file into grids of cells, one for each way that it might be read."""

import csv
import io
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import chain
from pathlib import Path

from neurokiosk.errors import UserError

MAX_FILE_MB = 200
_MAX_COLUMNS = 5_000
_SAVE_AGAIN = "Open it, choose Save As, and pick 'Excel Workbook' or 'CSV UTF-8'."

Cell = str | float  # a float only where a workbook stored a number
Line = tuple[int, list[Cell]]  # a row's number and its cells


@dataclass(frozen=True)
class Sheet:
    """A worksheet, or a text file split at one separator. It is read only as far as needed."""

    lines: Iterator[Line]
    separator: str | None = None


def open_sheets(path: Path) -> list[Sheet]:
    try:
        _check_size(path, path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}. Check the path and try again.") from None
    if content.startswith(b"PK\x03\x04"):
        return _worksheets(path, content)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:  # a guess at the encoding could garble a name unnoticed
        raise UserError(
            f"{path.name} is not UTF-8 text or an unlocked .xlsx workbook. {_SAVE_AGAIN}"
        ) from None
    return [Sheet(_split(path, text, separator), separator) for separator in "\t;|,"]


def _check_size(path: Path, size_bytes: int) -> None:
    if size_bytes > MAX_FILE_MB * 1_000_000:
        raise UserError(f"{path.name} holds over {MAX_FILE_MB} MB. Split it into smaller tables.")


def _unreadable(path: Path) -> UserError:
    return UserError(f"{path.name} is damaged or is not a table. {_SAVE_AGAIN}")


def _split(path: Path, text: str, separator: str) -> Iterator[Line]:
    # The empty line that we add comes back as a row of its own unless a quotation swallows it.
    source = chain(io.StringIO(text, newline=""), ["\n"])
    line = 0
    cells: list[str] = []
    try:
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
        for line, cells in enumerate(reader, 1):
            yield line, [cell.strip() for cell in cells]
    except csv.Error:
        raise _unreadable(path) from None
    if cells:
        raise UserError(f"{path.name}, row {line} opens a quotation that never ends. Close it.")


# openpyxl has no error of its own for a damaged workbook; XML parsers raise SyntaxError.
_DAMAGE = (zipfile.BadZipFile, zlib.error, LookupError, OSError, SyntaxError, TypeError, ValueError)


def _worksheets(path: Path, content: bytes) -> list[Sheet]:
    import openpyxl  # slow to import, and most tables are CSV

    def lines(rows: Iterator[tuple[object, ...]]) -> Iterator[Line]:
        try:
            for line, values in enumerate(rows, 1):
                yield line, [_cell(value) for value in values[:_MAX_COLUMNS]]
        except _DAMAGE:
            raise _unreadable(path) from None

    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
        _check_size(path, sum(member.file_size for member in members))
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except _DAMAGE:
        raise _unreadable(path) from None
    # Of sheets that fit equally well, the one that was showing when the file was saved wins.
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    visible.sort(key=lambda sheet: sheet is not workbook.active)
    for sheet in visible:
        sheet.reset_dimensions()  # some programs write a wrong size, which would cut rows off
    return [Sheet(lines(sheet.iter_rows(values_only=True))) for sheet in visible]


def _cell(value: object) -> Cell:
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    return str(value).strip()
