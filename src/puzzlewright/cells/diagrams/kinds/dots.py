"""`[dots 14]`: counters in ten frames."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, asked_of, count_in, counted, showing_count
from puzzlewright.cells.diagrams.diagram import Diagram, Fact
from puzzlewright.cells.diagrams.marks import Circle, Mark, box
from puzzlewright.core.notation import Notation

_MOST, _SIDE, _GAP = 100, 1.25, 0.5


def read(values: str, notation: Notation) -> "Dots":
    return Dots(count_in(values, notation, 0, _MOST))


@dataclass(frozen=True)
class Dots(Diagram):
    count: int

    @property
    def _frames(self) -> range:
        return range(0, self.count or 1, 10)

    def marks(self) -> Iterator[Mark]:
        across = 1 if len(self._frames) < 3 else 2 if len(self._frames) < 7 else 3
        for at, first in enumerate(self._frames):
            left, top = at % across * (5 * _SIDE + _GAP), -(at // across) * (2 * _SIDE + _GAP)
            for place in range(10):
                x, y = left + place % 5 * _SIDE, top - place // 5 * _SIDE
                yield box((x, y), _SIDE, -_SIDE, "hair")
                if first + place < self.count:
                    yield Circle((x + _SIDE / 2, y - _SIDE / 2), 0.38, "", "ink")
            yield box((left, top), 5 * _SIDE, -2 * _SIDE)

    def seen(self, language: str) -> str:
        words, (tens, ones) = self.words(language), divmod(self.count, 10)
        things = [words["full"]] * tens + [words["dot"]] * ones
        return words["frames"].format(things=", ".join(things) or words["empty"])

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        (tens, ones), empty = divmod(self.count, 10), 10 * len(self._frames) - self.count
        if asked == "empty":
            return counted(empty, [("other-part", ones)])
        if asked == "tens":
            return counted(tens, [("wrong-place-counted", ones)])
        slips = [("empty-counted", 10 * tens + empty)] * bool(ones)
        if tens:
            slips += [("group-miscounted", self.count + it) for it in (-5, 10, -10)]
            slips += [("digits-reversed", int(str(self.count)[::-1]))]
        return asked_of(counted(self.count, slips), asked, slots, "count")

    def showing(self, value: Cell) -> str | None:
        return showing_count(value)
