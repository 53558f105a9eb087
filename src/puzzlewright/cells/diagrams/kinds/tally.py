"""`[tally 13]`: tally marks, in fives."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, asked_of, count_in, counted, showing_count
from puzzlewright.cells.diagrams.diagram import Diagram, Fact
from puzzlewright.cells.diagrams.marks import Line, Mark
from puzzlewright.core.notation import Notation

_MOST, _ACROSS, _STEP, _HEIGHT = 100, 4, 0.5, 2.0


def read(values: str, notation: Notation) -> "Tally":
    return Tally(count_in(values, notation, 1, _MOST))


@dataclass(frozen=True)
class Tally(Diagram):
    count: int

    def marks(self) -> Iterator[Mark]:
        for at in range(self.count):
            group, stroke = divmod(at, 5)
            x, y = group % _ACROSS * 6 * _STEP, -(group // _ACROSS) * (_HEIGHT + 0.7)
            if stroke < 4:
                yield Line(((x + stroke * _STEP, y), (x + stroke * _STEP, y + _HEIGHT)))
            else:
                yield Line(((x - 0.35, y + 0.35), (x + 3 * _STEP + 0.35, y + _HEIGHT - 0.35)))

    def seen(self, language: str) -> str:
        words, (fives, ones) = self.words(language), divmod(self.count, 5)
        things = [words["five"]] * fives + [words["one"]] * ones
        return words["tally"].format(things=", ".join(things))

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        fives, ones = divmod(self.count, 5)
        if asked == "fives":
            return counted(fives)
        slips = [("five-as-four", 4 * fives + ones)]
        if fives:
            slips += [("group-miscounted", self.count + it) for it in (5, -5, 5 * fives)]
            slips += [("pieces-counted", fives + ones)]
        return asked_of(counted(self.count, slips), asked, slots, "count")

    def showing(self, value: Cell) -> str | None:
        return showing_count(value)
