"""Three values of a function (ax + b) / (cx + d) -> the x at which it is zero."""

from collections.abc import Sequence
from fractions import Fraction


def cross_ratio(first: Fraction, second: Fraction, third: Fraction, last: Fraction) -> Fraction:
    """Such a function leaves this number unchanged."""
    return (last - first) * (second - third) / ((last - third) * (second - first))


def root_through(tried: Sequence[Fraction], values: Sequence[Fraction]) -> Fraction | None:
    """The three values must all differ. None if the function only nears zero as x grows."""
    first, second, third = tried
    if not values[2]:
        return third
    ratio = cross_ratio(values[0], values[1], values[2], Fraction(0))
    near, far = second - third, ratio * (second - first)
    return (first * near - third * far) / (near - far) if near != far else None
