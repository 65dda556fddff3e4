from datetime import datetime

import openpyxl
import pytest

from neurokiosk.errors import UserError
from neurokiosk.tables import sheets
from neurokiosk.tables.read import read_table

COLUMNS = ["name", "tap_rate"]
EXPECTED = [("José", 3.5), ("李明", 1200.25)]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = read_table(path, COLUMNS, **options)
        return [(row.text("name"), table.number(row, "tap_rate")) for row in table.rows]

    return read


@pytest.mark.parametrize(
    "content",
    [
        "name,tap_rate\nJosé,3.5\n李明,1200.25",
        "\ufeffname,tap_rate\r\nJosé,3.5\r\n李明,1200.25\r\n",
        "name,tap_rate\rJosé,3.5\r李明,1200.25\r",
        "sep=;\nName;Tap Rate (Hz);\nJosé;3,5;\n李明;1.200,25;\n;;\n",
        "TAP-RATE \tNAME\n3,5\tJosé\n1\u00a0200,25\t李明\n",
        'Clinic list, March\n\n"name", "tap_rate", note\nJosé, 3.5, a;b\n\n李明, "1,200.25",\n',
        "name,tap_rate\nJosé,３.５\nname,tap_rate\n李明,1.20025E+3\nTotal,1203.75\n",
    ],
)
def test_the_way_a_table_was_saved_does_not_change_it(read, content):
    assert read(content) == EXPECTED


def test_a_comma_in_a_list_of_one_column_is_part_of_the_name(read):
    assert read("Name\nLee, Ann\n") == [("Lee, Ann", None)]


def test_aliases_name_a_column(read):
    assert read("Nombre\nAna\n", aliases={"name": ["nombre"]}) == [("Ana", None)]


@pytest.mark.parametrize("cell", ["", "n/a", "NaN", "-"])
def test_a_cell_that_was_not_measured_is_absent(read, cell):
    assert read(f"name,tap_rate\nAnn,{cell}\n") == [("Ann", None)]


def test_other_cells_settle_the_decimal_mark(read):
    assert read("name;tap_rate\nA;1,234\nB;0,5\n")[0] == ("A", 1.234)
    assert read("name;tap_rate\nA;1,234\nB;0.5\n")[0] == ("A", 1234)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no row of column names"),
        ("a,b\n1,2\n", "no row of column names"),
        ("name,tap_rate\n", "no rows"),
        ("name,tap_rate\nAnn,fast\n", "row 2, tap_rate: 'fast' is not a number"),
        ("name,tap_rate\nAnn,1e999\n", "not a number"),
        ("name;tap_rate\nAnn;1.234\n", "decimals or thousands"),
        ("name,tap_rate\nLee, Ann,3\n", "row 2 has more cells"),
        ("name,Name,tap_rate\nA,B,3\n", "two columns for name"),
        ('name,tap_rate\n"Ann,3\nBob,4\n', "row 2 opens a quotation"),
        ("name\nJosé\n".encode("cp1252"), "CSV UTF-8"),
        (b"PK\x03\x04 cut off", "damaged"),
    ],
)
def test_a_table_that_cannot_be_read_safely_names_the_cause(read, content, cause):
    with pytest.raises(UserError, match=cause) as refusal:
        read(content)
    assert "table.csv" in str(refusal.value)


def test_limits(read, monkeypatch):
    with pytest.raises(UserError, match="over 2 rows"):
        read("name\nA\nB\nC\n", max_rows=2)
    monkeypatch.setattr(sheets, "MAX_FILE_MB", 1)
    with pytest.raises(UserError, match="over 1 MB"):
        read("name\n" + "A\n" * 600_000)


def test_a_workbook_is_searched_for_its_table(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet()
    for line in [["List"], [], [None, "Name", "Tap rate", "Born", "No"]]:
        sheet.append(line)
    sheet.append([None, "José", 1.234, datetime(1950, 4, 3), 17])
    workbook.save(tmp_path / "list.XLSX")

    table = read_table(tmp_path / "list.XLSX", COLUMNS)

    (row,) = table.rows
    assert table.columns == ("name", "tap_rate", "Born", "No")
    assert (row.line, row.text("Born"), row.text("No")) == (4, "1950-04-03", "17")
    assert table.number(row, "tap_rate") == 1.234
