"""A tree -> its exact value, or None where it has none that is safe to work out."""

import operator
from collections.abc import Callable
from fractions import Fraction

from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.tree import BESIDE, OVER, SLASH, Bracketed, Node, Number, Operation, Signed

MOST_BITS = 2000
"""About 600 digits, above and below the line."""


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _divided(top: Fraction, bottom: Fraction) -> Fraction | None:
    return top / bottom if bottom else None


def _raised(base: Fraction, exponent: Fraction) -> Fraction | None:
    if exponent.denominator != 1 or (base == 0 and exponent <= 0):
        return None
    if max(_bits(base) - 1, 1) * abs(exponent) > MOST_BITS:
        return None
    return base**exponent.numerator


_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction | None]] = {
    "+": operator.add,
    MINUS: operator.sub,
    "×": operator.mul,
    BESIDE: operator.mul,
    "÷": _divided,
    OVER: _divided,
    SLASH: _divided,
    "^": _raised,
}


def _as_written(number: Number) -> Fraction:
    return number.numeral.value


def value_of(node: Node, reading: Callable[[Number], Fraction] = _as_written) -> Fraction | None:
    """`reading` can take each number for another, to round it or to read it in binary."""
    match node:
        case Number():
            return reading(node)
        case Bracketed(body):
            return value_of(body, reading)
        case Signed(sign, body):
            value = value_of(body, reading)
            return -value if value and sign == MINUS else value
        case Operation(left, sign, right):
            first, second = value_of(left, reading), value_of(right, reading)
            if first is None or second is None:
                return None
            value = _OPERATIONS[sign](first, second)
            return value if value is not None and _bits(value) <= MOST_BITS else None
    return None
