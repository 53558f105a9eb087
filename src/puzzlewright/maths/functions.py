"""A function's name and its argument -> its value, to as many digits as the context holds."""

import math
from collections.abc import Callable
from decimal import Decimal

PI = Decimal("3.1415926535897932384626433832795028841971693993751058209749445923078164062862090")
TRIGONOMETRIC = ("sin", "cos", "tan", "sec", "csc", "cosec", "cot")

_NEGLIGIBLE = Decimal("1e-70")


def _sin(angle: Decimal) -> Decimal:
    angle %= 2 * PI
    total = term = angle
    for count in range(2, 130, 2):
        term *= -angle * angle / (count * (count + 1))
        total += term
    return total if abs(total) > _NEGLIGIBLE else Decimal(0)


def _cos(angle: Decimal) -> Decimal:
    return _sin(angle + PI / 2)


def _angle(rise: Decimal, run: Decimal) -> Decimal:
    """Newton's method trebles the float's digits at each step."""
    angle = Decimal(round(math.atan2(rise, run) * 10**12)) / 10**12
    for _ in range(3):
        sin, cos = _sin(angle), _cos(angle)
        angle += (rise * cos - run * sin) / (run * cos + rise * sin)
    return angle


FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "sin": _sin,
    "cos": _cos,
    "tan": lambda angle: _sin(angle) / _cos(angle),
    "sec": lambda angle: 1 / _cos(angle),
    **dict.fromkeys(("csc", "cosec"), lambda angle: 1 / _sin(angle)),
    "cot": lambda angle: _cos(angle) / _sin(angle),
    "arcsin": lambda ratio: _angle(ratio, (1 - ratio * ratio).sqrt()),
    "arccos": lambda ratio: _angle((1 - ratio * ratio).sqrt(), ratio),
    "arctan": lambda ratio: _angle(ratio, Decimal(1)),
    "ln": Decimal.ln,
    **dict.fromkeys(("log", "lg"), Decimal.log10),
    "exp": Decimal.exp,
}
"""Angles are in radians."""
