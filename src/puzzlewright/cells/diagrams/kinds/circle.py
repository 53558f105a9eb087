"""`[circle 5 cm]`, `[circle diameter 10 cm]`: a circle with its radius or its diameter."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.placing import Crowded, Figure, along, to_scale
from puzzlewright.cells.diagrams.geometry.sizes import lengths_in
from puzzlewright.cells.diagrams.marks import Circle, Label, Line, Mark
from puzzlewright.core.notation import Notation

_LINES = ("radius", "diameter")


def read(values: str, notation: Notation) -> "Disc":
    if len(sizes := lengths_in(values, notation, _LINES)) != 1:
        raise BadValues
    line = sizes[0].name or "radius"

    def draw(scale: float) -> Iterator[Mark]:
        ends = (scale / 2, 0), (-scale / 2 * (line == "diameter"), 0)
        yield from (Circle((0, 0), scale / 2), Circle((0, 0), 0.15, "", "ink"))
        yield Line(ends, "thin")
        label = along(*ends, sizes[0])
        x = min(label.centre[0], scale / 2 - label.width / 2 - 0.55)
        if line == "radius" and x < 0.35 * label.width:
            raise Crowded
        yield Label((x, label.centre[1]), label.text)

    return Disc(to_scale(draw, [1], 6.4), line, sizes[0].text)


@dataclass(frozen=True)
class Disc(Figure):
    line: str
    length: str

    def seen(self, language: str) -> str:
        return self.words(language)[self.line].format(self.length)

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        if asked == self.line:
            return Fact(self.length)
        question = f"{asked} of a circle with {self.line} {self.length}"
        return Fact(question=question) if asked in ("area", "perimeter", *_LINES) else None
