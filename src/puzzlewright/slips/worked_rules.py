"""A question -> the answers that come of working it in a mistaken way."""

from collections.abc import Iterator
from fractions import Fraction

from puzzlewright.maths.numerals import Numeral
from puzzlewright.slips.case import Case, Rule

_TABLES = range(1, 13)
TABLE_NUMBERS = frozenset(first * second for first in _TABLES[1:] for second in _TABLES[1:])


def table_factors(case: Case) -> tuple[Fraction, Fraction] | None:
    """The two numbers of a question from the times tables, which may be negative."""
    fact = case.fact
    if fact and fact.sign == "×" and abs(fact.first) in _TABLES and abs(fact.second) in _TABLES:
        return fact.first, fact.second
    return None


def _table_neighbour(case: Case) -> Iterator[Numeral]:
    """6 × 7 -> 6 × 6, 6 × 8, 5 × 7, 7 × 7."""
    if not (factors := table_factors(case)):
        return
    for kept, changed in (factors, factors[::-1]):
        for neighbour in (changed - 1, changed + 1):
            if neighbour:
                yield case.like_answer(kept * neighbour)


WORKED_RULES: dict[str, Rule] = {
    "table-neighbour": _table_neighbour,
}
