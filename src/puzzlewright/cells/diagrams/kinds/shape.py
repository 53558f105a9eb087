"""`[shape hexagon]`: a plane shape or a solid, from the table in shape.toml."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.geometry import solids
from puzzlewright.cells.diagrams.geometry.names import every_name, name_of, sort_named
from puzzlewright.cells.diagrams.geometry.placing import heading, middle, square_corner
from puzzlewright.cells.diagrams.marks import Circle, Line, Mark, Point, arc, towards
from puzzlewright.core.notation import Notation

_CENTRE, _RADIUS = (0.0, 0.0), 2.6
_COUNTS = ("sides", "faces", "edges", "vertices", "symmetry")


@cache
def shapes() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def read(values: str, notation: Notation) -> "Shape":
    if not (sort := sort_named("shape", values, notation.language)):
        names = (name_of("shape", it, notation.language) for it in shapes())
        raise BadValues("unknown", names=", ".join(names))
    own = every_name("shape", [sort], [notation.language])
    called = next((it for it in own if it.lower() == values.lower()), own[0])
    return Shape(sort.removeprefix("any-"), called, notation)


@dataclass(frozen=True)
class Shape(Diagram):
    sort: str
    called: str
    notation: Notation

    @property
    def _row(self) -> dict[str, Any]:
        return shapes()[self.sort]

    @property
    def _points(self) -> list[Point]:
        if count := self._row.get("regular"):
            return [towards(_CENTRE, (360 * it + 180) / count - 90, _RADIUS) for it in range(count)]
        return [(x, y) for x, y in self._row.get("points", ())]

    def marks(self) -> Iterator[Mark]:
        row, points = self._row, self._points
        if "depth" in row:
            yield from solids.prism(points, row["depth"])
        elif "apex" in row:
            yield from solids.pyramid(points, row["apex"])
        elif points:
            yield Line(tuple(points), "firm", closed=True)
        else:
            yield from _curved(self.sort)
        for at in row.get("equal", ()):
            start, end = points[at - 1], points[at]
            ends = (towards(middle(start, end), heading(start, end) + it, 0.3) for it in (90, -90))
            yield Line(tuple(ends), "thin")
        yield from [square_corner(_CENTRE, 0)] * (self.sort == "right")

    def seen(self, language: str) -> str:
        words = self.words(language)
        usual = "prism" if "depth" in self._row else "regular"
        return words.get(self.sort, words[usual]).format(len(self._points))

    @property
    def _counts(self) -> dict[str, list[int]]:
        row, count = self._row, len(self._points)
        if "depth" in row:
            found = {"faces": count + 2, "edges": 3 * count, "vertices": 2 * count}
        elif "apex" in row:
            found = {"faces": count + 1, "edges": 2 * count, "vertices": count + 1}
        else:
            found = {"sides": count, "vertices": count, "symmetry": count} if count else {}
        return {name: [it] for name, it in found.items()} | {
            name: row[name] for name in _COUNTS if name in row
        }

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        if asked in ("", "name", "type"):
            return self._named
        counts = self._counts
        asked = "sides" if asked == "edges" and "sides" in counts else asked
        if asked not in counts:
            return None
        count, *fair = counts[asked]
        wrong = [("parts-mixed", it[0]) for it in counts.values() if "faces" in counts]
        wrong += [("count-out", count + it) for it in (-1, 1, -2, 2) if count + it >= 0]
        slips = [(rule, str(it)) for rule, it in wrong if it not in counts[asked]]
        return Fact(str(count), slips, loosely=[str(it) for it in fair])

    @property
    def _named(self) -> Fact:
        spoken, wider = self.notation.languages, self._row.get("is", "").split()
        like = self._row["like"].split()
        slips = [("similar-shape", name_of(self.name, it, spoken[0])) for it in like]
        sorts = (*shapes(), "any-prism", "any-pyramid")
        rest = [it for it in sorts if it not in (self.sort, *wider)]
        own, loosely, others = (
            every_name(self.name, it, spoken) for it in ([self.sort], wider, rest)
        )
        return Fact(self.called, slips, own, loosely=loosely, others=others)

    def showing(self, value: Cell) -> str | None:
        return value.line


def _curved(sort: str) -> Iterator[Mark]:
    match sort:
        case "circle":
            yield Circle(_CENTRE, _RADIUS, "firm")
        case "semicircle":
            yield Line(arc(_CENTRE, 3.2, 0, 180), "firm", closed=True)
        case "oval":
            yield Line(tuple((x, 0.6 * y) for x, y in arc(_CENTRE, 3.3, 0, 360)), "firm")
        case "sphere":
            yield Circle(_CENTRE, _RADIUS)
            yield from solids.rim(_RADIUS)
        case "hemisphere":
            yield from (Line(arc(_CENTRE, 3, 0, 180)), *solids.rim(3))
        case "cylinder":
            yield from solids.cylinder(1.9, 4.2)
        case "cone":
            yield from solids.cone(2.2, 4.8)
