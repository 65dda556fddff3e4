from neurokiosk.tables.numbers import find_decimal_mark, parse_number


def test_an_exponent_with_a_point_among_decimal_commas():
    cells = ["7.872e-005", "1,234", "0,5", "1,5E3", "1.234,5"]
    mark = find_decimal_mark(cells)
    assert [parse_number(cell, mark) for cell in cells] == [7.872e-5, 1.234, 0.5, 1500, 1234.5]
