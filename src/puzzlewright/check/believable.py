"""A row's slips -> those that could pass for the list's answers, in an order that tells nothing."""

import hashlib
from collections import deque
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from puzzlewright.cells.quantities import Quantity
from puzzlewright.check.habits import has_a_minus
from puzzlewright.check.model import Wrong
from puzzlewright.check.near_numbers import (
    WRONG_OPERATION,
    Case,
    Miss,
    is_from_the_question,
    is_worked,
    zeros_in,
)
from puzzlewright.maths.numerals import Numeral
from puzzlewright.tasks.methods import TABLES

T = TypeVar("T")

TABLE_NUMBERS = frozenset(first * second for first in TABLES[1:] for second in TABLES[1:])
_FEWEST_FOR_A_RANGE = 3
_MOST_SIGNS = 2
_SLACK = Fraction(1, 10)
"""How far past the least and greatest answers a decoy may go, as a share of the gap between."""


class Spread(NamedTuple):
    """The range and form of a list's answers that share one unit."""

    least: Fraction
    most: Fraction
    places: int
    has_wholes: bool
    has_fractions: bool
    has_top_heavy: bool

    def suits(self, numeral: Numeral) -> bool:
        value, style = numeral
        if not self.least <= value <= self.most:
            return False
        if style.form == "decimal":
            return style.places <= self.places if style.places else self.has_wholes
        if value.denominator == 1 or not self.has_fractions:
            return False
        return style.form == "mixed" or abs(value) < 1 or self.has_top_heavy


def unit_of(answer: Quantity) -> tuple[str, str]:
    return answer.currency.strip(), answer.after.strip(" .").casefold()


def spreads_of(answers: Iterable[Quantity]) -> dict[tuple[str, str], Spread]:
    by_unit: dict[tuple[str, str], list[Numeral]] = {}
    for answer in answers:
        by_unit.setdefault(unit_of(answer), []).append(answer.numeral)
    return {unit: _spread(numerals) for unit, numerals in by_unit.items()}


def spread_of_scale(answers: Sequence[Quantity]) -> Spread | None:
    """For a slip of the decimal point: any unit's form, and ten times beyond the whole list."""
    if not answers:
        return None
    spread = _spread([answer.numeral for answer in answers])
    most = 10 * max(abs(answer.numeral.value) for answer in answers)
    return spread._replace(least=-most if spread.least < 0 else Fraction(0), most=most)


def _spread(numerals: Sequence[Numeral]) -> Spread:
    least, most = _range({numeral.value for numeral in numerals})
    forms = {numeral.style.form for numeral in numerals}
    places = max(numeral.style.places for numeral in numerals)
    has_wholes = any(numeral.step == 1 for numeral in numerals)
    has_top_heavy = any(style.form == "fraction" and abs(value) > 1 for value, style in numerals)
    return Spread(least, most, places, has_wholes, forms != {"decimal"}, has_top_heavy)


def _range(values: set[Fraction]) -> tuple[Fraction, Fraction]:
    least, most = min(values), max(values)
    if len(values) < _FEWEST_FOR_A_RANGE:
        slack = 2 * max(-least, most) + 3
        least, most = -slack, slack
    else:
        slack = (most - least) * _SLACK
        least, most = least - slack, most + slack
    return (least if min(values) < 0 else max(least, Fraction(0))), most


def shuffled(items: Sequence[T], seed: str) -> list[T]:
    """In an order drawn from the text, and so the same in every puzzle."""
    draws = hashlib.shake_128(seed.encode(errors="replace")).digest(len(items))
    return [items[at] for at in sorted(range(len(items)), key=draws.__getitem__)]


def is_a_filler(case: Case, miss: Miss) -> bool:
    """Whether it is only near the answer. Multiplying invites a slip of scale."""
    if miss.rule in ("times-ten", "divided-by-ten"):
        is_scaled = not case.place and bool({*"×÷%"} & {*case.question.line})
        return not (is_scaled and (case.answer.numeral.style.places or zeros_in(case.value)))
    if miss.rule == "negated":
        return case.value > 0 and not has_a_minus(case.question, takes_away=not case.task)
    return not (is_worked(miss.rule) or is_from_the_question(miss.rule))


def suits_alone(case: Case, miss: Miss) -> bool:
    """With no other answer to look unlike, a real slip need only be one that could be written."""
    style, own = miss.numeral.style, case.answer.numeral.style
    if miss.numeral.value < 0 <= case.value and "-" not in case.question.line:
        return False
    if style.form != "decimal" and own.form == "decimal":
        return "/" in case.question.line and miss.rule == WRONG_OPERATION
    return not (is_a_filler(case, miss) or (case.answer.currency and style.places > 2))


def signs_first(texts: Sequence[Wrong]) -> list[Wrong]:
    """Only a few, or the answer would be the one term that they all agree on."""
    signs = [it for it in texts if it.rule == "bound-sign"]
    signs += [it for it in texts if it.rule == "term-sign"][:_MOST_SIGNS]
    return signs + [it for it in texts if it not in signs]


def likeliest_first(case: Case, slips: Sequence[Miss]) -> list[Miss]:
    """Worked slips lead, except that a table fact's would always stand two on each side of it."""
    fact = case.fact
    if fact and (fact.is_in_the_tables or (fact.sign == "÷" and case.value in TABLES)):
        return _unpredictably_ordered(case, slips)
    worked = [slip for slip in slips if is_worked(slip.rule)]
    others = [slip for slip in slips if not is_worked(slip.rule)]
    fillers = [slip for slip in others if is_a_filler(case, slip)]
    tiers = (worked, [slip for slip in others if slip not in fillers], fillers)
    return [slip for tier in tiers for slip in _unpredictably_ordered(case, tier)]


def _unpredictably_ordered(case: Case, slips: Sequence[Miss]) -> list[Miss]:
    """Likeliest first on each side of the answer, with the two sides taking irregular turns.

    A side is drawn in proportion to one more than the turns it has had (Pólya's urn). While both
    sides last, the answer is then as likely to hold any place among the first few decoys.
    The draws come from the row's own text, so a row's order is the same in every puzzle.
    """
    if case.fact and case.fact.is_in_the_tables:
        # Otherwise the answer would often be the only number there that is in the tables.
        slips = sorted(slips, key=_is_outside_the_tables)
    below = deque(slip for slip in slips if slip.numeral.value < case.value)
    above = deque(slip for slip in slips if slip.numeral.value > case.value)
    seed = f"{case.question.typed}\n{case.value}".encode(errors="replace")
    ordered: list[Miss] = []
    lower = 0
    for turn, draw in enumerate(hashlib.shake_128(seed).digest(len(slips))):
        wants_lower = draw * (turn + 2) < 256 * (lower + 1)
        sides = [side for side in ((below, above) if wants_lower else (above, below)) if side]
        if turn == 0:
            # A riddle takes only the first, which should be a worked slip if there is one.
            sides.sort(key=lambda side: not is_worked(side[0].rule))
        lower += sides[0] is below
        ordered.append(sides[0].popleft())
    return ordered


def _is_outside_the_tables(slip: Miss) -> bool:
    return not is_worked(slip.rule) and abs(slip.numeral.value) not in TABLE_NUMBERS
