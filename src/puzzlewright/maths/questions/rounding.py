"""A question that says where to round -> the rounded number, and a mark for the answer."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import NUMBER, Style, nearest, places_in
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import COUNTS, unwrapped
from puzzlewright.maths.questions.writing import manner_of
from puzzlewright.maths.signs import DASH

_ROUNDING = regex(
    rf"(?:round off |round |write |give )?(?P<number>{DASH}?{NUMBER})"
    r"(?: rounded| correct| off)? (?:to |\()(?:"
    r"(?:the )?nearest (?P<place>[a-z ]+|[0-9][0-9., ]*)"
    rf"|(?P<count>[0-9]|{'|'.join(COUNTS)}) ?"
    r"(?:(?P<decimals>decimal places?|d\.? ?p)|significant (?:figure|digit)s?|sig\.? figs?|s\.? ?f)"
    r")\.?\)?"
)
_ZEROS = {"thousandth": -3, "hundredth": -2, "tenth": -1, "ten": 1, "hundred": 2, "thousand": 3}
_ZEROS |= {"ten thousand": 4, "hundred thousand": 5, "million": 6}
_ZEROS |= dict.fromkeys(("whole number", "whole", "integer", "unit", "one"), 0)
_TEN = Fraction(10)


class Rounding(NamedTuple):
    number: Fraction
    place: Fraction

    @property
    def value(self) -> Fraction:
        return nearest(self.number, self.place)


def _leading_place(number: Fraction) -> Fraction:
    place = _TEN ** (len(str(abs(number.numerator))) - len(str(number.denominator)))
    return place if place <= abs(number) else place / 10


def _place(found: re.Match[str], number: Fraction, mark: DecimalMark) -> Fraction | None:
    if named := found["place"]:
        if named in _ZEROS:
            return _TEN ** _ZEROS[named]
        place = read_quantity(named, mark)
        return place.numeral.value if place and place.is_bare else None
    count = COUNTS.get(found["count"]) or int(found["count"])
    if found["decimals"]:
        return _TEN**-count
    return _leading_place(number) * _TEN ** (1 - count) if count and number else None


@lru_cache(maxsize=4096)
def read_rounding(question: str, mark: DecimalMark) -> Rounding | None:
    if not (found := _ROUNDING.fullmatch(unwrapped(question)[0].lower())):
        return None
    if not (number := read_quantity(found["number"], mark)):
        return None
    place = _place(found, number.numeral.value, mark)
    return Rounding(number.numeral.value, place) if place else None


def _is_other_halfway_rule(asked: Rounding, given: Fraction) -> bool:
    """Some schools send a half to the even neighbour, and some send −2.5 up to −2."""
    is_halfway = 2 * abs(given - asked.number) == asked.place and given % asked.place == 0
    return is_halfway and (asked.number < 0 or given % (2 * asked.place) == 0)


def mark_rounding(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    asked, given = read_rounding(question, decimal), read_quantity(answer, decimal)
    if not (asked and given and given.is_bare):
        return None
    if given.numeral.value == asked.value:
        return Mark(True, answer)
    if _is_other_halfway_rule(asked, given.numeral.value):
        return None
    style = Style(places=places_in(asked.place) or 0, group=given.numeral.style.group, padded=True)
    return Mark(False, manner_of(question, answer, decimal).number(asked.value, style))
