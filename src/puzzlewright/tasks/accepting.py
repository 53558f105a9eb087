"""A text -> the rows whose tasks would accept it as an answer."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.compare import Index, compare
from puzzlewright.cells.shapes import list_in
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import answer_to, task_of
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.task import Task, Verdict


class _Row(Protocol):
    @property
    def question(self) -> str: ...

    @property
    def answer(self) -> str: ...


R = TypeVar("R", bound=_Row)


class Askers(Generic[R]):
    """A text is put only to the tasks that are open, or whose answer is near it or like it."""

    def __init__(self, rows: Sequence[R], notation: Notation) -> None:
        self._as_compared = notation
        self._notation = notation = notation._replace(exact=False)
        tasks = ((row, task_of(row.question, notation)) for row in rows)
        self._rows: list[tuple[R, Task]] = [(row, task) for row, task in tasks if task]
        self._open = [at for at, (_, task) in enumerate(self._rows) if task.is_open]
        self._answers: Index[int] = Index(notation)
        sizes = set()
        for at, (row, _) in enumerate(self._rows):
            for text in {row.answer, answer_to(row.question, notation) or row.answer}:
                self._answers.add(text, at)
                sizes |= {(float(size), at) for size, _ in _sizes(cell_of(text, notation))}
        self._sizes = sorted(sizes)
        self._found: dict[str, list[tuple[R, Verdict]]] = {}

    def accepting(self, text: str) -> list[tuple[R, Verdict]]:
        if text not in self._found and self._rows:
            cell = cell_of(text, self._notation).trimmed
            places = {*self._open, *(at for at, _ in self._answers.like(text)), *self._near(cell)}
            verdicts = (
                (row, task.judge(cell)) for row, task in map(self._rows.__getitem__, sorted(places))
            )
            self._found[text] = [(row, it) for row, it in verdicts if it and it.is_right]
        return self._found.get(text, [])

    def rivals(self, text: str) -> list[tuple[R, Verdict]]:
        """Where answers are compared exactly, one in another form is meant to be wrong."""
        found = self.accepting(text)
        if not self._as_compared.exact:
            return found
        return [it for it in found if compare(it[0].answer, text, self._notation) == "different"]

    def _near(self, cell: Cell) -> Iterator[int]:
        for size, step in _sizes(cell):
            least, most = (float(size + way * step * Fraction(51, 100)) for way in (-1, 1))
            first = bisect_left(self._sizes, (least, -1))
            yield from (
                at
                for _, at in self._sizes[first : bisect_right(self._sizes, (most, len(self._rows)))]
            )


def _sizes(cell: Cell) -> Iterator[tuple[Fraction, Fraction]]:
    """Each amount in it, as written and in base units, and what it may be rounded to."""
    for item in (
        [cell] if cell.maths and "±" not in cell.line else [cell.trimmed, *list_in(cell.trimmed)]
    ):
        if (amount := amount_given(item)) and abs(Fraction(amount.size)) < 10**100:
            size, numeral = Fraction(amount.size), amount.numeral
            step = numeral.step if numeral and numeral.style.form == "decimal" else abs(size) / 100
            yield size, step
            if amount.unit:
                yield size * amount.unit.factor, step * amount.unit.factor
