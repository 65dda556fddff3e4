"""A date in a table, and the question to ask when it can be read in two ways."""

from datetime import date

from neurokiosk.errors import UserError
from neurokiosk.tables.dates import AmbiguousDate, DateOrder, parse_date
from neurokiosk.tables.read import Row, Table


class DateQuestion(UserError):
    """A date can be read in two ways, and nothing else in its column says which is meant."""

    def __init__(self, table: Table, row: Row, column: str, doubt: AmbiguousDate) -> None:
        super().__init__(str(table.fault(row, column, str(doubt))))
        self.text = row.text(column)
        self.readings = doubt.readings


def date_in(
    table: Table, row: Row, column: str, order: DateOrder | None, *, latest_year: int
) -> date:
    try:
        return parse_date(row.text(column), order, latest_year=latest_year)
    except AmbiguousDate as doubt:
        raise DateQuestion(table, row, column, doubt) from None
    except ValueError as error:
        raise table.fault(row, column, str(error)) from None
