"""A question -> the answers that come of working it in a mistaken way."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import islice

from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.linear import solution
from puzzlewright.maths.numerals import Numeral, Style, restyled
from puzzlewright.slips.case import Case, Method, Rule
from puzzlewright.slips.equation_rules import EQUATION_RULES
from puzzlewright.slips.measure_rules import MEASURE_RULES
from puzzlewright.slips.misreadings import MISREADINGS, Misreading, misread
from puzzlewright.slips.sum_rules import SUM_RULES

TABLES = range(1, 13)
TABLE_NUMBERS = frozenset(first * second for first in TABLES[1:] for second in TABLES[1:])
_MOST_OF_A_KIND = 4
_MOST_BITS = 100


def table_factors(case: Case) -> tuple[Fraction, Fraction] | None:
    """The two numbers of a question from the times tables, which may be negative."""
    fact = case.fact
    if fact and fact.sign == "×" and abs(fact.first) in TABLES and abs(fact.second) in TABLES:
        return fact.first, fact.second
    return None


def _table_neighbour(case: Case) -> Iterator[Fraction]:
    """6 × 7 -> 6 × 6, 6 × 8, 5 × 7, 7 × 7. 42 ÷ 7 -> 5 and 7."""
    if factors := table_factors(case):
        for kept, changed in (factors, factors[::-1]):
            yield from (kept * neighbour for neighbour in (changed - 1, changed + 1) if neighbour)
    elif (fact := case.fact) and fact.sign == "÷" and fact.second in TABLES:
        neighbours = (case.value - 1, case.value + 1) if case.value in TABLES else ()
        yield from filter(None, neighbours)


def _misread(misreading: Misreading, case: Case) -> Iterator[Fraction]:
    values: list[Fraction | None] = []
    if case.asked:
        values += map(value_of, misread(case.asked.tree, misreading))
    elif asked := case.equation:
        left, right, unknown = asked.left, asked.right, asked.unknown
        values += (solution(each, right, unknown) for each in misread(left, misreading))
        values += (solution(left, each, unknown) for each in misread(right, misreading))
    return (value for value in values if value is not None)


def _as_answers(method: Method, case: Case) -> Iterator[Numeral]:
    """Fractions are cancelled down, as the pupil would have done."""
    style = case.answer.numeral.style
    for value in islice(method(case), _MOST_OF_A_KIND):
        is_small = (value.numerator * value.denominator).bit_length() <= _MOST_BITS
        if is_small and (value >= 0 or case.answer.takes_a_sign):
            if style.form == "decimal":
                yield case.like_answer(value)
            else:
                yield restyled(value, Style(style.form) if value.denominator > 1 else Style())


def _as_rules(methods: dict[str, Method]) -> dict[str, Rule]:
    return {name: partial(_as_answers, method) for name, method in methods.items()}


_FOR_FACTS = _as_rules({"table-neighbour": _table_neighbour})
_MISREAD = _as_rules({name: partial(_misread, each) for name, each in MISREADINGS.items()})
_FOR_SUMS = _FOR_FACTS | _as_rules(SUM_RULES) | _MISREAD
_FOR_EQUATIONS = _as_rules(EQUATION_RULES) | _MISREAD
_FOR_MEASURES = _as_rules(MEASURE_RULES)
WORKED_RULES: dict[str, Rule] = _FOR_SUMS | _FOR_EQUATIONS | _FOR_MEASURES

SCALE_RULES = frozenset({"point-miscounted", "points-misaligned", "wrong-factor"})
"""These change an answer's size, so they are believable well outside its unit's range."""


def rules_for(case: Case) -> dict[str, Rule]:
    """Only those that could apply, so that the commonest lists pay for few."""
    if case.asked:
        factors = table_factors(case)
        return _FOR_FACTS if factors and min(factors) > 0 else _FOR_SUMS
    return _FOR_EQUATIONS if case.equation else _FOR_MEASURES
