"""A tree -> a key that every tree equal to it after some working shares.

Keys are values at fixed sample points, so that like answers meet in a dictionary.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from decimal import ROUND_HALF_EVEN, Context
from fractions import Fraction
from itertools import pairwise

from puzzlewright.maths import tree
from puzzlewright.maths.tree import MINUS, Node, Operation, unknowns
from puzzlewright.maths.values import Point, Value, as_decimal, evaluate, sample_points

_POINTS = 4
_MOST_SUBJECTS = 4
_TRIED = tuple(Fraction(top, 1009) for top in (1201, 2819, 5303, 7727))
# Rounding twice takes 0.24999… and 0.25 the same way, wherever the last digit falls.
_FINE, _COARSE = (Context(prec=digits, rounding=ROUND_HALF_EVEN) for digits in (55, 40))


def fingerprint(node: Node) -> Hashable | None:
    """A rational constant's is its value as a string, which needs no tree to make."""
    return value_key(*(evaluate(node, point) for point in _points(node)))


def relation_keys(relation: tree.Relation) -> Iterator[Hashable]:
    """One for what the relation says, and for an equation one for each subject it can be given."""
    if (parts := conditions(relation)) is not None:
        yield parts
    names = unknowns(relation)
    if relation.signs == ("=",) and len(names) <= _MOST_SUBJECTS:
        gap = Operation(relation.sides[0], MINUS, relation.sides[1])
        points = _points(relation)[: min(len(names), 2)]
        for name in sorted(names):
            roots = [linear_root(gap, name, point) for point in points]
            if None not in roots:
                yield ("subject", name.casefold(), value_key(*roots))


def conditions(relation: tree.Relation) -> frozenset[Hashable] | None:
    """A key for each link of a chain, unchanged by adding to both sides or by scaling them."""
    points, links = _points(relation), set[Hashable]()
    for (left, right), sign in zip(pairwise(relation.sides), relation.signs, strict=True):
        gap = Operation(right, MINUS, left) if sign in ">≥" else Operation(left, MINUS, right)
        values = [evaluate(gap, point) for point in points]
        known = [Fraction(value) for value in values if value is not None]
        if len(set(map(_rounded, known))) < 2:
            return None
        scale = next(filter(None, known))
        scale = scale if sign in "=≠" else abs(scale)
        scaled = (None if it is None else _rounded(Fraction(it) / scale) for it in values)
        links.add(({">": "<", "≥": "≤"}.get(sign, sign), *scaled))
    return frozenset(links)


def _points(node: Node) -> list[Point]:
    """Capitals are ignored, unless they tell two letters apart, as in R − r."""
    names = unknowns(node)
    uses = Counter(name.casefold() for name in names)
    aliases = {name: name if uses[name.casefold()] > 1 else name.casefold() for name in names}
    points = sample_points(aliases.values())[:_POINTS]
    return [{name: point[alias] for name, alias in aliases.items()} for point in points]


def value_key(*values: Value | None) -> Hashable | None:
    if len(set(values)) == 1 and isinstance(values[0], Fraction):
        return str(values[0])
    rounded = tuple(None if value is None else _rounded(value) for value in values)
    if len(set(rounded)) == 1:
        return None if rounded[0] is None else ("about", rounded[0])
    return ("sampled", *rounded)


def _rounded(value: Value) -> str:
    return str(_COARSE.normalize(_FINE.plus(as_decimal(value))))


def linear_root(gap: Node, name: str, point: Point) -> Fraction | None:
    """Where the gap closes, if it is (ax + b)/(cx + d). Three values fix it; a fourth tests it."""
    gaps = [evaluate(gap, {**point, name: tried}) for tried in _TRIED]
    exact = [value for value in gaps if isinstance(value, Fraction)]
    if len(set(exact)) < len(_TRIED) or _cross_ratio(*exact) != _cross_ratio(*_TRIED):
        return None
    first, second, third, _ = _TRIED
    if not exact[2]:
        return third
    near = second - third
    far = _cross_ratio(exact[0], exact[1], exact[2], Fraction(0)) * (second - first)
    return (first * near - third * far) / (near - far) if near != far else None


def _cross_ratio(first: Fraction, second: Fraction, third: Fraction, last: Fraction) -> Fraction:
    """Such a function leaves this number unchanged."""
    return (last - first) * (second - third) / ((last - third) * (second - first))
