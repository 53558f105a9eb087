"""A worked-out tree, or a sum of powers -> text, tidied as a pupil would write it."""

from collections.abc import Sequence
from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.polynomials import ONE, Polynomial, cancelled, in_order, ratio_of
from puzzlewright.maths.powers import Indices, Powers
from puzzlewright.maths.tree import AS_OPERATOR, MINUS, PI, Node, Operation
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import value_of

_FOR_PI = "!"
"""Stands for π as a letter, and sorts before every other."""
_ROOTS = {2: "√", 3: "∛", 4: "∜"}


def signed_sum(terms: Sequence[tuple[Fraction, str]], manner: Manner) -> str:
    """From each term's size, and its text without a sign. Those of no size are left out."""
    text = ""
    for size, term in (it for it in terms if it[0]):
        sign = manner.minus if size < 0 else "+"
        text += (f"{manner.gap}{sign}{manner.gap}" if text else sign.strip("+")) + term
    return text or "0"


def expression_text(node: Node, manner: Manner, keeps_brackets: bool = True) -> str | None:
    """None if it holds more than the four operations, whole powers and roots."""
    text = _text(substituted(node, {PI: tree.Variable(_FOR_PI)}), manner, keeps_brackets)
    return text and text.replace(_FOR_PI, PI)


def _text(node: Node, manner: Manner, keeps_brackets: bool) -> str | None:
    node = tree.unbracketed(node)
    if not (keeps_brackets and _has_raised_sum(node)) and (ratio := ratio_of(node)):
        top, bottom = cancelled(ratio)
        above, below = _positive_first(top, manner), _positive_first(bottom, manner)
        return above if bottom == ONE else _over(above, below, manner)
    inner = [_text(it, manner, keeps_brackets) or "" for it in tree.children(node)]
    if not all(inner):
        return None
    match node:
        case tree.Root(int(index)) if index in _ROOTS:
            return _ROOTS[index] + _alone(inner[0])
        case tree.Signed("−"):
            return manner.minus + _factor(inner[0], manner)
        case Operation(_, "^", right) if (power := value_of(right)) and not power % 1:
            return manner.power(_alone(inner[0]), int(power))
        case Operation(_, sign, _):
            return _joined(inner[0], AS_OPERATOR.get(sign, sign), inner[1], manner)
    return None


def _joined(left: str, sign: str, right: str, manner: Manner) -> str | None:
    if sign in ("+", MINUS):
        way = Fraction(1 if sign == "+" else -1)
        return signed_sum([(Fraction(1), left), (way, _factor(right, manner))], manner)
    if sign == "×":
        first, second = (right, left) if right.isalnum() else (left, right)
        is_clear = second[0] in "(√∛∜" and _factor(second, manner) == second
        return (first if first.isalnum() else f"({first})") + (
            second if is_clear else f"({second})"
        )
    return _over(left, right, manner) if sign == "÷" else None


def _has_raised_sum(node: Node) -> bool:
    raised = (it.left for it in tree.walk(node) if isinstance(it, Operation) and it.sign == "^")
    return any(tree.unknowns(it) and len((ratio_of(it) or ({}, {}))[0]) > 1 for it in raised)


def _positive_first(terms: Polynomial, manner: Manner) -> str:
    ordered = in_order(terms)
    if len(ordered) == 2 and ordered[0][1] < 0 < ordered[1][1]:
        ordered.reverse()
    return signed_sum([(size, manner.terms({it: abs(size)})) for it, size in ordered], manner)


def _alone(text: str) -> str:
    return text if len(text) == 1 or text.isdecimal() else f"({text})"


def _factor(text: str, manner: Manner) -> str:
    """In brackets, if it has a plus or a minus outside any."""
    depth = 0
    for char in text:
        depth += (char == "(") - (char == ")")
        if not depth and char in ("+", manner.minus):
            return f"({text})"
    return text


def _over(top: str, bottom: str, manner: Manner) -> str:
    is_one_term = _factor(top[1:], manner) == top[1:] or (
        top[0] == "(" and _factor(top, manner) == top
    )
    return f"{top if is_one_term else f'({top})'}/{_alone(bottom)}"


def powers_text(terms: Powers, manner: Manner, model: Node | None = None) -> str:
    """In the order given. Powers go below the line, or under a root sign, if the model's do."""
    parts = list(tree.walk(model)) if model else []
    bottoms = (it.right for it in parts if isinstance(it, Operation) and it.sign == tree.OVER)
    goes_below = any(map(tree.unknowns, bottoms))
    has_roots = any(isinstance(it, tree.Root) for it in parts)
    texts = [
        (size, _term(indices, abs(size), manner, goes_below, has_roots))
        for indices, size in terms.items()
    ]
    return signed_sum(texts, manner)


def _term(
    indices: Indices, size: Fraction, manner: Manner, goes_below: bool, has_roots: bool
) -> str:
    def power(letter: str, index: Fraction) -> str:
        if has_roots and index == Fraction(1, 2):
            return f"√{letter}"
        if index % 1:
            return f"{letter}^({manner._replace(has_decimals=False).number(index)})"
        return manner.power(letter, int(index))

    under = [power(letter, -index) for letter, index in indices if index < 0 and goes_below]
    letters = "".join(power(*it) for it in indices if it[1] > 0 or not goes_below)
    top, _, bottom = manner.number(size).partition("/")
    if bottom and not under and any(index < 0 or index % 1 for _, index in indices):
        return f"({top}/{bottom}){letters}"
    above = ("" if letters and top == "1" else top) + letters
    below = bottom + "".join(under)
    return above + (f"/({below})" if len(under) + bool(bottom) > 1 else f"/{below}" * bool(below))
