"""`[numberline 0 10 at 7]`: an arrow over a line, in whole numbers, decimals or fractions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, asked_of
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.graduations import Graduation, given_in
from puzzlewright.cells.diagrams.marks import Label, Line, Mark, arrow
from puzzlewright.core.notation import Notation

_MOST_STEPS, _LEAST_STEP, _LENGTH = 40, 0.55, 10.0


def read(values: str, notation: Notation) -> "NumberLine":
    given = given_in(values, notation)
    if given.at.name:
        raise BadValues("unit")
    return NumberLine(Graduation.of(given, notation.decimal, _MOST_STEPS))


@dataclass(frozen=True)
class NumberLine(Diagram):
    line: Graduation

    @property
    def _length(self) -> float:
        return max(_LENGTH, _LEAST_STEP * self.line.steps)

    def _label(self, tick: int) -> Label:
        return Label((tick * self._length / self.line.steps, -1.25), self.line.label(tick))

    @property
    def _labelled(self) -> list[int]:
        """The ends; and 0 and the main ticks, if they fit and give nothing away."""
        line, ends = self.line, {0, self.line.steps}
        inner = {it for it in range(line.steps) if not line.value(it)}
        inner |= set(line.main_ticks(4))
        ticks = sorted(ends | (inner - {line.at}))
        is_clear = all(
            two.centre[0] - one.centre[0] > (one.width + two.width) / 2 + 0.5
            for one, two in pairwise(map(self._label, ticks))
        )
        return ticks if is_clear else sorted(ends)

    def marks(self) -> Iterator[Mark]:
        step, labelled = self._length / self.line.steps, self._labelled
        main = {*labelled, *self.line.main_ticks(4)}
        yield Line(((0, 0), (self._length, 0)))
        for tick in range(self.line.steps + 1):
            x, reach = tick * step, 0.55 if tick in main else 0.33
            yield Line(((x, -reach), (x, reach)), "plain" if tick in main else "thin")
        yield from map(self._label, labelled)
        yield from arrow((self.line.at * step, 2.2), (self.line.at * step, 0.65), "firm", 0.75)

    def seen(self, language: str) -> str:
        return self.words(language)["line"].format(**self.line.seen(self._labelled, language))

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        if asked == "interval":
            return self.line.step_size()
        reading = self.line.reading(self._labelled)
        return asked_of(reading, asked, slots, "arrow", "fraction", "decimal")

    def showing(self, value: Cell) -> str | None:
        return self.line.showing(value)
