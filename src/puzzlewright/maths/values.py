"""A tree -> its value, exact where it can be, and whether another tree always has the same."""

import decimal
import math
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from hashlib import sha256

from puzzlewright.maths import functions, tree
from puzzlewright.maths.arithmetic import combined
from puzzlewright.maths.tree import MINUS, PI, Node, unknowns

Value = Fraction | Decimal
Point = Mapping[str, Fraction]

_TRAPS = (decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow, decimal.Underflow)
_WORKING = decimal.Context(80, decimal.ROUND_HALF_EVEN, Emin=-600, Emax=600, traps=[*_TRAPS])
_TRUSTED_DIGITS = 65
_LARGEST_FACTORIAL = 170
_APPROXIMATELY = {"+": _WORKING.add, MINUS: _WORKING.subtract, "×": _WORKING.multiply}
_APPROXIMATELY |= {"÷": _WORKING.divide, "^": _WORKING.power}
_SAMPLED = ((1, 3), (3, 9), (0, 1), (20, 60), (2, 5), (150, 400), (-3, -1), (-9, -3), (-1, 0))
"""Stretches of the number line, far enough apart that most roots have a value in one of them."""
_SAMPLE_BOTTOM = 10007
_LEAST_AGREEING = 2


def value_of(node: Node) -> Fraction | None:
    """Only if fractions are all that it takes to work it out."""
    value = _value(node, None)
    return value if isinstance(value, Fraction) else None


def scaled(value: Value, factor: Fraction) -> Value:
    if isinstance(value, Fraction):
        return value * factor
    return _WORKING.multiply(value, as_decimal(factor))


def evaluate(node: Node, point: Point) -> Value | None:
    """None for a relation, a blank, ±, a letter not in `point`, or a value undefined or vast."""
    try:
        value = _value(node, point)
    except decimal.DecimalException:
        return None
    if not isinstance(value, Decimal):
        return value
    return _made_exact(value) if value.is_finite() else None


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
    draws = (int.from_bytes(digest[at : at + 3]) for at in range(0, len(digest), 3))
    shares = (Fraction(1 + draw % (_SAMPLE_BOTTOM - 1), _SAMPLE_BOTTOM) for draw in draws)
    return tuple(low + (high - low) * next(shares) for low, high in _SAMPLED)


def _value(node: Node, point: Point | None) -> Value | None:
    """With no point, nothing is approximated."""
    worked = _exactly if point is None else _worked
    match node:
        case tree.Number(numeral, _):
            return numeral.value
        case tree.Variable(name):
            return None if point is None else functions.PI if name == PI else point.get(name)
        case tree.Bracketed(body) | tree.Signed("+", body) | tree.Accent("box" | "bold", body):
            return _value(body, point)
        case tree.Signed(sign, body):
            return worked(Fraction(0), sign, _value(body, point))
        case tree.Percent(body):
            return worked(_value(body, point), "÷", Fraction(100))
        case tree.Root(index, body):
            order = Fraction(index) if isinstance(index, int) else _value(index, point)
            return worked(_value(body, point), "^", worked(Fraction(1), "÷", order))
        case tree.Call():
            return _called(node, point)
        case tree.Operation(left, sign, right):
            operator = tree.AS_OPERATOR.get(sign, sign)
            return worked(_value(left, point), operator, _value(right, point))
    return None


def _called(call: tree.Call, point: Point | None) -> Value | None:
    """An angle is in degrees if it says so, or is a number with no π. So is an inverse's value."""
    name, body = call.name, tree.unbracketed(call.body)
    power = _value(call.power, point) if call.power else Fraction(1)
    if power == -1 and name in functions.TRIGONOMETRIC:
        name, power = "arc" + name, Fraction(1)
    is_marked = isinstance(body, tree.Measure) and body.unit == "°"
    value = _value(body.body if is_marked and isinstance(body, tree.Measure) else body, point)
    if value is None or name == "abs":
        return value.copy_abs() if isinstance(value, Decimal) else value and abs(value)
    if name == "!":
        is_small = isinstance(value, Fraction) and value in range(_LARGEST_FACTORIAL)
        return Fraction(math.factorial(int(value))) if is_small else None
    if name not in functions.FUNCTIONS or point is None:
        return None
    is_plain = not any(isinstance(part, tree.Variable) for part in tree.walk(body))
    with decimal.localcontext(_WORKING):
        degree, argument = functions.PI / 180, as_decimal(value)
        if name in functions.TRIGONOMETRIC and (is_marked or is_plain):
            argument *= degree
        result = functions.FUNCTIONS[name](argument) / (degree if name.startswith("arc") else 1)
    if call.base:
        return _worked(result, "÷", _value(tree.Call(name, call.base), point))
    return _worked(result, "^", power) if result.is_finite() else None


def _exactly(first: Value | None, sign: str, second: Value | None) -> Value | None:
    are_exact = isinstance(first, Fraction) and isinstance(second, Fraction)
    return combined(Fraction(first or 0), sign, Fraction(second or 0)) if are_exact else None


def _worked(first: Value | None, sign: str, second: Value | None) -> Value | None:
    if first is None or second is None or sign not in _APPROXIMATELY:
        return None
    if (exact := _exactly(first, sign, second)) is not None:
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
