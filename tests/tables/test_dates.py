from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neurokiosk.tables.dates import AmbiguousDate, DateOrder, find_date_order, parse_date


@pytest.mark.parametrize(
    "text",
    [
        "1950-03-25",
        "1950/3/25",
        "19500325",
        "1950-03-25T00:00:00",
        "25/03/1950",
        "3/25/1950 12:00 AM",
        "25.3.50",
        "25-Mar-50",
        "March 25th, 1950",
        "25 de marzo de 1950",
        "٢٥/٠٣/١٩٥٠",
        "1950年3月25日",
    ],
)
def test_spellings_of_one_date(text):
    assert parse_date(text, latest_year=2010) == date(1950, 3, 25)


@pytest.mark.parametrize("text", ["", "1950", "18347", "31/02/1950", "1/2/195", "May June 1950"])
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(ValueError, match="not a date"):
        parse_date(text, latest_year=2010)


@given(st.dates(date(1900, 1, 1), date(2030, 1, 1)))
def test_a_date_is_read_rightly_or_asked_about(day):
    text = f"{day.day}/{day.month}/{day.year}"
    assert parse_date(text, DateOrder.DAY_FIRST, latest_year=2030) == day
    if day.day <= 12 and day.day != day.month:
        with pytest.raises(AmbiguousDate):
            parse_date(text, latest_year=2030)
    else:
        assert parse_date(text, latest_year=2030) == day


def test_a_column_settles_the_order_only_if_it_proves_one():
    assert find_date_order(["03/04/1950", "25/03/1950", ""]) is DateOrder.DAY_FIRST
    assert find_date_order(["03/04/1950", "1950-03-25"]) is None
    assert find_date_order(["03/04/1950", "25/03/1950", "03/25/1950"]) is None
