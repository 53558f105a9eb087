"""A tree -> one string, shared by all trees that differ only in order or in how numbers are typed.

Nothing is worked out: 2 + 2 is not 4. The capitals keep these strings apart from folded text.
"""

from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.tree import (
    BESIDE,
    OVER,
    SLASH,
    Blank,
    Bracketed,
    Node,
    Number,
    Operation,
    Percent,
    Relation,
    Root,
    Signed,
    Variable,
)

_MIRRORED = str.maketrans("<>≤≥", "><≥≤")


def canonical(node: Node) -> str:
    match node:
        case Number(numeral, _):
            return str(numeral.value)
        case Variable(name):
            return name
        case Blank():
            return "BLANK"
        case Bracketed(body):
            return canonical(body)
        case Root(index, body):
            return f"ROOT({index} {canonical(body)})"
        case Percent(body):
            return f"PERCENT({canonical(body)})"
        case Signed("±", body):
            return f"EITHER({canonical(body)})"
        case Relation():
            return _relation(node)
        case Signed() | Operation(_, "+" | "−" | "×" | "", _):
            terms = sorted(_terms(node, negated=False))
            return terms[0] if len(terms) == 1 else f"SUM({' '.join(terms)})"
    if (fraction := _fraction(node)) is not None:
        return fraction
    name = {"^": "POWER", "÷": "DIVIDE", "±": "EITHER"}.get(node.sign, "OVER")
    return f"{name}({canonical(node.left)} {canonical(node.right)})"


def _fraction(node: Operation) -> str | None:
    """The value of one whole number over another."""
    for side in (node.left, node.right):
        size = side.body if isinstance(side, Signed) else side
        if not isinstance(size, Number) or size.numeral.step != 1:
            return None
    value = value_of(node) if node.sign in (OVER, SLASH) else None
    return None if value is None else str(value)


def _terms(node: Node, negated: bool) -> list[str]:
    if isinstance(node, Operation) and node.sign in ("+", MINUS):
        return _terms(node.left, negated) + _terms(node.right, negated != (node.sign == MINUS))
    if isinstance(node, Signed) and node.sign != "±" and not negated:
        return _terms(node.body, node.sign == MINUS)
    factors = sorted(_factors(node))
    term = factors[0] if len(factors) == 1 else f"PRODUCT({' '.join(factors)})"
    return [f"-{term}" if negated and term != "0" else term]


def _factors(node: Node) -> list[str]:
    if isinstance(node, Operation) and node.sign in ("×", BESIDE):
        return _factors(node.left) + _factors(node.right)
    return [canonical(node)]


def _relation(node: Relation) -> str:
    sides, signs = [canonical(side) for side in node.sides], "".join(node.signs)
    forwards, backwards = [signs, *sides], [signs[::-1].translate(_MIRRORED), *sides[::-1]]
    return f"RELATION({' '.join(min(forwards, backwards))})"
