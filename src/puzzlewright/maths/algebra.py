"""A tree with letters, roots or π -> its value at a point, and whether another tree matches it."""

import decimal
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from hashlib import sha256

from puzzlewright.maths import tree
from puzzlewright.maths.arithmetic import combined
from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.tree import PI, Node

Value = Fraction | Decimal
Point = Mapping[str, Fraction]

_WORKING = decimal.Context(
    prec=80,
    Emin=-600,
    Emax=600,
    rounding=decimal.ROUND_HALF_EVEN,
    traps=[decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow, decimal.Underflow],
)
_TRUSTED_DIGITS = 65
_PI = Decimal("3.1415926535897932384626433832795028841971693993751058209749445923078164062862090")
_APPROXIMATELY = {
    "+": _WORKING.add,
    MINUS: _WORKING.subtract,
    "×": _WORKING.multiply,
    tree.BESIDE: _WORKING.multiply,
    "÷": _WORKING.divide,
    tree.OVER: _WORKING.divide,
    tree.SLASH: _WORKING.divide,
    "^": _WORKING.power,
}
_SAMPLED = ((1, 3), (3, 9), (0, 1), (20, 60), (2, 5), (150, 400), (-3, -1), (-9, -3), (-1, 0))
"""Stretches of the number line, far enough apart that most roots have a value in one of them."""
_SAMPLE_BOTTOM = 10007
_LEAST_AGREEING = 2


def unknowns(node: Node) -> frozenset[str]:
    names = (part.name for part in tree.walk(node) if isinstance(part, tree.Variable))
    return frozenset(names) - {PI}


def evaluate(node: Node, point: Point) -> Value | None:
    """None for a relation, a blank, ±, a letter not in `point`, or a value undefined or vast."""
    try:
        value = _value(node, point)
    except decimal.DecimalException:
        return None
    return _made_exact(value) if isinstance(value, Decimal) else value


def as_decimal(value: Value) -> Decimal:
    if isinstance(value, Decimal):
        return value
    return decimal.Context(prec=_WORKING.prec).divide(value.numerator, value.denominator)


def are_equal(first: Value, second: Value) -> bool:
    """Exactly for two fractions, and otherwise to every digit that can be trusted."""
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return first == second
    gap = abs(Fraction(first) - Fraction(second))
    return bool(gap * 10**_TRUSTED_DIGITS <= abs(Fraction(first)))


def sample_points(names: Iterable[str]) -> list[Point]:
    """The same for a letter whichever others come with it. Positive points come first."""
    samples = {name: _samples(name) for name in sorted(names)}
    places = range(len(_SAMPLED)) if samples else range(1)
    return [{name: values[place] for name, values in samples.items()} for place in places]


def equivalent(first: Node, second: Node) -> bool | None:
    """None if it cannot be told, or if it holds for positive numbers only, as √(x²) = x does."""
    names = unknowns(first) | unknowns(second)
    agreeing = 0
    for point in sample_points(names):
        one, other = evaluate(first, point), evaluate(second, point)
        if one is None or other is None:
            continue
        if not are_equal(one, other):
            return None if agreeing >= _LEAST_AGREEING else False
        agreeing += 1
    return True if agreeing >= (_LEAST_AGREEING if names else 1) else None


@cache
def _samples(name: str) -> tuple[Fraction, ...]:
    """Awkward fractions, so that no teacher's expression has a zero or a gap just there."""
    digest = sha256(name.encode()).digest()
    return tuple(
        low + (high - low) * Fraction(1 + draw % (_SAMPLE_BOTTOM - 1), _SAMPLE_BOTTOM)
        for place, (low, high) in enumerate(_SAMPLED)
        for draw in [int.from_bytes(digest[3 * place : 3 * place + 3])]
    )


def _value(node: Node, point: Point) -> Value | None:
    match node:
        case tree.Number(numeral, _):
            return numeral.value
        case tree.Variable(name):
            return _PI if name == PI else point.get(name)
        case tree.Bracketed(body) | tree.Signed("+", body):
            return _value(body, point)
        case tree.Signed(sign, body):
            return _worked(Fraction(0), sign, _value(body, point))
        case tree.Percent(body):
            return _worked(_value(body, point), "÷", Fraction(100))
        case tree.Root(index, body):
            return _worked(_value(body, point), "^", Fraction(1, index))
        case tree.Operation(left, sign, right):
            return _worked(_value(left, point), sign, _value(right, point))
    return None


def _worked(first: Value | None, sign: str, second: Value | None) -> Value | None:
    if first is None or second is None or sign not in _APPROXIMATELY:
        return None
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        exact = combined(first, sign, second)
        if exact is not None:
            return exact
    if sign == "^":
        return _power(as_decimal(first), second)
    one = as_decimal(first)
    result = _APPROXIMATELY[sign](one, as_decimal(second))
    # What is left of √2 × √2 − 2 is only the rounding.
    is_cancelled = sign in ("+", MINUS) and result.adjusted() < one.adjusted() - _TRUSTED_DIGITS
    return Fraction(0) if is_cancelled or not result else result


def _power(base: Decimal, exponent: Value) -> Value | None:
    if not base:
        return Fraction(0) if exponent > 0 else None
    if base < 0 and isinstance(exponent, Fraction) and exponent.denominator % 2:
        size = _WORKING.power(base.copy_abs(), as_decimal(exponent))
        return size.copy_negate() if exponent.numerator % 2 else size
    if exponent == Fraction(1, 2):
        return _WORKING.sqrt(base)
    return _WORKING.power(base, as_decimal(exponent))


def _made_exact(value: Decimal) -> Value:
    """The simple fraction that all the digits point to, if there is one: √2 × √8 is 4."""
    if value.adjusted() >= 20:
        return value
    nearest = Fraction(value).limit_denominator(10**15)
    return nearest if are_equal(value, nearest) else value
