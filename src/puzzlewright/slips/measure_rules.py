"""A number to round, or a measure to convert -> the values that come of a mistaken method."""

from collections.abc import Iterator
from fractions import Fraction

from puzzlewright.maths.numerals import nearest
from puzzlewright.slips.case import Case, Method

_TEN = Fraction(10)
_METRIC_FACTORS = (10, 100, 1000)


def _rounded_down(case: Case) -> Iterator[Fraction]:
    """47 to the nearest 10 -> 40."""
    if asked := case.rounding:
        yield int(asked.number / asked.place) * asked.place


def _rounded_up(case: Case) -> Iterator[Fraction]:
    """43 to the nearest 10 -> 50."""
    if (asked := case.rounding) and asked.number % asked.place:
        yield (int(asked.number / asked.place) + (1 if asked.number > 0 else -1)) * asked.place


def _wrong_place(case: Case) -> Iterator[Fraction]:
    """4718 to the nearest 100 -> 4720 and 5000."""
    if asked := case.rounding:
        values = (nearest(asked.number, asked.place * _TEN**shift) for shift in (-1, 1))
        yield from (value for value in values if value not in (0, asked.number))


def _wrong_factor(case: Case) -> Iterator[Fraction]:
    """2.5 m in cm -> 25 and 2500."""
    if (asked := case.conversion) and asked.is_metric:
        number, factor = asked.amounts[0]
        rest = asked.value - number * factor
        others = [Fraction(each) ** (1 if factor > 1 else -1) for each in _METRIC_FACTORS]
        near = [factor * 10, factor / 10]
        yield from (number * each + rest for each in dict.fromkeys(near + others) if each != 1)


def _converted_backwards(case: Case) -> Iterator[Fraction]:
    """2.5 m in cm -> 0.025."""
    if (asked := case.conversion) and len(asked.amounts) == 1:
        yield asked.amounts[0][0] / asked.amounts[0][1]


MEASURE_RULES: dict[str, Method] = {
    "rounded-down": _rounded_down,
    "rounded-up": _rounded_up,
    "wrong-place": _wrong_place,
    "wrong-factor": _wrong_factor,
    "converted-backwards": _converted_backwards,
}
