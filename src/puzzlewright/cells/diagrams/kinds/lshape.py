"""`[L-shape 8 6 3 2]`: an L, with the lengths of its bottom, left, top and right sides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.placing import Figure, along, to_scale
from puzzlewright.cells.diagrams.geometry.sizes import Size, lengths_in, one_of, written
from puzzlewright.cells.diagrams.marks import Line, Mark
from puzzlewright.core.notation import Notation


def read(values: str, notation: Notation) -> "LShape":
    if len(sizes := lengths_in(values, notation)) != 4:
        raise BadValues
    lengths = [float(it.length) for it in sizes]
    notch = [lengths[0] - lengths[2], lengths[1] - lengths[3]]
    if min(notch) <= 0:
        raise BadValues("no-corner")

    def draw(scale: float) -> Iterator[Mark]:
        bottom, left, top, right = (scale * it for it in lengths)
        points = ((0, 0), (bottom, 0), (bottom, right), (top, right), (top, left), (0, left))
        yield Line(points, closed=True)
        for at, size in zip((1, 0, 5, 2), sizes, strict=True):
            yield along(points[at - 1], points[at], size)

    return LShape(to_scale(draw, [*lengths, *notch]), sizes, notation)


@dataclass(frozen=True)
class LShape(Figure):
    sides: Sequence[Size]
    notation: Notation

    def seen(self, language: str) -> str:
        return self.words(language)["figure"].format(*(it.text for it in self.sides))

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        unit = self.sides[0].unit
        bottom, left, top, right = lengths = [it.length / one_of(unit) for it in self.sides]
        area, perimeter = bottom * right + top * (left - right), 2 * (bottom + left)
        if asked == "area":
            value, unit = area, unit and unit + "²"
            wrong = [("overlap-counted", bottom * right + top * left)]
            wrong += [("corner-not-cut", bottom * left), ("area-and-perimeter", perimeter)]
            wrong += [("step-short", it) for it in (bottom * right, top * left)]
        elif asked == "perimeter":
            value = perimeter
            missed = (bottom - top + left - right, bottom - top, left - right)
            wrong = [("side-missed", perimeter - it) for it in missed]
            wrong += [("area-and-perimeter", area), ("wrong-formula", 2 * sum(lengths[1:], bottom))]
        else:
            return None
        slips = [(rule, written(it, unit, self.notation)) for rule, it in wrong]
        return Fact(written(value, unit, self.notation), slips)
