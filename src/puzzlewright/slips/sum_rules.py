"""A sum -> the values that come of a mistaken method."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import zip_longest
from typing import NamedTuple

from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.numerals import places_in
from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.sums import Sum
from puzzlewright.maths.tree import Bracketed, Node, Operation, is_plain_number
from puzzlewright.slips.case import Case, Fact, Method, top_and_bottom

_LEVELS = {"+": 0, MINUS: 0, "×": 1, "÷": 1}
_TEN = Fraction(10)
_LARGEST_TABLE = 12


def _decimals(case: Case, *signs: str) -> tuple[Fact, int, int] | None:
    """A fact on two positive numbers that are not fractions, and the places in each."""
    fact = case.fact
    if not fact or fact.sign not in signs or min(fact.first, fact.second) <= 0:
        return None
    if not case.asked or any(each.numeral.style.form != "decimal" for each in case.asked.numbers):
        return None
    first, second = places_in(fact.first), places_in(fact.second)
    if first is None or second is None or top_and_bottom(fact.tree.left):
        return None
    return None if top_and_bottom(fact.tree.right) else (fact, first, second)


def _columns(case: Case, sign: str) -> list[tuple[Fraction, int, int]]:
    """The worth of each column from the right, and its two digits."""
    if not (found := _decimals(case, sign)) or (sign == MINUS and case.value < 0):
        return []
    fact, places = found[0], max(found[1:])
    top, bottom = (str(number * 10**places)[::-1] for number in (fact.first, fact.second))
    pairs = enumerate(zip_longest(top, bottom, fillvalue="0"))
    return [(_TEN ** (at - places), int(upper), int(lower)) for at, (upper, lower) in pairs]


def _lost_carry(case: Case) -> Iterator[Fraction]:
    """47 + 38 -> 75, and 47 × 6 -> 242."""
    for worth, upper, lower in _columns(case, "+")[:-1]:
        if upper + lower > 9:
            yield case.value - 10 * worth
    if found := _decimals(case, "×"):
        fact, places = found[0], max(found[1:])
        for long, digit in ((fact.first, fact.second), (fact.second, fact.first)):
            whole = long * 10**places
            if digit in range(2, 10) and whole > _LARGEST_TABLE and whole % 10 * digit > 9:
                yield case.value - whole % 10 * digit // 10 * _TEN ** (1 - places)


def _smaller_from_larger(case: Case) -> Iterator[Fraction]:
    """52 − 38 -> 26."""
    if columns := _columns(case, MINUS):
        yield sum((worth * abs(upper - lower) for worth, upper, lower in columns), Fraction(0))


def _lost_exchange(case: Case) -> Iterator[Fraction]:
    """52 − 38 -> 24."""
    for worth, upper, lower in _columns(case, MINUS):
        if upper < lower:
            yield case.value + 10 * worth


def _points_misaligned(case: Case) -> Iterator[Fraction]:
    """3.4 + 1.25 -> 1.59."""
    if (found := _decimals(case, "+", MINUS)) and found[1] != found[2]:
        fact, first, second = found
        left, right = fact.first * 10**first, fact.second * 10**second
        digits = left + right if fact.sign == "+" else abs(left - right)
        yield digits / 10 ** max(first, second)


def _point_miscounted(case: Case) -> Iterator[Fraction]:
    """0.2 × 0.3 -> 0.6."""
    found = _decimals(case, "×", "÷")
    if found and (found[1] or found[2] or case.value % 1):
        yield from (case.value * _TEN**shift for shift in (1, -1, 2, -2))


def _chain(node: Node, opens: bool) -> tuple[list[Node], list[str]]:
    """The operands of a sum as they stand along the line, and the signs between them."""
    if opens and isinstance(node, Bracketed) and not is_plain_number(node):
        return _chain(node.body, opens)
    if not isinstance(node, Operation) or node.sign not in _LEVELS:
        return [node], []
    (first, before), (second, after) = _chain(node.left, opens), _chain(node.right, opens)
    return first + second, [*before, node.sign, *after]


def _grouped(operands: list[Node], signs: list[str], *first: tuple[str, ...]) -> Iterator[Fraction]:
    """The value with these groups of signs taken in turn, and the rest from the left."""
    operands, signs = list(operands), list(signs)
    for group in first:
        while places := [at for at, sign in enumerate(signs) if sign in group]:
            at = places[0]
            operands[at : at + 2] = [Operation(operands[at], signs.pop(at), operands[at + 1])]
    rest = zip(signs, operands[1:], strict=True)
    tree = reduce(lambda left, step: Operation(left, *step), rest, operands[0])
    if (value := value_of(tree)) is not None:
        yield value


def _compound(case: Case) -> Sum | None:
    return case.asked if case.asked and not case.fact and not case.asked.wording else None


def _left_to_right(case: Case) -> Iterator[Fraction]:
    """2 + 3 × 4 -> 20."""
    if asked := _compound(case):
        yield from _grouped(*_chain(asked.tree, opens=False))


def _brackets_ignored(case: Case) -> Iterator[Fraction]:
    """(2 + 3) × 4 -> 14."""
    if asked := _compound(case):
        yield from _grouped(*_chain(asked.tree, opens=True), ("×", "÷"))


def _strict_order(case: Case) -> Iterator[Fraction]:
    """10 − 4 + 3 -> 3, and 24 ÷ 4 × 2 -> 3."""
    if asked := _compound(case):
        yield from _grouped(*_chain(asked.tree, opens=False), ("×",), ("÷",), ("+",))


def _not_inverted(case: Case) -> Iterator[Fraction]:
    """2/3 ÷ 1/4 -> 1/6."""
    fact = case.fact
    if (
        fact
        and fact.sign == "÷"
        and not _decimals(case, "÷")
        and (fact.first % 1 or fact.second % 1)
    ):
        yield fact.first * fact.second


def _wrong_one_inverted(case: Case) -> Iterator[Fraction]:
    """2/3 ÷ 1/4 -> 3/8."""
    if any(_not_inverted(case)):
        yield 1 / case.value if case.value else case.value


class _Unlike(NamedTuple):
    """Two fractions with different bottoms, one added to or taken from the other."""

    tops: Fraction
    """Their sum or difference, as they stand."""
    least_bottom: Fraction
    common_bottom: int


def _unlike_fractions(case: Case) -> _Unlike | None:
    if not (fact := case.fact) or fact.sign not in ("+", MINUS):
        return None
    left, right = top_and_bottom(fact.tree.left), top_and_bottom(fact.tree.right)
    if not left or not right or left[1] == right[1]:
        return None
    top = right[0] if fact.sign == "+" else -right[0]
    return _Unlike(left[0] + top, min(left[1], right[1]), math.lcm(int(left[1]), int(right[1])))


def _to_simplify(case: Case) -> tuple[Fraction, Fraction] | None:
    return top_and_bottom(case.asked.tree) if case.asked and case.asked.simplifies else None


def _only_top_scaled(case: Case) -> Iterator[Fraction]:
    """Simplify 8/12 -> 2/12, and 1/2 + 1/8 -> 5/2."""
    if parts := _to_simplify(case):
        yield case.value.numerator / parts[1]
    if unlike := _unlike_fractions(case):
        yield case.value * unlike.common_bottom / unlike.least_bottom


def _only_bottom_scaled(case: Case) -> Iterator[Fraction]:
    """Simplify 8/12 -> 8/3, and 1/2 + 1/8 -> 2/8."""
    if parts := _to_simplify(case):
        yield parts[0] / case.value.denominator
    if unlike := _unlike_fractions(case):
        yield abs(unlike.tops) / unlike.common_bottom


def _part_only(case: Case) -> Iterator[Fraction]:
    """3/4 of 20 -> 5, and Increase 80 by 10% -> 8."""
    if not (asked := case.asked) or not isinstance(asked.tree, Operation):
        return
    if asked.wording == "change":
        yield from filter(None, [value_of(asked.tree.right)])
    elif asked.wording == "part" and (share := value_of(asked.tree.left)):
        yield asked.value / share.numerator


SUM_RULES: dict[str, Method] = {
    "lost-carry": _lost_carry,
    "smaller-from-larger": _smaller_from_larger,
    "lost-exchange": _lost_exchange,
    "points-misaligned": _points_misaligned,
    "point-miscounted": _point_miscounted,
    "left-to-right": _left_to_right,
    "brackets-ignored": _brackets_ignored,
    "strict-order": _strict_order,
    "not-inverted": _not_inverted,
    "wrong-one-inverted": _wrong_one_inverted,
    "only-top-scaled": _only_top_scaled,
    "only-bottom-scaled": _only_bottom_scaled,
    "part-only": _part_only,
}
