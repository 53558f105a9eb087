"""Any fraction of the same size: `Write a fraction equivalent to 2/3`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.tree import top_and_bottom
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import RIGHT, UNFINISHED, Slip, Verdict


@dataclass(frozen=True, kw_only=True)
class Equivalent(NumberTask):
    top: Fraction
    bottom: Fraction

    @property
    def is_open(self) -> bool:
        return True

    def answer(self, key: Cell, manner: Manner) -> str:
        return f"{2 * self.top}/{2 * self.bottom}"

    def judge(self, given: Cell) -> Verdict | None:
        verdict, parts = super().judge(given), given.node and top_and_bottom(given.node)
        is_new = parts and parts != (self.top, self.bottom)
        return UNFINISHED if verdict == RIGHT and given.node and not is_new else verdict

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """As texts, since cancelling them would give them away."""
        top, bottom = (key.node and top_and_bottom(key.node)) or (2 * self.top, 2 * self.bottom)
        found = [
            ("same-added", self.top + bottom - self.bottom, bottom),
            ("only-bottom-scaled", self.top, bottom),
            ("only-top-scaled", top, self.bottom),
            ("same-added", top, self.bottom + top - self.top),
        ]
        return (
            Slip(rule, f"{over}/{under}") for rule, over, under in found if min(over, under) > 0
        )


def recognise(asked: Asked) -> Equivalent | None:
    node = asked.node("fraction")
    if not node or not (parts := top_and_bottom(node)) or not all(parts):
        return None
    return Equivalent(value=parts[0] / parts[1], top=parts[0], bottom=parts[1])
