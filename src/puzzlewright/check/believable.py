"""A row's slips -> those that could pass for the list's answers, in an order that tells nothing."""

import hashlib
from collections import deque
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.quantities import Quantity
from puzzlewright.slips.case import Case, Slip
from puzzlewright.slips.worked_rules import TABLE_NUMBERS, TABLES, WORKED_RULES, table_factors

T = TypeVar("T")

_FEWEST_FOR_A_RANGE = 3
_SLACK = Fraction(1, 10)
"""How far past the least and greatest answers a decoy may go, as a share of the gap between."""


class Look(NamedTuple):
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


def looks_of(answers: Iterable[Quantity]) -> dict[tuple[str, str], Look]:
    by_unit: dict[tuple[str, str], list[Numeral]] = {}
    for answer in answers:
        by_unit.setdefault(unit_of(answer), []).append(answer.numeral)
    return {unit: _look(numerals) for unit, numerals in by_unit.items()}


def look_of_scale(answers: Sequence[Quantity]) -> Look | None:
    """For a slip of the decimal point: any unit's form, and ten times beyond the whole list."""
    if not answers:
        return None
    look = _look([answer.numeral for answer in answers])
    most = 10 * max(abs(answer.numeral.value) for answer in answers)
    return look._replace(least=-most if look.least < 0 else Fraction(0), most=most)


def _look(numerals: Sequence[Numeral]) -> Look:
    least, most = _range({numeral.value for numeral in numerals})
    forms = {numeral.style.form for numeral in numerals}
    return Look(
        least,
        most,
        places=max(numeral.style.places for numeral in numerals),
        has_wholes=any(numeral.step == 1 for numeral in numerals),
        has_fractions=forms != {"decimal"},
        has_top_heavy=any(style.form == "fraction" and abs(value) > 1 for value, style in numerals),
    )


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


def likeliest_first(case: Case, slips: Sequence[Slip]) -> list[Slip]:
    """Worked slips lead, except that a table fact's would always stand two on each side of it."""
    if table_factors(case) or (case.fact and case.fact.sign == "÷" and case.value in TABLES):
        return _unpredictably_ordered(case, slips)
    worked = [slip for slip in slips if slip.rule in WORKED_RULES]
    others = [slip for slip in slips if slip.rule not in WORKED_RULES]
    return _unpredictably_ordered(case, worked) + _unpredictably_ordered(case, others)


def _unpredictably_ordered(case: Case, slips: Sequence[Slip]) -> list[Slip]:
    """Likeliest first on each side of the answer, with the two sides taking irregular turns.

    A side is drawn in proportion to one more than the turns it has had (Pólya's urn). While both
    sides last, the answer is then as likely to hold any place among the first few decoys.
    The draws come from the row's own text, so a row's order is the same in every puzzle.
    """
    if table_factors(case):
        # Otherwise the answer would often be the only number there that is in the tables.
        slips = sorted(slips, key=lambda slip: not _is_from_the_tables(slip))
    below = deque(slip for slip in slips if slip.numeral.value < case.value)
    above = deque(slip for slip in slips if slip.numeral.value > case.value)
    seed = f"{case.question}\n{case.value}".encode(errors="replace")
    ordered: list[Slip] = []
    lower = 0
    for turn, draw in enumerate(hashlib.shake_128(seed).digest(len(slips))):
        wants_lower = draw * (turn + 2) < 256 * (lower + 1)
        sides = [side for side in ((below, above) if wants_lower else (above, below)) if side]
        if turn == 0:
            # A riddle takes only the first, which should be a worked slip if there is one.
            sides.sort(key=lambda side: side[0].rule not in WORKED_RULES)
        lower += sides[0] is below
        ordered.append(sides[0].popleft())
    return ordered


def _is_from_the_tables(slip: Slip) -> bool:
    return slip.rule in WORKED_RULES or abs(slip.numeral.value) in TABLE_NUMBERS
