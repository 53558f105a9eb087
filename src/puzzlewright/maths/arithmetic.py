"""Two fractions and a sign -> the exact result, or None where there is none of a safe size."""

from collections.abc import Callable
from fractions import Fraction
from operator import add, mul, sub, truediv

MOST_BITS = 2000
"""About 600 digits, above and below the line."""


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _whole_root(number: int, index: int) -> int | None:
    if number < 2:
        return number
    if index >= number.bit_length():
        return None
    guess = 1 << -(-number.bit_length() // index)
    while (better := ((index - 1) * guess + number // guess ** (index - 1)) // index) < guess:
        guess = better
    return guess if guess**index == number else None


def _root(value: Fraction, index: int) -> Fraction | None:
    if value < 0 and index % 2 == 0:
        return None
    top, bottom = _whole_root(abs(value.numerator), index), _whole_root(value.denominator, index)
    if top is None or bottom is None:
        return None
    return Fraction(-top if value < 0 else top, bottom)


def _raised(base: Fraction, exponent: Fraction) -> Fraction | None:
    if exponent.denominator != 1:
        root = _root(base, exponent.denominator)
        return None if root is None else _raised(root, Fraction(exponent.numerator))
    if base == 0 and exponent <= 0:
        return None
    if max(_bits(base) - 1, 1) * abs(exponent) > MOST_BITS:
        return None
    return base**exponent.numerator


_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction | None]]
_OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv, "^": _raised}


def combined(first: Fraction, sign: str, second: Fraction) -> Fraction | None:
    is_defined = sign in _OPERATIONS and (second or sign != "÷")
    value = _OPERATIONS[sign](first, second) if is_defined else None
    return value if value is not None and _bits(value) <= MOST_BITS else None
