"""A coordinate grid, whose numbers keep out of the way of what is drawn on it."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.diagrams.diagram import BadValues
from puzzlewright.cells.diagrams.geometry.placing import is_clear
from puzzlewright.cells.diagrams.marks import Label, Line, Mark, Point, arrow, beside, box
from puzzlewright.cells.shapes import sizes_of
from puzzlewright.core.notation import Notation

MOST_SQUARES = 20
_TRIES = ((0, 0.2), (180, 0.2), (0, 0.55))
"""Where a number may stand: the turn from its usual side, and the gap to its axis."""


class Axes(NamedTuple):
    """Both run between the same two numbers."""

    low: int
    high: int

    @property
    def typed(self) -> str:
        return f"from {self.low} to {self.high}"

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1)

    @property
    def square(self) -> float:
        span = self.high - self.low
        return max(0.68, min(1.25, (10.5 if self.low else 12.5) / span))

    def holds(self, *values: Fraction | float) -> bool:
        return all(self.low <= it <= self.high for it in values)

    def at(self, x: float, y: float) -> Point:
        return x * self.square, y * self.square

    def under(self, drawn: Sequence[Mark]) -> Iterator[Mark]:
        """The grid, with these marks on top of it."""
        low, high = self.at(self.low, self.high)
        for it in self.numbers:
            yield Line((self.at(it, self.low), self.at(it, self.high)), "hair")
            yield Line((self.at(self.low, it), self.at(self.high, it)), "hair")
        labels = [*self._numbered(drawn), *(it for it in drawn if isinstance(it, Label))]
        for label in labels:
            x, y = label.centre
            yield box((x - label.width / 2 - 0.17, y - 0.45), label.width + 0.3, 0.9, "", "paper")
        yield from (*arrow((low, 0), (high + 0.8, 0)), *arrow((0, low), (0, high + 0.8)))
        yield Label((high + 1.25, 0), "x", italic=True)
        yield Label((0.7, high + 0.75), "y", italic=True)
        yield from (it for it in drawn if not isinstance(it, Label))
        yield from labels

    def _numbered(self, drawn: Sequence[Mark]) -> Iterator[Label]:
        """One that is in the way crosses its axis, or else is left out."""
        room = 1.6 if self.low < 0 else 1.4 if self.high > 10 else 1
        every = next(it for it in (1, 2, 5) if it * self.square >= room)
        taken = list(drawn)
        for number in (it for it in self.numbers if it and not it % every):
            text = str(number).replace("-", "−")
            for place, side in ((self.at(number, 0), 270), (self.at(0, number), 180)):
                tries = (beside(place, side + turn, text, gap) for turn, gap in _TRIES)
                if label := next((it for it in tries if is_clear(it, taken)), None):
                    taken += [label] * (self.low < 0)
                    yield label
        if is_clear(zero := Label((-0.5, -0.62), "0"), taken):
            yield zero


def with_axes(values: str, notation: Notation) -> tuple[str, Axes | None]:
    """What is typed before any `from -5 to 5`, and the axes that that asks for."""
    rest, is_given, ends = values.partition(" from ")
    if not is_given:
        return values, None
    sizes = sizes_of([cell_of(it.strip(), notation) for it in ends.split(" to ", 1)])
    if len(sizes) != 2 or any(it % 1 for it in sizes):
        raise BadValues
    low, high = map(int, sizes)
    if not low <= 0 < high or not 3 <= high - low <= MOST_SQUARES:
        raise BadValues("bad-axes", most=MOST_SQUARES)
    return rest.strip(), Axes(low, high)


def point_text(point: Iterable[object], notation: Notation) -> str:
    return f"({('; ' if notation.decimal == 'comma' else ', ').join(map(str, point))})"
