"""`[rectangle 7 cm 4 cm]`: a rectangle with its width and its height."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.placing import Figure, along, to_scale
from puzzlewright.cells.diagrams.geometry.sizes import lengths_in
from puzzlewright.cells.diagrams.marks import Mark, box
from puzzlewright.core.notation import Notation


def read(values: str, notation: Notation) -> "Rectangle":
    if len(sizes := lengths_in(values, notation)) != 2:
        raise BadValues
    lengths = [float(it.length) for it in sizes]

    def draw(scale: float) -> Iterator[Mark]:
        across, up = (scale * it for it in lengths)
        yield box((0, 0), across, up)
        yield along((0, 0), (across, 0), sizes[0])
        yield along((across, 0), (across, up), sizes[1])

    return Rectangle(to_scale(draw, lengths, 5.5), [it.text for it in sizes])


@dataclass(frozen=True)
class Rectangle(Figure):
    sides: list[str]

    def seen(self, language: str) -> str:
        return self.words(language)["figure"].format(*self.sides)

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        question = f"{asked} of a rectangle {' by '.join(self.sides)}"
        return Fact(question=question) if asked in ("area", "perimeter", "diagonal") else None
