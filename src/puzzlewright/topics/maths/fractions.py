"""Fractions. Answers are in lowest terms, and mixed numbers when they are more than 1."""

from fractions import Fraction
from functools import partial
from math import gcd, lcm

from puzzlewright.topics.model import FRACTION, Form, Topic, at_level


def _proper(*bottoms: int) -> list[Fraction]:
    return [Fraction(top, it) for it in bottoms for top in range(1, it) if gcd(top, it) == 1]


_SIMPLE, _COMMON = _proper(2, 3, 4, 5), _proper(2, 3, 4, 5, 6, 8, 10, 12)
_MIXED = [whole + part for whole in (1, 2, 3) for part in _SIMPLE]
_UNITS = [Fraction(1, bottom) for bottom in (2, 3, 4, 5, 10)]
_NOT_UNITS = [part for part in _proper(3, 4, 5, 6, 7, 8, 10) if part.numerator > 1]


def _of(part: Fraction, share: int) -> str:
    return f"{part} of {share * part.denominator}"


def _simplify(part: Fraction, scale: int) -> str:
    return f"Simplify {part.numerator * scale}/{part.denominator * scale}"


def _same_bottom(first: int, sign: str, second: int, bottom: int) -> str | None:
    """The answer needs no cancelling."""
    top = first + second if sign == "+" else first - second
    is_tidy = max(first, second, top) < bottom and gcd(top, bottom) == 1
    return f"{first}/{bottom} {sign} {second}/{bottom}" if is_tidy else None


def _mixed(first: Fraction, sign: str, second: Fraction) -> str:
    left, right = (f"{it // 1} {it % 1}".removeprefix("0 ") for it in (first, second))
    return f"{left} {sign} {right}"


def _related(first: Fraction, _: str, second: Fraction) -> bool:
    least, most = sorted((first.denominator, second.denominator))
    return least < most and most % least == 0


def _unrelated(first: Fraction, _: str, second: Fraction) -> bool:
    bottoms = first.denominator, second.denominator
    return max(bottoms) < lcm(*bottoms) <= 30


def _is_tidy(first: Fraction, sign: str, second: Fraction) -> bool:
    return (first * second).denominator <= 30 if sign == "×" else (first / second).denominator <= 20


_Sum = partial(Form, _mixed, answers=FRACTION)


TOPIC = Topic(
    "fractions",
    "Fractions",
    {
        "medium": "Simplifying, fractions of amounts, and related denominators: 1/2 + 3/8",
        "easy": "Unit fractions of amounts, and the same denominator: 2/7 + 3/7",
        "hard": "All four operations, with mixed numbers: 2 1/3 − 3/4",
    },
    at_level(
        easy=(
            Form(_of, _UNITS, range(2, 13)),
            Form(_same_bottom, range(1, 8), "+", range(1, 6), range(4, 13), answers=FRACTION),
            Form(_same_bottom, range(2, 12), "−", range(1, 6), range(4, 13), answers=FRACTION),
        ),
        medium=(
            Form(_of, _NOT_UNITS, range(3, 13)),
            Form(lambda a, b: f"{a} = __/{a.denominator * b}", _NOT_UNITS, range(2, 7)),
            Form(_simplify, _proper(*range(3, 11)), range(2, 7), answers=FRACTION),
            _Sum(_COMMON, "+", _COMMON, when=_related),
            _Sum(_COMMON, "−", _COMMON, when=_related),
            Form(lambda a, b: f"{a} × {b}", _proper(3, 4, 5, 7, 8), range(2, 7), answers=FRACTION),
        ),
        hard=(
            _Sum(_COMMON, "+−", _COMMON, when=_unrelated),
            _Sum(_MIXED, "+−", _SIMPLE + _MIXED[:9], turns=2, when=_unrelated),
            _Sum(_NOT_UNITS + _MIXED[:9], "×", _NOT_UNITS, when=_is_tidy),
            _Sum(_NOT_UNITS + _MIXED[:9], "÷", _SIMPLE, when=_is_tidy),
            Form(lambda a, b: f"{a} of __ = {a.numerator * b}", _NOT_UNITS, range(3, 13)),
        ),
    ),
)
