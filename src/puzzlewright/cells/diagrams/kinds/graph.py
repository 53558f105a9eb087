"""`[graph y = 2x + 1]`: a straight line or a parabola on a coordinate grid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.geometry.axes import Axes, point_text, with_axes
from puzzlewright.cells.diagrams.marks import Line, Mark
from puzzlewright.core.notation import Notation
from puzzlewright.maths import tree
from puzzlewright.maths.manner import manner_of
from puzzlewright.maths.polynomials import collected, polynomial_of

_USUAL = (Axes(-5, 5), Axes(-10, 10))
_POWERS = ((), ("x",), ("x", "x"))
_STEPS = 60
"""Points worked out for each square."""


def read(values: str, notation: Notation) -> "Graph":
    values, axes = with_axes(values, notation)
    match cell_of(values, notation).node:
        case tree.Relation((left, right), ("=",)):
            terms = polynomial_of(tree.Operation(left, tree.MINUS, right))
        case _:
            raise BadValues
    if not terms or not {("x",), ("y",)} & set(terms) or set(terms) - {*_POWERS, ("y",)}:
        raise BadValues("too-hard")
    is_upright = ("y",) not in terms
    if is_upright and _POWERS[2] in terms:
        raise BadValues("too-hard")
    alone = terms.pop(("x",) if is_upright else ("y",))
    c, b, a = (-terms.get(it, Fraction(0)) / alone for it in _POWERS)
    for it in [axes] if axes else _USUAL:
        graph = Graph(a, b, c, is_upright, it, notation)
        if len(graph.crossings) >= 2 + bool(a) and (axes or it is _USUAL[-1] or abs(c) < it.high):
            return graph
    raise BadValues("off-the-grid", count=2 + bool(a))


@dataclass(frozen=True)
class Graph(Diagram):
    """y = ax² + bx + c, or x = c if it is upright."""

    a: Fraction
    b: Fraction
    c: Fraction
    is_upright: bool
    axes: Axes
    notation: Notation

    @property
    def crossings(self) -> list[tuple[int, int]]:
        """The corners of squares that it passes through, from the middle outwards."""
        points = (
            (x, (self.a * x + self.b) * x + self.c) for x in sorted(self.axes.numbers, key=abs)
        )
        whole = [(x, int(y)) for x, y in points if not y % 1 and self.axes.holds(y)]
        return [(y, x) for x, y in whole] if self.is_upright else whole

    def marks(self) -> Iterator[Mark]:
        a, b, c = map(float, (self.a, self.b, self.c))
        xs = (it / _STEPS for it in range(self.axes.low * _STEPS, self.axes.high * _STEPS + 1))
        points = ((x, (a * x + b) * x + c) for x in xs)
        lines = []
        for is_inside, run in groupby(points, lambda it: self.axes.holds(round(it[1], 9))):
            placed = [self.axes.at(*(it[::-1] if self.is_upright else it)) for it in run]
            kept = (*placed[:: 6 if a else len(placed)], placed[-1])
            lines += [Line(kept, "firm")] * is_inside
        return self.axes.under(lines)

    def seen(self, language: str) -> str:
        points = (point_text(it, self.notation) for it in sorted(self.crossings[:3]))
        return self.words(language)["curve" if self.a else "line"].format(*points)

    def _equation(self, a: Fraction, b: Fraction, c: Fraction, is_upright: bool = False) -> str:
        manner = manner_of("1 + x²", "", self.notation.decimal)
        side = manner.terms(collected(zip(_POWERS, (c, b, a), strict=True)))
        return f"{'x' if is_upright else 'y'} = {side}"

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        a, b, c = self.a, self.b, self.c
        equation = self._equation(a, b, c, self.is_upright)
        points = " and ".join(point_text(it, self.notation) for it in sorted(self.crossings[:2]))
        if asked in ("", "equation") and b and not a:
            return Fact(equation, question=f"Equation of the line through {points}")
        if asked in ("", "equation"):
            return Fact(equation, list(self._misread()))
        if a:
            questions = {"turning": f"Turning point of {equation}"}
            questions["roots"] = f"Solve {equation.removeprefix('y = ')} = 0"
        else:
            questions = {"gradient": f"Gradient of the line through {points}"}
            questions |= {"intercept": f"y-intercept of {equation}"}
            questions |= {"x-intercept": f"x-intercept of {equation}"}
        return Fact(question=questions[asked]) if asked in questions else None

    def _misread(self) -> Iterator[tuple[str, str]]:
        a, b, c = self.a, self.b, self.c
        if a:
            for it in ((a, -b, c), (a, b, -c), (-a, b, c)):
                yield "sign-lost", self._equation(*it)
        else:
            yield "values-swapped", self._equation(a, b, c, not self.is_upright)
            yield "sign-lost", self._equation(a, b, -c, self.is_upright)
            yield "gradient-for-intercept", self._equation(a, c, b)
        for step in (1, -1):
            yield "count-out", self._equation(a, b, c + step, self.is_upright)

    def showing(self, value: Cell) -> str | None:
        return f"{value.typed} {self.axes.typed}"
