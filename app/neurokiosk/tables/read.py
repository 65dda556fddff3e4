"""Read a table as people save it: CSV or Excel, with titles, gaps and other spellings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from neurokiosk.errors import UserError
from neurokiosk.tables.numbers import find_decimal_mark, parse_number
from neurokiosk.tables.sheets import Cell, Line, Sheet, open_sheets
from neurokiosk.tables.text import fold

_HEADER_SEARCH_LINES = 30
_TOTALS = {"total", "totals", "grand total"}
_NOTE_IN_BRACKETS = re.compile(r"[(\[（].*")


@dataclass(frozen=True)
class Row:
    line: int  # as a spreadsheet or an editor numbers it
    cells: Mapping[str, Cell]

    def text(self, column: str) -> str:
        """The cell as text; empty if the table has no such column."""
        cell = self.cells.get(column, "")
        return cell if isinstance(cell, str) else repr(cell).removesuffix(".0")


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[str, ...]  # expected ones in the caller's spelling, others as written
    rows: list[Row]
    separator: str | None

    def number(self, row: Row, column: str) -> float | None:
        """The cell as a finite number; None if it is empty or n/a, or there is no such column."""
        cell = row.cells.get(column, "")
        try:
            return parse_number(cell, self._decimal_mark) if isinstance(cell, str) else cell
        except ValueError as error:
            raise self.fault(row, column, str(error)) from None

    def fault(self, row: Row, column: str, complaint: str) -> UserError:
        """An error that names the cell; `complaint` completes the sentence "The cell ..."."""
        shown = row.text(column)[:40]
        return UserError(f"{self.name}, row {row.line}, {column}: {shown!r} {complaint}.")

    @cached_property
    def _decimal_mark(self) -> str | None:
        cells = (cell for row in self.rows for cell in row.cells.values() if isinstance(cell, str))
        return find_decimal_mark(cells) or ("." if self.separator == "," else None)


class _Headings:
    """Recognise the expected columns however their names are spaced or capitalised."""

    def __init__(self, expected: Iterable[str], aliases: Mapping[str, Iterable[str]]) -> None:
        self.expected = dict.fromkeys(expected)
        self._by_key = {
            self._key(spelling): (name, rank)
            for name in self.expected
            for rank, spelling in enumerate([name, *aliases.get(name, ())])
        }

    @staticmethod
    def _key(heading: str) -> str:
        return fold(heading[:200]).replace(" ", "")

    def match(self, cell: Cell) -> tuple[str, int]:
        """The column's name, and how far down its aliases this heading stands."""
        heading = str(cell)
        if heading in self.expected:
            return heading, 0
        return self._by_key.get(self._key(heading)) or self._by_key.get(
            self._key(_NOTE_IN_BRACKETS.sub("", heading)), (heading, 0)
        )

    def count(self, cells: list[Cell]) -> int:
        return len(self.expected.keys() & {self.match(cell)[0] for cell in cells})


def read_table(
    path: Path,
    expected_columns: Iterable[str],
    *,
    aliases: Mapping[str, Iterable[str]] | None = None,
    max_rows: int = 200_000,
    identifiers: Iterable[str] | None = None,
) -> Table:
    """Read the table under the row that names most of the expected columns.

    One expected column is enough, so check `Table.columns` for those you need. Of two
    aliases in one table, the earlier is read. Empty rows, repeated headers and a last row of
    totals are left out. But if a CSV has none of the given `identifiers`, only its position
    tells whose a row is, so a row of empty cells keeps its place.
    """
    headings = _Headings(expected_columns, aliases or {})
    sheet, header = _find_header(path, headings)
    columns = _name_columns(path, header, headings)
    by_position = sheet.separator and identifiers is not None and not columns.keys() & identifiers
    rows: list[Row] = []
    for line, cells in sheet.lines:
        holds_a_place = by_position and len(cells) == len(header)
        if cells == header or (all(cell == "" for cell in cells) and not holds_a_place):
            continue
        if sheet.separator and any(cells[len(header) :]):
            raise UserError(
                f"{path.name}, row {line} has more cells than the header. "
                f"Put quotes around any text that contains {sheet.separator!r}."
            )
        if len(rows) == max_rows:
            raise UserError(
                f"{path.name} has over {max_rows:,} rows. Split it into smaller tables."
            )
        named = {name: cells[place] for name, place in columns.items() if place < len(cells)}
        rows.append(Row(line, named))
    if rows and fold(str(next(filter(None, rows[-1].cells.values()), ""))) in _TOTALS:
        rows.pop()
    if not rows:
        raise UserError(f"{path.name} has a header but no rows. Check that it is the right file.")
    return Table(path.name, tuple(columns), rows, sheet.separator)


def _find_header(path: Path, headings: _Headings) -> tuple[Sheet, list[Cell]]:
    """The best header of any sheet, and that sheet from the next line on."""
    best_count, best = 0, None
    for sheet in open_sheets(path):
        top, rest = _read_top(sheet)
        for place, (_, cells) in enumerate(top, 1):
            if (count := headings.count(cells)) > best_count:
                best_count, best = count, (Sheet(chain(top[place:], rest), sheet.separator), cells)
    if best is None:
        examples = ", ".join(islice(headings.expected, 3))
        raise UserError(
            f"{path.name} has no row of column names such as {examples}. "
            "Add one, or check that it is the right file."
        )
    return best


def _read_top(sheet: Sheet) -> tuple[list[Line], Iterator[Line]]:
    """The first lines and the rest. A fault waits in the rest: this may be the wrong sheet."""

    def failing(error: UserError) -> Iterator[Line]:
        yield from ()
        raise error

    top: list[Line] = []
    try:
        top.extend(islice(sheet.lines, _HEADER_SEARCH_LINES))
    except UserError as error:
        return top, failing(error)
    return top, sheet.lines


def _name_columns(path: Path, header: list[Cell], headings: _Headings) -> dict[str, int]:
    columns: dict[str, int] = {}
    ranks: dict[str, int] = {}
    for place, (name, rank) in enumerate(map(headings.match, header)):
        if ranks.get(name) == rank and name in headings.expected:
            raise UserError(
                f"{path.name} has two columns for {name}: {header[columns[name]]!r} and "
                f"{header[place]!r}. Rename or remove one."
            )
        if name and rank < ranks.get(name, rank + 1):
            columns[name], ranks[name] = place, rank
    return columns
