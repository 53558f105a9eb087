from fractions import Fraction

import pytest

from puzzlewright.maths.units import find_unit


@pytest.mark.parametrize(
    ("large", "small", "count"),
    [
        ("km", "metres", 1000),
        ("KG", "grams", 1000),
        ("Litres", "cm3", 1000),
        ("hectare", "sq m", 10000),
        ("cubic metres", "cm³", 10**6),
        ("week", "hours", 168),
        ("century", "months", 1200),
        ("mile", "feet", 5280),
        ("stone", "oz", 224),
        ("gallon", "fl oz", 160),
        ("inch", "mm", Fraction(254, 10)),
        ("m/s", "kilometres per hour", Fraction(18, 5)),
        ("g/cm³", "kg m^-3", 1000),
        ("kWh", "kJ", 3600),
        ("MW", "mW", 10**9),
        ("£", "p", 100),
    ],
)
def test_one_unit_holds_so_many_of_another(large, small, count):
    assert find_unit(large).dimension == find_unit(small).dimension
    assert find_unit(large).factor / find_unit(small).factor == count


def test_what_cannot_be_converted_has_another_dimension():
    names = ["m", "m²", "l", "kg", "N", "s", "year", "£", "$", "°", "°C", "°F"]
    assert len({find_unit(name).dimension for name in names}) == len(names)


@pytest.mark.parametrize("name", ["", "cats", "x", "m^99", "m/", "km " * 40])
def test_other_text_is_no_unit(name):
    assert find_unit(name) is None
