"""`[cylinder 3 cm 8 cm]`: a cylinder with its radius and its height."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.placing import Figure, along, measured, to_scale
from puzzlewright.cells.diagrams.geometry.sizes import lengths_in
from puzzlewright.cells.diagrams.geometry.solids import FLATTENED, SOLID, cylinder
from puzzlewright.cells.diagrams.marks import Circle, Line, Mark
from puzzlewright.core.notation import Notation


def read(values: str, notation: Notation) -> "Cylinder":
    if len(sizes := lengths_in(values, notation)) != 2:
        raise BadValues
    lengths = [float(it.length) for it in sizes]

    def draw(scale: float) -> Iterator[Mark]:
        radius, up = (scale * it for it in lengths)
        above = up + FLATTENED * radius + 0.5
        yield from cylinder(radius, up)
        yield Circle((0, up), 0.13, "", "ink")
        yield from (Line(((x, up), (x, above + 0.25)), "hair") for x in (0, radius))
        yield from measured((radius, above), (0, above), sizes[0])
        yield along((radius, 0), (radius, up), sizes[1])

    return Cylinder(to_scale(draw, [2 * lengths[0], *lengths], 5), [it.text for it in sizes])


@dataclass(frozen=True)
class Cylinder(Figure):
    lengths: list[str]

    def seen(self, language: str) -> str:
        return self.words(language)["figure"].format(*self.lengths)

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        question = "{} of a cylinder with radius {} and height {}"
        return (
            Fact(question=question.format(SOLID[asked], *self.lengths)) if asked in SOLID else None
        )
