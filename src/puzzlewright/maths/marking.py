"""A question and the teacher's answer -> right, wrong, or None when there is any doubt."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlewright.maths.doubts import DOUBTS
from puzzlewright.maths.folding import trimmed
from puzzlewright.maths.notation import DecimalMark, Notation
from puzzlewright.maths.numerals import Numeral, Style, restyled
from puzzlewright.maths.quantities import Quantity, read_quantity
from puzzlewright.maths.signs import MINUS, VULGAR, cleaned
from puzzlewright.maths.sums import Sum, read_sum
from puzzlewright.maths.tree import is_plain_number


class Mark(NamedTuple):
    right: bool
    value: str
    """The right value, written the way that the answer is."""
    unfinished: str | None = None
    """For a right answer with work left to do: the finished form, or a description of it."""


def _sum_and_answer(
    question: str, answer: str, decimal: DecimalMark
) -> tuple[Sum, Quantity] | None:
    given = read_quantity(trimmed(cleaned(answer)), decimal)
    if not given or not given.is_bare or not (asked := read_sum(question, decimal)):
        return None
    # A bare number asks nothing: its answer may be its double, its bond or its name.
    return None if is_plain_number(asked.tree) else (asked, given)


def _plain_sum(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    if not (read := _sum_and_answer(question, answer, decimal)):
        return None
    asked, given = read
    if asked.value == given.numeral.value:
        return Mark(True, answer)
    if any(doubt(asked, given.numeral) for doubt in DOUBTS):
        return None
    # 1.000 + 500 -> 1.500 is right, in a list that gives no other sign of its decimal comma.
    other = _sum_and_answer(question, answer, "comma" if decimal == "point" else "point")
    if other and other[0].value == other[1].numeral.value:
        return None
    minus = MINUS if MINUS in question + answer else "-"
    return Mark(False, given.holding(_right_numeral(asked, given.numeral.style), decimal, minus))


def _right_numeral(asked: Sum, style: Style) -> Numeral:
    if asked.value.denominator == 1 and style.form != "decimal":
        return Numeral(asked.value, Style())
    has_fractions = any(char in asked.typed for char in "/" + VULGAR)
    if style.form == "decimal" and (style.places or not has_fractions or asked.value % 1 == 0):
        return restyled(asked.value, style)
    return restyled(asked.value, Style("mixed" if style.form == "mixed" else "fraction"))


_MARKERS: tuple[Callable[[str, str, DecimalMark], Mark | None], ...] = (_plain_sum,)
"""One for each kind of question that can be worked out."""


def mark(question: str, answer: str, notation: Notation) -> Mark | None:
    """None means not checked. Marking goes by value, however strictly answers are told apart."""
    marks = (marker(question, answer, notation.decimal) for marker in _MARKERS)
    return next(filter(None, marks), None)
