"""`[cuboid 5 cm 3 cm 2 cm]`: a cuboid with its length, its depth and its height."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.placing import Figure, along, middle, to_scale
from puzzlewright.cells.diagrams.geometry.sizes import lengths_in
from puzzlewright.cells.diagrams.geometry.solids import SOLID, behind, prism
from puzzlewright.cells.diagrams.marks import Label, Mark, box
from puzzlewright.core.notation import Notation


def read(values: str, notation: Notation) -> "Cuboid":
    if len(sizes := lengths_in(values, notation)) != 3:
        raise BadValues
    lengths = [float(it.length) for it in sizes]

    def draw(scale: float) -> Iterator[Mark]:
        across, depth, up = (scale * it for it in lengths)
        yield from prism(box((0, 0), across, up).points, depth)
        yield from (along((0, 0), (across, 0), sizes[0]), along((0, up), (0, 0), sizes[2]))
        x, y = middle((across, 0), behind((across, 0), depth))
        yield Label((x + 0.5 + Label((0, 0), sizes[1].text).width / 2, y - 0.45), sizes[1].text)

    return Cuboid(to_scale(draw, lengths, 5), [it.text for it in sizes])


@dataclass(frozen=True)
class Cuboid(Figure):
    edges: list[str]

    def seen(self, language: str) -> str:
        return self.words(language)["figure"].format(*self.edges)

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        question = f"{SOLID.get(asked)} of a cuboid {' by '.join(self.edges)}"
        return Fact(question=question) if asked in SOLID else None
