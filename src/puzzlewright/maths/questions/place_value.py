"""`4 tens and 7 ones`, or `the value of the 6 in 362` -> a mark."""

import re
from fractions import Fraction

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import Style, restyled
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import unwrapped

_PLACES = {"thousand": 1000, "hundred": 100, "ten": 10, "one": 1, "unit": 1}
_PART = rf"([0-9]{{1,2}}) ({'|'.join(_PLACES)})s?"
_PARTS = regex(rf"{_PART}(?:(?:,? and |, | \+ | ){_PART}){{1,3}}")
_DIGIT = regex(r"(?:(?:the )?value of )?(?:the )?(?:digit )?([1-9]) in ([0-9]{2,9})")


def _value_asked(question: str) -> int | None:
    typed = unwrapped(question)[0].lower()
    if _PARTS.fullmatch(typed):
        return sum(int(count) * _PLACES[place] for count, place in re.findall(_PART, typed))
    if "value of" not in question.lower() or not (found := _DIGIT.fullmatch(typed)):
        return None
    digit, number = found.groups()
    may_be_binary = not number.strip("01")
    if number.count(digit) != 1 or may_be_binary:
        return None
    return int(digit.ljust(len(number) - number.index(digit), "0"))


def mark_place_value(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    value, given = _value_asked(question), read_quantity(answer, decimal)
    if value is None or not given or not given.is_bare:
        return None
    right = restyled(Fraction(value), Style(group=given.numeral.style.group))
    return Mark(given.numeral.value == value, given.holding(right, decimal, "-"))
