"""Write tables in which no text can run as a spreadsheet formula."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from itertools import chain

# A spreadsheet set to another separator starts a new cell in the middle of our text.
_FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[ \"]*[=+\-@＝＋－＠])")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")

Value = str | int | float | None


def render_table(
    columns: Sequence[str], rows: Iterable[Sequence[Value]], *, suffix: str = ".csv"
) -> bytes:
    """An Excel workbook if `suffix` is .xlsx, else CSV. None and NaN become empty cells."""
    lines = ([_printable(value) for value in row] for row in chain([columns], rows))
    return _workbook(lines) if suffix.lower() == ".xlsx" else _csv(lines)


def _printable(value: Value) -> Value:
    if isinstance(value, str):
        return _CONTROL_CHARACTERS.sub(" ", value)
    return value if value is not None and math.isfinite(value) else None


def _csv(lines: Iterable[list[Value]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(
        [_FORMULA_START.sub(r"\1'", value) if isinstance(value, str) else value for value in line]
        for line in lines
    )
    text = buffer.getvalue()
    # Excel needs the byte-order mark to show accents; scripts are happier without it.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _workbook(lines: Iterable[list[Value]]) -> bytes:
    import xlsxwriter  # openpyxl would pass the cells through a temporary file in the clear

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for row, line in enumerate(lines):
            for column, value in enumerate(line):
                if isinstance(value, str):
                    sheet.write_string(row, column, value)
                elif value is not None:
                    sheet.write_number(row, column, value)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return buffer.getvalue()
