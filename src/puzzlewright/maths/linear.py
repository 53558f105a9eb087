"""A printed linear equation -> its one solution."""

from fractions import Fraction
from typing import NamedTuple

from puzzlewright.maths import tree
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.parsing import parse
from puzzlewright.maths.signs import MINUS


class _Line(NamedTuple):
    """`slope` times the unknown, plus `constant`."""

    slope: Fraction
    constant: Fraction

    def times(self, factor: Fraction | int) -> "_Line":
        return _Line(self.slope * factor, self.constant * factor)


def solve(equation: str, unknown: str) -> Fraction | None:
    """None unless the equation is linear in `unknown` alone, and has exactly one solution."""
    node = parse(equation, "point")
    if not isinstance(node, tree.Relation) or node.signs != ("=",):
        return None
    gap = _line(tree.Operation(node.sides[0], MINUS, node.sides[1]), unknown)
    return -gap.constant / gap.slope if gap and gap.slope else None


def _line(node: tree.Node, unknown: str) -> _Line | None:
    if (value := value_of(node)) is not None:
        return _Line(Fraction(0), value)
    match node:
        case tree.Variable(name) if name == unknown:
            return _Line(Fraction(1), Fraction(0))
        case tree.Bracketed(body):
            return _line(body, unknown)
        case tree.Signed(sign, body) if inner := _line(body, unknown):
            return inner.times(-1 if sign == MINUS else 1)
        case tree.Operation(left, sign, right):
            first, second = _line(left, unknown), _line(right, unknown)
            return _combined(first, sign, second) if first and second else None
    return None


def _combined(first: _Line, sign: str, second: _Line) -> _Line | None:
    if sign in ("+", MINUS):
        second = second.times(-1 if sign == MINUS else 1)
        return _Line(first.slope + second.slope, first.constant + second.constant)
    if sign in ("×", tree.BESIDE) and not (first.slope and second.slope):
        return first.times(second.constant) if first.slope else second.times(first.constant)
    if sign in ("÷", tree.OVER, tree.SLASH) and second.constant and not second.slope:
        return first.times(1 / second.constant)
    return None
