"""A printed linear equation -> its one solution."""

from fractions import Fraction

from puzzlewright.maths.parsing import parse
from puzzlewright.maths.questions.polynomials import degree, ratio_of
from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.tree import Node, Operation, Relation


def solve(equation: str, unknown: str) -> Fraction | None:
    """None unless the equation is linear in `unknown` alone, and has exactly one solution."""
    node = parse(equation, "point")
    if not isinstance(node, Relation) or node.signs != ("=",):
        return None
    return solution(node.sides[0], node.sides[1], unknown)


def solution(left: Node, right: Node, unknown: str) -> Fraction | None:
    ratio = ratio_of(Operation(left, MINUS, right))
    if not ratio or degree(ratio[1]) or set(ratio[0]) - {()} != {(unknown,)}:
        return None
    return -ratio[0].get((), Fraction(0)) / ratio[0][(unknown,)]
