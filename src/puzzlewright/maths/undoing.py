"""An equation and a letter -> the steps that leave the letter alone, and what it then equals."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from puzzlewright.maths import tree
from puzzlewright.maths.polynomials import Polynomial, polynomial_of, ratio_of
from puzzlewright.maths.tree import AS_OPERATOR, MINUS, Node, Operation, number_node, unknowns
from puzzlewright.maths.values import value_of

_ROOT = "√"
_INVERSES = {"+": MINUS, MINUS: "+", "×": "÷", "÷": "×", "^": _ROOT, _ROOT: "^"}
_HIGHEST_ROOT = 9


class Step(NamedTuple):
    """What is done to both sides."""

    sign: str
    operand: Node
    is_reversed: bool = False
    """Whether the operand comes first, as when a side is taken from it."""
    if_unchanged: Node | None = None
    """The operand of a pupil who brings the letter's terms across with their signs as they were."""


def substituted(node: Node, values: Mapping[str, Node]) -> Node:
    """With each value in brackets, in place of its letter."""

    def value(part: Node) -> Node | None:
        found = values.get(part.name) if isinstance(part, tree.Variable) else None
        return found and tree.Bracketed(found)

    return tree.rewritten(node, value)


def steps_to(letter: str, node: Node) -> list[Step] | None:
    """None unless the letter stands in just one place."""
    match tree.unbracketed(node):
        case tree.Variable(name):
            return [] if name == letter else None
        case tree.Signed("−", body):
            step = Step("÷", number_node(-1))
        case tree.Root(int(index), body):
            step = Step("^", number_node(index))
        case Operation(body, "^", right) if value_of(right) in range(2, _HIGHEST_ROOT + 1):
            step = Step(_ROOT, right)
        case Operation(left, sign, right) if (
            sign := AS_OPERATOR.get(sign, sign)
        ) in _INVERSES and sign != "^":
            if letter not in unknowns(right):
                body, step = left, Step(_INVERSES[sign], right)
            elif letter in unknowns(left):
                return None
            else:
                is_reversed = sign in (MINUS, "÷")
                body, step = (
                    right,
                    Step(sign if is_reversed else _INVERSES[sign], left, is_reversed),
                )
        case _:
            return None
    rest = steps_to(letter, body)
    return None if rest is None else [step, *rest]


def after(start: Node, steps: Sequence[Step]) -> Node:
    for sign, operand, is_reversed, _ in steps:
        if sign == _ROOT:
            start = tree.Root(int(value_of(operand) or 2), start)
        else:
            start = (
                Operation(operand, sign, start) if is_reversed else Operation(start, sign, operand)
            )
    return start


def with_other_root(node: Node) -> Node:
    """With the negative square root in place of the positive."""

    def negated(part: Node) -> Node | None:
        return tree.Signed(MINUS, part) if isinstance(part, tree.Root) and part.index == 2 else None

    return tree.rewritten(node, negated)


def missteps(start: Node, steps: Sequence[Step]) -> Iterator[tuple[str, Node]]:
    """Each rule's name, with where it leads. From 2x + 3 = 11: 7, 16, 2.5, 8 and 5.5."""
    if steps and (unchanged := steps[-1].if_unchanged):
        yield "moved-unchanged", after(start, [*steps[:-1], Step("÷", unchanged)])
    for at, step in enumerate(steps):
        wrong = step._replace(is_reversed=False)
        wrong = wrong if step.is_reversed else wrong._replace(sign=_INVERSES[step.sign])
        yield "wrong-inverse", after(start, [*steps[:at], wrong, *steps[at + 1 :]])
    for at in range(len(steps) - 1):
        swapped = [*steps[:at], steps[at + 1], steps[at], *steps[at + 2 :]]
        yield "undone-out-of-order", after(start, swapped)
    for at in reversed(range(len(steps) * (len(steps) > 1))):
        yield "step-short", after(start, [*steps[:at], *steps[at + 1 :]])
    for at, step in enumerate(steps):
        if step.sign in (MINUS, "÷") and not step.is_reversed:
            turned = step._replace(is_reversed=True)
            yield "wrong-way-round", after(start, [*steps[:at], turned, *steps[at + 1 :]])
        elif step.sign == _ROOT:
            halved = step._replace(sign="÷")
            yield "root-as-half", after(start, [*steps[:at], halved, *steps[at + 1 :]])


def method_for(letter: str, left: Node, right: Node) -> tuple[Node, list[Step]] | None:
    """What to start from, and the steps. A letter in several places is collected first."""
    for side, other in ((left, right), (right, left)):
        if letter not in unknowns(other) and (steps := steps_to(letter, side)) is not None:
            return other, steps
    if not (first := ratio_of(left)) or not (second := ratio_of(right)):
        return None
    sides = [
        Operation(_tree(one[0]), "×", _tree(other[1]))
        for one, other in ((first, second), (second, first))
    ]
    gap = polynomial_of(Operation(sides[0], MINUS, sides[1])) or {}
    if max((letters.count(letter) for letters in gap), default=0) != 1:
        return None
    if next(size for letters, size in gap.items() if letter in letters) < 0:
        sides.reverse()
    (rest, beside), (start, across) = (_parted(polynomial_of(it) or {}, letter) for it in sides)
    unchanged = Operation(beside, "+", across) if value_of(across) != 0 else None
    divide = Step("÷", Operation(beside, MINUS, across), if_unchanged=unchanged)
    return start, [Step(MINUS, rest), divide]


def _parted(terms: Polynomial, letter: str) -> tuple[Node, Node]:
    """The terms without the letter, and what the letter itself is multiplied by."""
    rest = {letters: size for letters, size in terms.items() if letter not in letters}
    beside = {
        tuple(it for it in letters if it != letter): size
        for letters, size in terms.items()
        if letters.count(letter) == 1
    }
    return _tree(rest), _tree(beside)


def _tree(terms: Polynomial) -> Node:
    total: Node = number_node(0)
    for letters, size in terms.items():
        term: Node = number_node(size)
        for letter in letters:
            term = Operation(term, "×", tree.Variable(letter))
        total = Operation(total, "+", term)
    return total
