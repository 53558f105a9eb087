"""A tree with units in it -> its size in base units, and what it measures."""

from fractions import Fraction
from typing import NamedTuple

from puzzlewright.maths import tree
from puzzlewright.maths.tree import AS_OPERATOR, BESIDE, MINUS, Measure, Node, Operation, Variable
from puzzlewright.maths.units import Dimension, combined, find_unit
from puzzlewright.maths.values import Value, evaluate, value_of


class Measured(NamedTuple):
    size: Value
    dimension: Dimension


def measure_of(node: Node) -> Measured | None:
    """None for a plain number, and for algebra: in 3t + 2 the t cannot be tonnes."""
    node = with_units(node)
    if not units_in(node) or (dimension := _dimension(node)) is None:
        return None
    size = evaluate(in_base_units(node), {})
    return None if size is None else Measured(size, dimension)


def with_units(node: Node) -> Node:
    """With each letter that touches a number taken as a unit, if it is one: 35p, 5m², 3m/s."""
    return tree.rewritten(node, _as_measure)


def _as_measure(node: Node) -> Node | None:
    match node:
        case Operation(size, "", Variable(name)) if not tree.unknowns(size):
            pass
        case Operation(size, "", Operation(Variable(name), "^", tree.Number(_, power))):
            name += f"^{power}"
        case Operation(top, "/", Variable(per)) if isinstance(over := _as_measure(top), Measure):
            size, name = over.body, f"{over.unit}/{per}"
        case _:
            return None
    return Measure(size, name, "") if find_unit(name) and not tree.unknowns(size) else None


def with_letters(node: Node) -> Node:
    """The other way: in `Expand 2m(g + 1)`, the answer's 2mg is no mass."""

    def as_letters(part: Node) -> Node | None:
        if not (isinstance(part, Measure) and part.unit.isalpha() and len(part.unit) <= 3):
            return None
        found = with_letters(part.body)
        for letter in part.unit:
            found = Operation(found, BESIDE, Variable(letter))
        return found

    return tree.rewritten(node, as_letters)


def units_in(node: Node) -> list[Measure]:
    return [part for part in tree.walk(node) if isinstance(part, Measure)]


def in_base_units(node: Node, per: Fraction = Fraction(1)) -> Node:
    """With plain numbers in place of its measures. They count `per` base units each."""

    def as_number(part: Node) -> Node | None:
        if not isinstance(part, Measure) or not (unit := find_unit(part.unit)):
            return None
        if unit.factor == per:
            return part.body
        size, scale = value_of(part.body), unit.factor / per
        if size is None:
            return Operation(part.body, "×", tree.number_node(scale))
        return tree.number_node(size * scale)

    return tree.rewritten(node, as_number)


def _dimension(node: Node) -> Dimension | None:
    match node:
        case Measure(_, name):
            unit = find_unit(name)
            return unit and unit.dimension
        case tree.Signed(_, body) | tree.Bracketed(body):
            return _dimension(body)
        case Operation(left, sign, right):
            first, second, sign = _dimension(left), _dimension(right), AS_OPERATOR.get(sign, sign)
            if first is None or second is None or sign in ("+", MINUS, "±"):
                return first if first == second else None
            if sign == "^":
                power = value_of(right) if first else Fraction(1)
                return combined((), first, int(power)) if power and power % 1 == 0 else None
            return combined(first, second, 1 if sign == "×" else -1)
    return None if units_in(node) else ()


def is_next_part(large: Node, small: Node) -> bool:
    """Whether two measures make one, as 5 ft and 3 in do. 3 cm and 4 cm are a list."""
    is_several = isinstance(large, Operation) and large.sign == tree.AND
    last = with_units(tree.children(large)[1] if is_several else large)
    if not (isinstance(last, Measure) and isinstance(small := with_units(small), Measure)):
        return False
    first, second = find_unit(last.unit), find_unit(small.unit)
    return bool(
        first and second and first.dimension == second.dimension and first.factor > second.factor
    )
