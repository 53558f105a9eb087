"""A question that no kind recognises, and its key -> slips in the working that joins them.

`8 pens cost £3 each. How much is that? | 24` can only have meant 8 × 3. A working found by chance
does no harm, since its slips are as wrong as any near miss.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations, product
from operator import add, mul, sub, truediv

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.numerals import places_in
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.task import Slip

_MOST_NUMBERS = 4
_CONFUSED = {add: (sub, mul), sub: (add,), mul: (add, truediv), truediv: (mul, sub)}


def slips_in_working(question: Cell, key: Fraction) -> list[Slip]:
    numbers = numbers_given(question)
    if not 1 < len(numbers) <= _MOST_NUMBERS:
        return []
    slips = next(_one_step(numbers, key), None) or next(_two_steps(numbers, key), [])
    return [it for it in slips if isinstance(it.answer, Fraction) and _is_like(it.answer, key)]


def numbers_given(question: Cell) -> list[Fraction]:
    return [size for node in question.nodes for size in _numbers(node) if size]


def _numbers(node: tree.Node) -> Iterator[Fraction | None]:
    if tree.is_plain_number(node) and not isinstance(node, tree.Measure):
        yield value_of(node)
    else:
        yield from (size for part in tree.children(node) for size in _numbers(part))


def _is_like(slip: Fraction, key: Fraction) -> bool:
    """Nobody answers a story with a negative number, or with 3.333… for a whole one."""
    return (slip > 0 or key <= 0) and (places_in(slip) is not None or key % 1 > 0)


def _one_step(numbers: list[Fraction], key: Fraction) -> Iterator[list[Slip]]:
    for first, second in permutations(numbers, 2):
        for step, others in _CONFUSED.items():
            if step(first, second) == key and key not in numbers:
                yield [Slip("story-misread", other(first, second)) for other in others]
        if first == key * (first + second):  # 3 red to 1 blue, so 3/1 or 1/4 are red.
            yield [Slip("part-to-part", first / second), Slip("other-part", 1 - key)]


def _two_steps(numbers: list[Fraction], key: Fraction) -> Iterator[list[Slip]]:
    for first, second, third in permutations(numbers, 3):
        if (
            first >= third and first / second * third == key
        ):  # 3 parts are 15, so 5 parts are 17, 5 or 9.
            yield [
                Slip("same-added", first - second + third),
                Slip("part-only", first / second),
                Slip("wrong-way-round", first / third * second),
            ]
    for first, second, third in permutations(numbers, 3):
        for step, then in product(_CONFUSED, (add, sub)):
            if then(part := step(first, second), third) == key:
                yield [
                    Slip("step-short", part),
                    Slip("story-misread", _CONFUSED[then][0](part, third)),
                    Slip("adding-first", step(then(first, third), second)),
                ]
