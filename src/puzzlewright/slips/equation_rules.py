"""An equation, or a sum with a missing number -> the values that come of undoing it wrongly."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.maths.arithmetic import combined, value_of
from puzzlewright.maths.questions.equations import Equation
from puzzlewright.maths.questions.polynomials import degree, polynomial_of
from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.tree import AS_OPERATOR, Node, Operation, Signed, unbracketed
from puzzlewright.slips.case import Case, Method

_INVERSES = {"+": MINUS, MINUS: "+", "×": "÷", "÷": "×"}


class _Step(NamedTuple):
    """What is done to both sides."""

    sign: str
    number: Fraction


def _undoing(node: Node) -> list[_Step] | None:
    """The steps that leave the unknown alone, if it stands in just one place."""
    match unbracketed(node):
        case Signed(sign, body):
            rest = _undoing(body)
            return rest if rest is None or sign != MINUS else [_Step("÷", Fraction(-1)), *rest]
        case Operation(left, sign, right):
            sign, first, second = AS_OPERATOR.get(sign, sign), value_of(left), value_of(right)
            if second is not None and sign in _INVERSES:
                steps, rest = [_Step(_INVERSES[sign], second)], _undoing(left)
            elif first is not None and sign in ("+", "×"):
                steps, rest = [_Step(_INVERSES[sign], first)], _undoing(right)
            else:
                return None
            return None if rest is None else steps + rest
    return []


def _method(asked: Equation | None) -> tuple[Fraction, list[_Step]] | None:
    """The number to start from, and the steps. Unknowns on both sides are collected first."""
    if not asked:
        return None
    for side, other in ((asked.left, asked.right), (asked.right, asked.left)):
        if (start := value_of(other)) is not None and (steps := _undoing(side)) is not None:
            return start, steps
    left, right = polynomial_of(asked.left), polynomial_of(asked.right)
    if left is None or right is None or max(degree(left), degree(right)) != 1:
        return None
    zero, letter = Fraction(0), (asked.unknown,)
    slope = left.get(letter, zero) - right.get(letter, zero)
    return right.get((), zero), [_Step(MINUS, left.get((), zero)), _Step("÷", slope)]


def _after(start: Fraction, steps: list[_Step]) -> Iterator[Fraction]:
    for sign, number in steps:
        if (reached := combined(start, sign, number)) is None:
            return
        start = reached
    yield start


def _wrong_inverse(case: Case) -> Iterator[Fraction]:
    """2x + 3 = 11 -> 7 and 16."""
    if method := _method(case.equation):
        start, steps = method
        for at, (sign, number) in enumerate(steps):
            wrong = _Step(_INVERSES[sign], number)
            yield from _after(start, [*steps[:at], wrong, *steps[at + 1 :]])


def _step_short(case: Case) -> Iterator[Fraction]:
    """2x + 3 = 11 -> 8 and 5.5."""
    if (method := _method(case.equation)) and len(method[1]) > 1:
        start, steps = method
        for at in reversed(range(len(steps))):
            yield from _after(start, steps[:at] + steps[at + 1 :])


def _same_added(case: Case) -> Iterator[Fraction]:
    """3/4 = ?/8 -> 7."""
    match case.equation:
        case Equation(left=Operation(_, "/", _) as left, right=Operation(_, "/", _) as right):
            parts = [value_of(part) for part in (left.left, left.right, right.left, right.right)]
            if parts.count(None) == 1:
                at = parts.index(None)
                # The four parts are two fractions' tops and bottoms, in that order.
                beside, across, opposite = (parts[at ^ flip] or Fraction(0) for flip in (1, 2, 3))
                yield beside + across - opposite


EQUATION_RULES: dict[str, Method] = {
    "same-added": _same_added,
    "wrong-inverse": _wrong_inverse,
    "step-short": _step_short,
}
