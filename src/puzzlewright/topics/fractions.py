"""Fractions. Answers are in lowest terms, and mixed numbers when they are more than 1."""

from fractions import Fraction
from math import gcd, lcm

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import FRACTION, WAYS, fraction


def _proper(*bottoms: int) -> tuple[Fraction, ...]:
    return tuple(
        Fraction(top, bottom)
        for bottom in bottoms
        for top in range(1, bottom)
        if gcd(top, bottom) == 1
    )


_SIMPLE = _proper(2, 3, 4, 5)
_COMMON = _proper(2, 3, 4, 5, 6, 8, 10, 12)
_MIXED = tuple(whole + part for whole in (1, 2, 3) for part in _SIMPLE)
_UNITS = tuple(Fraction(1, bottom) for bottom in (2, 3, 4, 5, 10))
_NOT_UNITS = tuple(part for part in _proper(3, 4, 5, 6, 7, 8, 10) if part.numerator > 1)


def _of_amount(part: Fraction, share: int) -> Item:
    top, bottom = part.numerator, part.denominator
    amount = share * bottom
    slips = (share, amount - share * top, amount / part if top > 1 else amount - bottom)
    return Item(f"{fraction(part)} of {amount}", share * top, slips, step=top)


def _whole_from_part(part: Fraction, share: int) -> Item:
    top, bottom = part.numerator, part.denominator
    slips = (share * top * part, share * top * bottom, share * (bottom + top), share)
    return Item(f"{fraction(part)} of __ = {share * top}", share * bottom, slips, step=bottom)


def _same_bottom(first: int, sign: str, second: int, bottom: int) -> Item | None:
    """The answer needs no cancelling."""
    top = first + second if sign == "+" else first - second
    if max(first, second, top) >= bottom or gcd(top, bottom) > 1:
        return None
    other = first - second if sign == "+" else first + second
    slips = [Fraction(top, 2 * bottom)] if sign == "+" else []
    slips += [Fraction(other, bottom)] if other < bottom else []
    question = f"{first}/{bottom} {sign} {second}/{bottom}"
    return Item(question, Fraction(top, bottom), slips, FRACTION)


def _equivalent(part: Fraction, scale: int) -> Item:
    top, bottom = part.numerator, part.denominator
    slips = (top + bottom * scale - bottom, scale, top)
    return Item(f"{fraction(part)} = __/{bottom * scale}", top * scale, slips, step=top)


def _simplify(part: Fraction, scale: int) -> Item:
    top, bottom = part.numerator, part.denominator
    slips = (Fraction(top, bottom * scale), Fraction(top, scale) if top < scale else part)
    return Item(f"Simplify {top * scale}/{bottom * scale}", part, slips, FRACTION)


def _sum(first: Fraction, sign: str, second: Fraction, related: bool) -> Item | None:
    """In `related` fractions one bottom number is a multiple of the other."""
    bottoms = (first.denominator, second.denominator)
    common, way = lcm(*bottoms), WAYS[sign]
    if bottoms[0] == bottoms[1] or (common in bottoms) != related or common > 30:
        return None
    wholes = first // 1 + way * (second // 1)
    tops = (first % 1).numerator + way * (second % 1).numerator
    value = first + way * second
    slips = [
        wholes + Fraction(tops, bottoms[0] + way * bottoms[1]),
        wholes + Fraction(tops, common),
        *([wholes + abs(first % 1 + way * (second % 1)), value + 1, value - 1] * (first > 1)),
        first - way * second,
    ]
    question = f"{fraction(first)} {sign} {fraction(second)}"
    return Item(question, value, slips, FRACTION, Fraction(1, common))


def _product(first: Fraction, second: Fraction) -> Item | None:
    slips = [first / second, second / first, first + second]
    if first > 1:
        slips = [first // 1 + first % 1 * second, first % 1 * second, *slips]
    value = first * second
    item = Item(f"{fraction(first)} × {fraction(second)}", value, slips, FRACTION)
    return item if value.denominator <= 30 else None


def _times_whole(part: Fraction, times: int) -> Item:
    slips = (part, times + part, part / times, Fraction(part.numerator + times, part.denominator))
    return Item(f"{fraction(part)} × {times}", part * times, slips, FRACTION)


def _quotient(first: Fraction, second: Fraction) -> Item | None:
    value = first / second
    slips = (first * second, second / first, 1 / (first * second))
    item = Item(f"{fraction(first)} ÷ {fraction(second)}", value, slips, FRACTION)
    return item if value.denominator <= 20 else None


FRACTIONS = Topic(
    "fractions",
    "Fractions",
    {
        "medium": "Simplifying, fractions of amounts, and related denominators: 1/2 + 3/8",
        "easy": "Unit fractions of amounts, and the same denominator: 2/7 + 3/7",
        "hard": "All four operations, with mixed numbers: 2 1/3 − 3/4",
    },
    at_level(
        easy=(
            Form(_of_amount, _UNITS, range(2, 13)),
            Form(_same_bottom, range(1, 8), "+", range(1, 6), range(4, 13)),
            Form(_same_bottom, range(2, 12), "−", range(1, 6), range(4, 13)),
        ),
        medium=(
            Form(_of_amount, _NOT_UNITS, range(3, 13)),
            Form(_equivalent, _NOT_UNITS, range(2, 7)),
            Form(_simplify, _proper(3, 4, 5, 6, 7, 8, 9, 10), range(2, 7)),
            Form(_sum, _COMMON, "+", _COMMON, [True]),
            Form(_sum, _COMMON, "−", _COMMON, [True]),
            Form(_times_whole, _proper(3, 4, 5, 7, 8), range(2, 7)),
        ),
        hard=(
            Form(_sum, _COMMON, "+−", _COMMON, [False]),
            Form(_sum, _MIXED, "+−", _SIMPLE + _MIXED[:9], [False], turns=2),
            Form(_product, _NOT_UNITS + _MIXED[:9], _NOT_UNITS),
            Form(_quotient, _NOT_UNITS + _MIXED[:9], _SIMPLE),
            Form(_whole_from_part, _NOT_UNITS, range(3, 13)),
        ),
    ),
)
