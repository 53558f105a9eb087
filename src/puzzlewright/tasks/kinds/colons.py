"""A division written with a colon, as most of Europe writes it: `56 : 8`, `__ : 4 = 9`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import time_in
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.marking import task_of
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import Slip, Task, Verdict


@dataclass(frozen=True)
class Perhaps(Task):
    """It may be a ratio, a scale or a score."""

    division: Task

    @property
    def is_tentative(self) -> bool:
        return True

    @property
    def sum(self) -> tree.Node | None:
        return self.division.sum

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return self.division.answer(key, manner) if key.items else None

    def judge(self, given: Cell) -> Verdict | None:
        return self.division.judge(given)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return self.division.slips(key, manner)


def recognise(asked: Asked) -> Task | None:
    cell = asked.slots["sum"]
    if ":" not in cell.words or asked.form.is_simplest or (time_in(cell) and not asked.is_asked):
        return None
    if not all(
        it.node or it.word in (":", "=", "(", ")", "+", "-", "−", "·", "×") for it in cell.items
    ):
        return None
    task = task_of(cell.typed.replace(":", " ÷ "), cell.notation)
    if not task or task.is_tentative:
        return None
    if isinstance(task, NumberTask):
        task = replace(task, form=asked.form)
    is_small = isinstance(task, NumberTask) and abs(Fraction(task.value)) < 1
    is_plain = cell.notation.decimal == "comma" and " : " in cell.typed and not is_small
    return task if asked.is_asked or is_plain or "=" in cell.line else Perhaps(task)
