"""An answer's single number -> the near misses that suit any question."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import Numeral, Style
from puzzlewright.maths.signs import CURRENCIES, DASH, LETTER, MINUS, VULGAR
from puzzlewright.slips.case import Case, Fact, Rule, top_and_bottom

_A_MINUS = regex(
    rf"{MINUS}|(?<!{LETTER}{{2}})(?<![A-Z]){DASH} ?(?:[0-9(.{CURRENCIES}{VULGAR}]|[a-z](?![\w-]))"
)


def _off_by(steps: int, case: Case) -> Iterator[Numeral]:
    may_be_negative = case.habits.has_negatives and case.answer.takes_a_sign
    for change in (-steps, steps):
        value = case.value + change * case.answer.numeral.step
        if value >= 0 or may_be_negative:
            yield case.like_answer(value)


def _negated(case: Case) -> Iterator[Numeral]:
    if case.answer.takes_a_sign and (case.value < 0 or _A_MINUS.search(case.question)):
        yield case.like_answer(-case.value)


def _wrong_operation(case: Case) -> Iterator[Numeral]:
    if not (fact := case.fact):
        return
    if across := _straight_across(fact):
        yield across
    elif fact.sign in ("×", MINUS):
        yield case.like_answer(fact.first + fact.second)
    else:
        yield case.like_answer(fact.first * fact.second)


def _straight_across(fact: Fact) -> Numeral | None:
    """1/2 + 1/4 -> 2/6."""
    left, right = top_and_bottom(fact.tree.left), top_and_bottom(fact.tree.right)
    if not (left and right and fact.sign in ("+", MINUS)):
        return None
    direction = 1 if fact.sign == "+" else -1
    top, bottom = left[0] + direction * right[0], abs(left[1] + direction * right[1])
    return Numeral(top / bottom, Style("fraction", bottom=int(bottom))) if bottom else None


def _scaled(factor: Fraction, case: Case) -> Iterator[Numeral]:
    if case.answer.numeral.style.form == "decimal":
        yield case.like_answer(case.value * factor)


def _round_off_by(counts: tuple[int, ...], case: Case) -> Iterator[Numeral]:
    """1500 -> 1400 and 1600."""
    step = case.rounding.place if case.rounding else Fraction(10 ** zeros_in(case.value))
    for count in counts:
        values = (case.value - count * step, case.value + count * step)
        yield from (case.like_answer(value) for value in values if value * case.value > 0)


def zeros_in(value: Fraction) -> int:
    """How many a whole number ends in."""
    digits = str(value) if value and value.denominator == 1 else ""
    return len(digits) - len(digits.rstrip("0"))


ROUND_RULES: dict[str, Rule] = {
    "round-neighbour": partial(_round_off_by, (1,)),
    "round-further": partial(_round_off_by, (2, 3)),
}
"""For an answer whose zeros are no accident, beside which 1499 would fool nobody."""

NUMBER_RULES: dict[str, Rule] = {
    "off-by-one": partial(_off_by, 1),
    "negated": _negated,
    "wrong-operation": _wrong_operation,
    "times-ten": partial(_scaled, Fraction(10)),
    "divided-by-ten": partial(_scaled, Fraction(1, 10)),
    "off-by-two": partial(_off_by, 2),
    "off-by-three": partial(_off_by, 3),
}
