"""A tree -> a sum of terms whose indices may be negative or fractions, as in 3x⁻² + √x."""

from collections.abc import Iterable
from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.arithmetic import combined
from puzzlewright.maths.tree import MINUS, Node
from puzzlewright.maths.values import value_of

Indices = tuple[tuple[str, Fraction], ...]
"""Each letter of a term, in order, with its index. None is zero."""
Powers = dict[Indices, Fraction]

_MOST_TERMS = 24
_MOST_BITS = 200
_HIGHEST_MULTIPLIED_OUT = 8


class _UnworkableError(Exception):
    """No such sum, or one past the bounds."""


def powers_of(node: Node) -> Powers | None:
    try:
        return _powers(node)
    except _UnworkableError:
        return None


def summed(terms: Iterable[tuple[Iterable[tuple[str, Fraction]], Fraction]]) -> Powers:
    """With each term's letters gathered, and like terms collected."""
    totals: Powers = {}
    for factors, size in terms:
        indices: dict[str, Fraction] = {}
        for letter, index in factors:
            indices[letter] = indices.get(letter, Fraction(0)) + index
        like = tuple(sorted(it for it in indices.items() if it[1]))
        totals[like] = totals.get(like, Fraction(0)) + size
    return {like: size for like, size in totals.items() if size}


def tree_of(terms: Powers) -> Node:
    total: Node = tree.number_node(0)
    for indices, size in terms.items():
        term: Node = tree.number_node(size)
        for letter, index in indices:
            power = tree.Operation(tree.Variable(letter), "^", tree.number_node(index))
            term = tree.Operation(term, "×", power)
        total = tree.Operation(total, "+", term)
    return total


def _powers(node: Node) -> Powers:
    if (value := value_of(node)) is not None:
        return _bounded(summed([((), value)]))
    match node:
        case tree.Variable(name) if name != tree.PI:
            return {((name, Fraction(1)),): Fraction(1)}
        case tree.Bracketed(body) | tree.Signed("+", body):
            return _powers(body)
        case tree.Signed("−", body):
            return _times(_powers(body), {(): Fraction(-1)})
        case tree.Root(int(index), body):
            return _raised(_powers(body), Fraction(1, index))
        case tree.Operation(left, "^", right) if (power := value_of(right)) is not None:
            return _raised(_powers(left), power)
        case tree.Operation(left, sign, right):
            return _combined(_powers(left), tree.AS_OPERATOR.get(sign, sign), _powers(right))
    raise _UnworkableError


def _combined(first: Powers, sign: str, second: Powers) -> Powers:
    if sign in ("+", MINUS):
        added = _times(second, {(): Fraction(1 if sign == "+" else -1)})
        return summed([*first.items(), *added.items()])
    if sign in ("×", "÷"):
        return _times(first, second if sign == "×" else _raised(second, Fraction(-1)))
    raise _UnworkableError


def _times(first: Powers, second: Powers) -> Powers:
    pairs = ((one, other) for one in first.items() for other in second.items())
    return _bounded(summed((one[0] + other[0], one[1] * other[1]) for one, other in pairs))


def _raised(base: Powers, power: Fraction) -> Powers:
    if len(base) == 1:
        ((indices, size),) = base.items()
        if (raised := combined(size, "^", power)) is not None:
            return _bounded(summed([([(name, it * power) for name, it in indices], raised)]))
    if power not in range(1, _HIGHEST_MULTIPLIED_OUT + 1):
        raise _UnworkableError
    return base if power == 1 else _times(base, _raised(base, power - 1))


def _bounded(terms: Powers) -> Powers:
    numbers = [*terms.values(), *(index for indices in terms for _, index in indices)]
    is_vast = any((it.numerator * it.denominator).bit_length() > _MOST_BITS for it in numbers)
    if is_vast or len(terms) > _MOST_TERMS:
        raise _UnworkableError
    return terms
