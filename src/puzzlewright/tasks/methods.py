"""A sum -> the values that come of a written method gone wrong. Several kinds work sums."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import zip_longest
from typing import NamedTuple

from puzzlewright.maths import tree
from puzzlewright.maths.numerals import Numeral, Style, places_in
from puzzlewright.maths.tree import MINUS, Node, Operation, is_plain_number, top_and_bottom
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.task import Slip

TABLES = range(1, 13)
_LEVELS = ("+", MINUS, "×", "÷")
_TEN = Fraction(10)
_TENS = range(20, 1000, 10)


class Fact(NamedTuple):
    """A sum that is just `a op b`. `sign` is one of + − × ÷ ^."""

    first: Fraction
    sign: str
    second: Fraction
    node: Operation

    @property
    def is_in_the_tables(self) -> bool:
        return self.sign == "×" and abs(self.first) in TABLES and abs(self.second) in TABLES

    @property
    def fractions(self) -> list[tuple[Fraction, Fraction]]:
        """The top and bottom of each side that is written as a fraction."""
        return list(filter(None, map(top_and_bottom, (self.node.left, self.node.right))))


def fact_of(node: Node) -> Fact | None:
    top = tree.unbracketed(node)
    if not isinstance(top, Operation) or not all(map(is_plain_number, (top.left, top.right))):
        return None
    first, second = value_of(top.left), value_of(top.right)
    if first is None or second is None:
        return None
    return Fact(first, tree.AS_OPERATOR.get(top.sign, top.sign), second, top)


def slips_in_methods(node: Node, value: Fraction, simplifies: bool = False) -> Iterator[Slip]:
    if simplifies and (parts := top_and_bottom(node)):
        yield Slip("only-top-scaled", value.numerator / parts[1])  # 8/12 -> 2/12
        yield Slip("only-bottom-scaled", parts[0] / value.denominator)
    elif not (fact := fact_of(node)):
        yield from _in_the_wrong_order(node)
    else:
        yield from _in_the_tables(fact, value)
        is_decimal = all(it.numeral.style.form == "decimal" for it in tree.numbers_in(node))
        if is_decimal and not fact.fractions and min(fact.first, fact.second) > 0:
            yield from _in_columns(fact, value)
            yield from _digit_by_digit(fact, value)
        else:
            yield from _with_fractions(fact, value)
        yield from _with_powers(fact, value)
        yield Slip("wrong-operation", _wrong_operation(fact))


def _in_the_tables(fact: Fact, value: Fraction) -> Iterator[Slip]:
    """6 × 7 -> 6 × 6, 6 × 8, 5 × 7, 7 × 7. 42 ÷ 7 -> 5 and 7."""
    neighbours: list[Fraction] = []
    if fact.is_in_the_tables:
        pairs = (fact.first, fact.second), (fact.second, fact.first)
        neighbours = [kept * (changed + step) for kept, changed in pairs for step in (-1, 1)]
    elif fact.sign == "÷" and fact.second in TABLES and value in TABLES:
        neighbours = [value - 1, value + 1]
    return (Slip("table-neighbour", it) for it in neighbours if it)


def _in_columns(fact: Fact, value: Fraction) -> Iterator[Slip]:
    first, second = places_in(fact.first), places_in(fact.second)
    if first is None or second is None:
        return
    places = max(first, second)
    top, bottom = (str(number * 10**places)[::-1] for number in (fact.first, fact.second))
    digits = enumerate(zip_longest(top, bottom, fillvalue="0"))
    columns = [(_TEN ** (at - places), int(upper), int(lower)) for at, (upper, lower) in digits]
    if fact.sign == "+":  # 47 + 38 -> 75
        carries = (worth for worth, upper, lower in columns[:-1] if upper + lower > 9)
        yield from (Slip("lost-carry", value - 10 * worth) for worth in carries)
    if fact.sign == "×":  # 47 × 6 -> 242
        for long, digit in ((fact.first, fact.second), (fact.second, fact.first)):
            whole = long * 10**places
            if digit in range(2, 10) and whole > TABLES[-1] and whole % 10 * digit > 9:
                yield Slip("lost-carry", value - whole % 10 * digit // 10 * _TEN ** (1 - places))
    if fact.sign == MINUS and value >= 0:  # 52 − 38 -> 26 and 24
        exchanges = [worth for worth, upper, lower in columns if upper < lower]
        if len(exchanges) > 1 and fact.first == 10 * exchanges[-1]:  # 100 − 37 -> 73
            yield Slip("each-column-to-ten", value + 10 * sum(exchanges[:-1]))
        gaps = (worth * abs(upper - lower) for worth, upper, lower in columns)
        if fact.first not in (10 * it for it in exchanges):
            yield Slip("smaller-from-larger", sum(gaps, Fraction(0)))
        kept = (worth for worth in exchanges if 10 * worth != fact.first)
        yield from (Slip("lost-exchange", value + 10 * worth) for worth in kept)
    if fact.sign in ("+", MINUS) and (worth := _one_digit(fact)):  # 2950 + 100 -> 3950
        yield Slip("wrong-column", value + (9 if fact.sign == "+" else -9) * worth)
    if fact.sign == "+" and first == second > 0 and fact.first % 1 + fact.second % 1 >= 1:
        parts = fact.first % 1 + fact.second % 1  # 0.8 + 0.5 -> 0.13
        yield Slip("each-side-of-point", value - parts + parts / 10)
    if fact.sign in ("+", MINUS) and first != second:  # 3.4 + 1.25 -> 1.59
        left, right = fact.first * 10**first, fact.second * 10**second
        lined_up = left + right if fact.sign == "+" else abs(left - right)
        yield Slip("points-misaligned", lined_up / 10**places)
    if fact.sign in ("×", "÷") and (places or value % 1):  # 0.2 × 0.3 -> 0.6
        # Only the divisor's point is moved the wrong way, and only a product's left out.
        far = -2 * second if fact.sign == "÷" else first + second
        shifts = dict.fromkeys((1, -1, far if abs(far) == 2 else 1))
        yield from (Slip("point-miscounted", value * _TEN**shift) for shift in shifts)


def _one_digit(fact: Fact) -> Fraction | None:
    """The 100 of 2950 + 100 or 100 + 2950, if there is a column beyond it to change instead."""
    small, large = sorted((fact.first, fact.second))
    is_a_place = small >= 10 and str(small).rstrip("0") == "1" and large >= 10 * small
    return small if is_a_place and (fact.sign == "+" or small == fact.second) else None


def _digit_by_digit(fact: Fact, value: Fraction) -> Iterator[Slip]:
    first, sign, second, _ = fact
    long, digit = (second, first) if sign == "×" and first in range(2, 10) else (first, second)
    factors = (first if sign == "×" else value, second)
    if sign in ("×", "÷") and value % 10 == 0 and any(it in _TENS for it in factors):
        yield from (Slip("zeros-miscounted", it) for it in (value / 10, value * 10))
    if digit not in range(2, 10):
        return
    if sign == "×" and long > 1 and (part := long * 10 % 10) in range(1, 10) and part * digit > 9:
        yield Slip("each-side-of-point", long // 1 * digit + part * digit / 100)  # 2.4 × 3 -> 6.12
    if sign == "×" and long in range(13, 100):  # 23 × 4 -> 83
        yield Slip("one-digit-only", value - long % 10 * (digit - 1))
    if sign == "÷" and long % 1 == 0 and value % 1:  # 27 ÷ 4 -> 6.3
        yield Slip("remainder-as-decimal", value // 1 + long % digit / 10)
    elif sign == "÷" and long % 1 == 0 and value > TABLES[-1]:
        apart = Fraction("".join(str(int(it) // digit) for it in str(long)))
        if apart == value:  # 69 ÷ 3 -> 29
            yield Slip("one-digit-only", value - value % 10 + long % 10)
        elif 2 * apart > value:  # 75 ÷ 3 -> 21
            yield Slip("remainder-dropped", apart)
        if "0" in str(value).rstrip("0"):  # 618 ÷ 6 -> 13
            yield Slip("zero-left-out", Fraction(str(value).replace("0", "")))


def _with_powers(fact: Fact, value: Fraction) -> Iterator[Slip]:
    base, sign, index, _ = fact
    if sign != "^" or not base or not index or max(abs(base), abs(index)) > 1000:
        return
    if index % 1:  # 27^(2/3) -> 18 and 3
        yield Slip("power-as-product", base * index)
        root = value_of(tree.Root(index.denominator, fact.node.left))
        yield from [Slip("step-short", root)] if root else []
        return
    if index < 0:  # 2^−3 -> 1/6
        yield Slip("power-as-product", -1 / (base * index))
    if index != 2:  # 2^5 -> 64, 16 and 25
        yield from (Slip("power-miscounted", it) for it in (value * base, value / base))
    if base in range(2, 6) and index in range(3, 7):
        yield Slip("base-and-index-swapped", index ** int(base))
    if index == 2 and base in range(2, 21):  # 7^2 -> 36 and 64
        yield from (Slip("table-neighbour", (base + step) ** 2) for step in (-1, 1))


def _with_fractions(fact: Fact, value: Fraction) -> Iterator[Slip]:
    first, sign, second, _ = fact
    if sign == "×" and second % 1 and not first % 1:
        first, second = second, first
    if sign == "×" and first % 1 and abs(second) in TABLES[1:]:  # 2/7 × 3 -> 6/21 and 2/21
        yield Slip("top-and-bottom-multiplied", first if second > 0 else -first)
        yield Slip("only-bottom-scaled", first / second)
    if (
        sign in ("×", "÷") and first > 1 and first % 1 and second in TABLES[1:]
    ):  # 1 2/3 × 2 -> 2 2/3
        whole = first // 1 * second if sign == "×" else first // 1 / second
        yield from [Slip("fraction-left-alone", whole + first % 1)] * (whole % 1 == 0)
    if sign == "×" and first > 1 and first % 1:  # 2 1/2 × 1/3 -> 2 1/6
        yield Slip("whole-not-multiplied", first // 1 + first % 1 * second)
    if sign == MINUS and first > second > 0 and first % 1 < second % 1:  # 2 1/4 − 3/4 -> 2 1/2
        yield Slip("smaller-from-larger", first // 1 - second // 1 + second % 1 - first % 1)
        yield Slip("lost-exchange", value + 1)
    if fact.sign == "÷" and (fact.first % 1 or fact.second % 1) and value:
        yield Slip("not-inverted", fact.first * fact.second)  # 2/3 ÷ 1/4 -> 1/6 and 3/8
        yield Slip("wrong-one-inverted", 1 / value)
    if fact.sign == "×" and len(fact.fractions) == 2 and fact.second:  # 2/3 × 1/4 -> 8/3
        yield Slip("cross-multiplied", fact.first / fact.second)
    if fact.sign in ("+", MINUS) and len(fact.fractions) == 2:
        (top, bottom), (other_top, other_bottom) = fact.fractions
        if bottom != other_bottom:  # 1/2 + 1/8 -> 5/2 and 2/8
            common = math.lcm(int(bottom), int(other_bottom))
            yield Slip("only-top-scaled", value * common / min(bottom, other_bottom))
            tops = top + other_top if fact.sign == "+" else top - other_top
            yield Slip("only-bottom-scaled", abs(tops) / common)


def _wrong_operation(fact: Fact) -> Fraction | Numeral:
    """For fractions, adding straight across: 1/2 + 1/4 -> 2/6, and 1 1/2 + 2 1/4 -> 3 2/6."""
    parts = [_in_parts(side) for side in (fact.node.left, fact.node.right)]
    if fact.sign in ("+", MINUS, "×") and parts[0] and parts[1]:
        way = -1 if fact.sign == MINUS else 1
        whole, top, bottom = (one + way * two for one, two in zip(parts[0], parts[1], strict=True))
        if whole > 0 and fact.sign != "×" and 0 < top * bottom < bottom**2:
            return Numeral(whole + top / bottom, Style("mixed", bottom=int(abs(bottom))))
        if bottom and len(fact.fractions) == 2:
            return Numeral(top / abs(bottom), Style("fraction", bottom=int(abs(bottom))))
    return fact.first + fact.second if fact.sign in ("×", MINUS) else fact.first * fact.second


def _in_parts(node: Node) -> tuple[Fraction, Fraction, Fraction] | None:
    """The whole number, the top and the bottom, as they are written."""
    if isinstance(node, tree.Number) and node.numeral.style.form == "mixed":
        whole, part = divmod(node.numeral.value, 1)
        return Fraction(whole), part / node.numeral.step, 1 / node.numeral.step
    return (Fraction(0), *parts) if (parts := top_and_bottom(node)) else None


def _in_the_wrong_order(node: Node) -> Iterator[Slip]:
    """2 + 3 × 4 -> 20. (2 + 3) × 4 -> 14. 10 − 4 + 3 -> 3."""
    yield from _grouped("left-to-right", *_chain(node, opens=False))
    yield from _grouped("brackets-ignored", *_chain(node, opens=True), "×÷")
    yield from _grouped("strict-order", *_chain(node, opens=False), "×", "÷", "+")
    yield from _grouped("adding-first", *_chain(node, opens=False), "+" + MINUS)


def _chain(node: Node, opens: bool) -> tuple[list[Node], list[str]]:
    """The operands of a sum as they stand along the line, and the signs between them."""
    if opens and isinstance(node, tree.Bracketed) and not is_plain_number(node):
        return _chain(node.body, opens)
    if not isinstance(node, Operation) or node.sign not in _LEVELS:
        return [node], []
    (first, before), (second, after) = _chain(node.left, opens), _chain(node.right, opens)
    return first + second, [*before, node.sign, *after]


def _grouped(rule: str, operands: list[Node], signs: list[str], *first: str) -> Iterator[Slip]:
    """The value with these groups of signs taken in turn, and the rest from the left."""
    for group in first:
        while places := [at for at, sign in enumerate(signs) if sign in group]:
            at = places[0]
            operands[at : at + 2] = [Operation(operands[at], signs.pop(at), operands[at + 1])]
    rest = zip(signs, operands[1:], strict=True)
    value = value_of(reduce(lambda left, step: Operation(left, *step), rest, operands[0]))
    if value is not None:
        yield Slip(rule, value)
