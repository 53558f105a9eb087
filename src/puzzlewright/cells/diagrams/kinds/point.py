"""`[point 3,-2]`: a cross on a coordinate grid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.geometry.axes import Axes, point_text, with_axes
from puzzlewright.cells.diagrams.marks import Label, Line, Mark
from puzzlewright.cells.shapes import bracketed_in, name_and_rest, sizes_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex

_TYPED = regex(r"([A-Z]?) *\(?([^,;| ()]+) *[,;| ] *([^,;| ()]+)\)?")
_USUAL = (Axes(0, 6), Axes(-5, 5), Axes(0, 10), Axes(-10, 10))
_ARM = 0.3


def read(values: str, notation: Notation) -> "Plotted":
    values, axes = with_axes(values, notation)
    if not (found := _TYPED.fullmatch(values)):
        raise BadValues
    if not (sizes := sizes_of([cell_of(it, notation) for it in found.groups()[1:]])):
        raise BadValues
    if any(it % 1 for it in sizes):
        raise BadValues("not-whole")
    if not (axes := next((it for it in ([axes] if axes else _USUAL) if it.holds(*sizes)), None)):
        raise BadValues("off-the-grid")
    return Plotted(int(sizes[0]), int(sizes[1]), found[1], axes, notation)


@dataclass(frozen=True)
class Plotted(Diagram):
    x: int
    y: int
    letter: str
    axes: Axes
    notation: Notation

    def marks(self) -> Iterator[Mark]:
        x, y = self.axes.at(self.x, self.y)
        drawn: list[Mark] = [
            Line(((x - _ARM, y - it), (x + _ARM, y + it)), "firm") for it in (_ARM, -_ARM)
        ]
        away = (x + (0.9 if x >= 0 else -0.9), y + (0.7 if y >= 0 else -0.7))
        return self.axes.under(drawn + [Label(away, self.letter)] * bool(self.letter))

    def seen(self, language: str) -> str:
        words = self.words(language)
        across = words["left" if self.x < 0 else "right"].format(abs(self.x))
        up = words["down" if self.y < 0 else "up"].format(abs(self.y))
        return words["grid"].format(name=self.letter and f" {self.letter}", across=across, up=up)

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        x, y = self.x, self.y
        if slots and "name" in slots and slots["name"].line != self.letter:
            return None
        if asked in ("across", "up"):
            own, other = (x, y) if asked == "across" else (y, x)
            return Fact(str(own), [("values-swapped", str(other)), ("sign-lost", str(-own))])
        wrong = [("values-swapped", (y, x))]
        if self.axes.low:
            wrong += [("sign-lost", it) for it in ((x, -y), (-x, y), (-x, -y))]
        wrong += [("count-out", it) for it in ((x + 1, y + 1), (x, y - 1), (x - 1, y), (x + 1, y))]
        slips = [
            (rule, point_text(it, self.notation)) for rule, it in wrong if self.axes.holds(*it)
        ]
        value = point_text((x, y), self.notation)
        return Fact(value, slips) if asked in ("", "coordinates") else None

    def showing(self, value: Cell) -> str | None:
        sizes = sizes_of(bracketed_in(name_and_rest(value)[1]))
        typed = f"{self.letter} {','.join(map(str, sizes))} {self.axes.typed}"
        return typed.strip() if len(sizes) == 2 else None
