"""A tree of numbers and square roots -> the same as a sum of simplest surds, and that -> text."""

import math
from collections.abc import Iterable
from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, square_part
from puzzlewright.maths.tree import MINUS, Node
from puzzlewright.maths.values import value_of

Surds = dict[int, Fraction]
"""How many there are of the root of each number that holds no square. 3 + 2√5 is {1: 3, 5: 2}."""

_LARGEST, _MOST_TERMS, _HIGHEST_POWER = 10**6, 4, 12


def surds_of(node: Node) -> Surds | None:
    if (value := value_of(node)) is not None:
        return total([(1, value)])
    match node:
        case tree.Bracketed(body):
            return surds_of(body)
        case tree.Signed(sign, body):
            return _combined({}, sign, surds_of(body))
        case tree.Root(2, body) if (inside := value_of(body)) is not None:
            return root_of(inside)
        case tree.Operation(left, "^", right) if value_of(right) in range(1, _HIGHEST_POWER + 1):
            result = base = surds_of(left)
            for _ in range(int(value_of(right) or 0) - 1):
                result = _combined(result, "×", base)
            return result
        case tree.Operation(left, sign, right):
            return _combined(surds_of(left), tree.AS_OPERATOR.get(sign, sign), surds_of(right))
    return None


def root_of(square: Fraction) -> Surds | None:
    inside = square.numerator * square.denominator
    if not 0 < inside <= _LARGEST:
        return None
    root = square_part(inside)
    return {inside // root**2: Fraction(root, square.denominator)}


def total(terms: Iterable[tuple[int, Fraction]]) -> Surds:
    found: Surds = {}
    for inside, size in terms:
        found[inside] = found.get(inside, 0) + size
    return {inside: size for inside, size in sorted(found.items()) if size}


def product(first: Surds, second: Surds) -> Surds:
    return total(
        (one * two // math.gcd(one, two) ** 2, size * other * math.gcd(one, two))
        for one, size in first.items()
        for two, other in second.items()
    )


def conjugate(surds: Surds) -> Surds:
    """With the sign of the last term changed."""
    return {inside: -size if inside == max(surds) else size for inside, size in surds.items()}


def _combined(first: Surds | None, sign: str, second: Surds | None) -> Surds | None:
    if first is None or second is None or max(len(first), len(second)) > _MOST_TERMS:
        return None
    if any(
        size.numerator.bit_length() + size.denominator.bit_length() > 200 for size in first.values()
    ):
        return None
    if sign in ("+", MINUS):
        way = 1 if sign == "+" else -1
        return total([*first.items(), *((inside, way * size) for inside, size in second.items())])
    if sign == "÷" and len(second) in (1, 2):
        other = conjugate(second)
        return product(product(first, other), {1: 1 / product(second, other)[1]})
    return product(first, second) if sign == "×" else None


def written(surds: Surds, manner: Manner) -> str:
    """Over one denominator, and opening with a positive term if there is one."""
    bottom = math.lcm(*(size.denominator for size in surds.values()))
    text = ""
    for inside, size in sorted(surds.items(), key=lambda term: term[1] < 0):
        sign, count = manner.minus if size < 0 else "+", abs(size * bottom)
        text += f"{manner.gap}{sign}{manner.gap}" if text else sign.strip("+")
        text += str(count) if inside == 1 else f"{count if count > 1 else ''}√{inside}"
    if bottom == 1:
        return text or "0"
    return f"({text})/{bottom}" if len(surds) > 1 else f"{text}/{bottom}"
