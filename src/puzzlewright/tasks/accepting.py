"""A text -> the rows that it answers: the one rule behind clashes and behind choosing decoys."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.compare import Index, compare
from puzzlewright.cells.shapes import alternatives_in, list_in, name_and_rest
from puzzlewright.core.notation import Notation
from puzzlewright.maths.tree import Number
from puzzlewright.tasks.marking import answer_to, as_answer, is_a_diagram, task_of, verdict_on
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.task import RIGHT, Verdict

_BEST_FIRST = ("right", "tolerated", "unfinished", "doubtful", "wrong")


class _Row(Protocol):
    @property
    def question(self) -> str: ...

    @property
    def answer(self) -> str: ...


R = TypeVar("R", bound=_Row)


def right_answers(row: _Row, notation: Notation) -> list[str]:
    """Those that the teacher gave besides the key: `also: huge`, and each of `large / huge`."""
    return [*(getattr(row, "also", None) or ()), *alternatives_in(cell_of(row.answer, notation))]


class Askers(Generic[R]):
    """A text is put only to the tasks that are open, or whose answer is near it or like it."""

    def __init__(self, rows: Sequence[R], notation: Notation) -> None:
        self._rows, self._is_exact = rows, notation.exact
        self._given: Index[int] = Index(notation)
        self._keys: Index[int] = Index(notation)
        self._notation = notation = notation._replace(exact=False)
        self._tasks = {
            at: task for at, row in enumerate(rows) if (task := task_of(row.question, notation))
        }
        self._open = [at for at, task in self._tasks.items() if task.is_open]
        self._answers: Index[int] = Index(notation)
        sizes = {(size, at) for at, task in self._tasks.items() for size in task.fair_values}
        for at, row in enumerate(rows):
            self._keys.add(row.answer, at)
            for text in right_answers(row, notation):
                self._given.add(text, at)
            for text in (
                {row.answer, answer_to(row.question, notation) or row.answer}
                if at in self._tasks
                else ()
            ):
                self._answers.add(text, at)
                sizes |= {(float(size), at) for size, _ in _sizes(as_answer(text, notation))}
        self._sizes = sorted(sizes)
        self._found: dict[str, list[tuple[R, Verdict]]] = {}

    def accepting(self, text: str) -> list[tuple[R, Verdict]]:
        """Each row for which the text is right at all, in any form."""
        if text not in self._found:
            shown = [text, *alternatives_in(cell_of(text, self._notation))]
            verdicts = {
                at: verdict for it in shown for at, verdict in self._judged(it) if verdict.is_right
            }
            verdicts |= {at: RIGHT for it in shown for at, _ in self._given.like(it)}
            verdicts |= {at: RIGHT for it in shown[1:] for at, _ in self._keys.like(it)}
            self._found[text] = [(self._rows[at], verdicts[at]) for at in sorted(verdicts)]
        return self._found[text]

    def barring(self, decoy: str) -> list[R]:
        """Where answers are compared exactly, the key in another form is meant to be wrong."""
        return [row for row, _ in self.accepting(decoy) if not self._teaches_form(row, decoy)]

    def rivalled(self, text: str) -> list[R]:
        """The rows that the text answers as well as their own keys do."""
        return [
            row
            for row, verdict in self.accepting(text)
            if not self._teaches_form(row, text)
            and (text == row.answer or self._is_as_good(text, verdict, row))
        ]

    def _is_as_good(self, text: str, verdict: Verdict, row: R) -> bool:
        own = verdict_on(row.question, row.answer, self._notation) or RIGHT
        is_told_apart = {self._label(text), self._label(row.answer)} == {"letter", "unit"}
        return _BEST_FIRST.index(verdict.kind) <= _BEST_FIRST.index(own.kind) and not is_told_apart

    def _label(self, text: str) -> str:
        """A pupil can tell `x = 5` from `5 cm`, though either may be written as 5."""
        cell = as_answer(text, self._notation)
        amount, is_named = amount_given(cell), bool(name_and_rest(cell)[0])
        return "letter" * is_named + "unit" * bool(amount and amount.unit)

    def _teaches_form(self, row: R, text: str) -> bool:
        return self._is_exact and compare(row.answer, text, self._notation) != "different"

    def _judged(self, text: str) -> Iterator[tuple[int, Verdict]]:
        yield from self._asked_by(text)
        if not self._tasks:
            return
        cell = as_answer(text, self._notation)
        for at in {*self._open, *(at for at, _ in self._answers.like(text)), *self._near(cell)}:
            if verdict := self._tasks[at].judge(cell):
                yield at, verdict

    def _asked_by(self, text: str) -> Iterator[tuple[int, Verdict]]:
        """A diagram answers each question that is a right name for it, as `acute` may be."""
        task = task_of(text, self._notation) if is_a_diagram(text, self._notation) else None
        for at, row in enumerate(self._rows) if task and task.is_open else ():
            if task and (verdict := task.judge(as_answer(row.question, self._notation))):
                yield at, verdict

    def _near(self, cell: Cell) -> Iterator[int]:
        for size, step in _sizes(cell):
            middle, reach = float(size), 0.51 * float(step)
            least, most = middle - reach, middle + reach
            first = bisect_left(self._sizes, (least, -1))
            last = bisect_right(self._sizes, (most, len(self._rows)))
            yield from (at for _, at in self._sizes[first:last])


def _sizes(cell: Cell) -> Iterator[tuple[Fraction, Fraction]]:
    """Each amount in it, as written and in base units, and what it may be rounded to."""
    cell = cell.trimmed
    if isinstance(node := cell.node, Number) and node.typed.isdecimal() and len(node.typed) < 100:
        yield node.numeral.value, node.numeral.step  # As most decoys are.
        return
    for item in [cell] if cell.maths and "±" not in cell.line else [cell, *list_in(cell)]:
        if (amount := amount_given(item)) and abs(Fraction(amount.size)) < 10**100:
            size, numeral = Fraction(amount.size), amount.numeral
            step = numeral.step if numeral and numeral.style.form == "decimal" else abs(size) / 100
            yield size, step
            if amount.unit:
                yield size * amount.unit.factor, step * amount.unit.factor
