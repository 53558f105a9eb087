"""Equations to solve together: `Solve x + y = 7 and x - y = 1`. One of two may be quadratic."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import bracketed_in, list_in, name_and_rest
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.polynomials import degree, linear_solution, polynomial_of, rational_roots
from puzzlewright.maths.tree import MINUS, Node, Operation, Relation, Variable, number_node
from puzzlewright.maths.undoing import after, method_for, substituted
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.algebra import (
    Evaluated,
    Point,
    equations_in,
    joining_words,
    joint_in,
    judge_numbers,
    point_text,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import Form
from puzzlewright.tasks.task import UNFINISHED, WRONG, Slip, Task, Verdict

_MOST_LETTERS = 3


@dataclass(frozen=True)
class Simultaneous(Task):
    equations: list[Relation]
    letters: list[str]
    solutions: list[Point]
    form: Form
    wants_points: bool

    def _text(self, solutions: Sequence[Point], key: Cell, manner: Manner) -> str:
        either = joint_in(key.of([]), "or")
        if "(" in key.words or (self.wants_points and not key.items):
            return either.join(point_text(it, key, manner) for it in solutions)
        equals = "=" if "=" in key.typed and " = " not in key.typed else " = "
        between = joint_in(key)
        return either.join(
            between.join(
                name + equals + manner.number(it)
                for name, it in zip(self.letters, each, strict=True)
            )
            for each in solutions
        )

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(self.solutions, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        if not (found := self._given(given)) or len(found) > _MOST_LETTERS:
            return None
        tried = [
            [
                judge_numbers(point, cells, self.form)
                for point, cells in zip(order, found, strict=True)
            ]
            for order in permutations(self.solutions, len(found))
        ]
        for verdicts in tried:
            if all(it and it.is_right for it in verdicts):
                return verdicts[0] if len(found) == len(self.solutions) else UNFINISHED
        parts = (part for it in self.equations for part in tree.walk(it))
        order = list(dict.fromkeys(it.name for it in parts if isinstance(it, Variable)))
        is_a_point = "(" in given.words and "x" in self.letters
        is_unclear = order != self.letters and not is_a_point and not equations_in(given)
        return None if is_unclear or any(None in it for it in tried) else WRONG

    def _given(self, cell: Cell) -> list[list[Cell]]:
        """Each solution's values, in the letters' order. Unnamed ones are taken to be in it."""
        if equations := equations_in(cell):
            columns = [
                [cell.holding(it.sides[1]) for it in equations if it.sides[0] == Variable(name)]
                for name in self.letters
            ]
            is_whole = all(len(it) * len(columns) == len(equations) for it in columns)
            return [list(it) for it in zip(*columns, strict=True)] if is_whole else []
        items = list_in(name_and_rest(cell)[1])
        if all(points := [bracketed_in(it) for it in items]):
            return points
        return [] if "=" in cell.line else [items]

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, solutions in self._wrong():
            yield Slip(rule, self._text(solutions, key, manner))

    def _wrong(self) -> Iterator[tuple[str, list[Point]]]:
        yield "values-swapped", [it[::-1] for it in self.solutions]
        if len(self.letters) == 2 and len(self.solutions) == 1:
            (point,), (first, second) = self.solutions, self.letters
            for equation in self.equations:
                tried = (point[0] + it for it in (1, -1, 2, -2, 3, -3))
                pairs = (
                    (it, linear_solution(substituted(equation, {first: number_node(it)}), second))
                    for it in tried
                )
                whole = [
                    (x, y)
                    for x, y in pairs
                    if y is not None and y.denominator <= point[1].denominator
                ]
                yield from (("one-equation-only", [tuple(it)]) for it in whole[:1])
        for at in reversed(range(len(self.letters))):
            yield "sign-lost", [(*it[:at], -it[at], *it[at + 1 :]) for it in self.solutions]


def recognise(asked: Asked) -> Task | None:
    lists = [equations_in(asked.slots[it]) for it in ("given", "more") if it in asked.slots]
    equations = [equation for each in lists for equation in each]
    letters = sorted({name for it in equations for name in tree.unknowns(it)})
    if not all(lists) or not 1 < len(equations) == len(letters) <= _MOST_LETTERS:
        return None
    if asked.phrase == "maths" and any(len(tree.unknowns(it)) < 2 for it in equations):
        return None  # One letter is given, so something else may be wanted.
    found = _solutions([Operation(it.sides[0], MINUS, it.sides[1]) for it in equations], letters)
    if not found:
        return None
    points = [tuple(it[name] for name in letters) for it in found]
    if "wanted" in asked.slots:
        if (name := asked.letter("wanted")) in letters and len(found) == 1:
            others = [("values-swapped", size) for size in points[0]]
            return Evaluated(value=found[0][name], form=asked.form, missteps=others)
        words, names = set(asked.slots["wanted"].words), {it.lower() for it in letters}
        if not names <= words <= names | joining_words():
            return None
    return Simultaneous(equations, letters, points, asked.form, asked.phrase == "meet")


def _solutions(zeros: Sequence[Node], letters: Sequence[str]) -> list[dict[str, Fraction]]:
    """By substitution from a linear equation. Nothing, unless they are few and all are rational."""
    sums = [polynomial_of(it) for it in zeros]
    if not all(sums):
        return []
    if len(zeros) == 1:
        return [{letters[0]: root} for root in rational_roots(sums[0] or {}) or ()]
    at = next((at for at, it in enumerate(sums) if degree(it or {}) == 1), None)
    letter = "" if at is None else max(sums[at] or {})[0]
    if at is None or not (method := method_for(letter, zeros[at], number_node(0))):
        return []
    value = after(*method)
    rest = [substituted(it, {letter: value}) for place, it in enumerate(zeros) if place != at]
    found = _solutions(rest, [it for it in letters if it != letter])
    sizes = [
        value_of(substituted(value, {name: number_node(size) for name, size in it.items()}))
        for it in found
    ]
    return [it | {letter: size} for it, size in zip(found, sizes, strict=True) if size is not None]
