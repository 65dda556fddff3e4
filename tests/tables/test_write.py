import csv
import io

import openpyxl
import pytest

from neurokiosk.tables.write import render_table

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "a;=1", "a\n=1", "＝1", "{=1}"]


@pytest.mark.parametrize("separator", ",;\t")
def test_no_csv_cell_starts_a_formula_whatever_separator_opens_it(separator):
    text = render_table(["=name", "n"], [[formula, 1] for formula in FORMULAS]).decode("utf-8-sig")
    cells = [cell for line in csv.reader(io.StringIO(text), delimiter=separator) for cell in line]
    assert len(cells) > len(FORMULAS)
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]


def test_numbers_stay_numbers_and_gaps_stay_empty():
    content = render_table(["a", "b", "c", "d"], [[-1.5, None, float("nan"), "Ann-Marie"]])
    assert content == b"a,b,c,d\r\n-1.5,,,Ann-Marie\r\n"


def test_a_workbook_holds_text_as_typed():
    content = render_table(["text", "n"], [[text, -2] for text in FORMULAS], suffix=".xlsx")
    rows = list(openpyxl.load_workbook(io.BytesIO(content)).active.iter_rows(min_row=2))
    assert [(text.value, text.data_type, n.value) for text, n in rows] == [
        (text, "s", -2) for text in FORMULAS
    ]
