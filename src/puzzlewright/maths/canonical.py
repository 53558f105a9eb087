"""A tree -> one string, shared by all trees that differ only in order or in how numbers are typed.

Nothing is worked out: 2 + 2 is not 4. The capitals keep these strings apart from folded text.
"""

from puzzlewright.maths import tree
from puzzlewright.maths.tree import BESIDE, MINUS, OVER, SLASH, Node, Number, Operation, Signed
from puzzlewright.maths.values import value_of

_MIRRORED = str.maketrans("<>≤≥", "><≥≤")


def canonical(node: Node) -> str:
    match node:
        case Number(numeral, typed):
            if numeral.style.form not in ("recurring", "scientific"):
                return str(numeral.value)
            return f"DOTTED{numeral.value}" if typed[-1] in "\u0305\u0307" else f"TYPED{typed}"
        case tree.Variable(name) | tree.Word(name):
            return name
        case tree.Blank():
            return "BLANK"
        case tree.Bracketed(body) | tree.Accent("box" | "bold", body):
            return canonical(body)
        case tree.Relation():
            return _relation(node)
        case Signed("+" | "−") | Operation(_, "+" | "−" | "×" | "", _):
            terms = sorted(_terms(node, negated=False))
            return terms[0] if len(terms) == 1 else f"SUM({' '.join(terms)})"
        case Operation() if (fraction := _fraction(node)) is not None:
            return fraction
    return f"{_heading(node)}({' '.join(map(canonical, tree.children(node)))})"


def _heading(node: Node) -> str:
    """All that tells a node from others with the same children."""
    match node:
        case Operation(_, sign):
            return f"OPERATION{OVER if sign == SLASH else sign}"
        case tree.Root(index):
            return f"ROOT{index if isinstance(index, int) else canonical(index)}"
        case tree.Call(name, _, base, power):
            return f"CALL{name}_{base and canonical(base)}^{power and canonical(power)}"
        case tree.Subscript(_, index):
            return f"INDEX{canonical(index)}"
        case tree.Measure(_, mark) | tree.Accent(mark) | Signed(mark):
            return f"MARK{mark}"
        case tree.Grid(rows):
            return f"GRID{len(rows)}"
    return type(node).__name__.upper()


def _fraction(node: Operation) -> str | None:
    """The value of one whole number over another."""
    for side in map(tree.unbracketed, (node.left, node.right)):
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


def _relation(node: tree.Relation) -> str:
    sides, signs = [canonical(side) for side in node.sides], "".join(node.signs)
    forwards, backwards = [signs, *sides], [signs[::-1].translate(_MIRRORED), *sides[::-1]]
    return f"RELATION({' '.join(min(forwards, backwards))})"
