"""A way to draw a figure -> the smallest drawing of it in which no label touches anything."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from puzzlewright.cells.diagrams.diagram import BadValues, Diagram
from puzzlewright.cells.diagrams.geometry.sizes import Size
from puzzlewright.cells.diagrams.marks import (
    Circle,
    Label,
    Line,
    Mark,
    Point,
    arc,
    arrow,
    beside,
    drawing_of,
    towards,
)

_WIDEST, _TALLEST = 26, 16
_SHORTEST_SIDE = 1.5
_GAP, _HALF_A_LABEL = 0.18, 0.4


class Crowded(BadValues):
    def __init__(self) -> None:
        super().__init__("crowded")


@dataclass(frozen=True)
class Figure(Diagram):
    """It is laid out as it is read, so that one which cannot be is refused."""

    drawn: tuple[Mark, ...]

    def marks(self) -> Iterable[Mark]:
        return self.drawn


def to_scale(
    draw: Callable[[float], Iterable[Mark]], lengths: Sequence[float], least: float = 6
) -> tuple[Mark, ...]:
    """`draw` is given what to multiply the lengths by. The longest comes to `least` or more."""
    start = max(least, _SHORTEST_SIDE * max(lengths) / min(lengths))
    for step in range(math.ceil(_WIDEST - start)):
        try:
            return readable(draw((start + step) / max(lengths)))
        except Crowded:
            continue
    raise Crowded


def readable(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    drawing = drawing_of(marks := tuple(marks), "")
    is_small = drawing.width <= _WIDEST and drawing.height <= _TALLEST
    if not is_small or not all(is_clear(it, marks) for it in marks if isinstance(it, Label)):
        raise Crowded
    return marks


def is_clear(label: Label, marks: Iterable[Mark]) -> bool:
    return not any(it is not label and _touches(label, it) for it in marks)


def _touches(label: Label, mark: Mark) -> bool:
    (x, y), across, up = label.centre, label.width / 2 + _GAP, _HALF_A_LABEL + _GAP
    if isinstance(mark, Label):
        is_level = abs(mark.centre[1] - y) < up + _HALF_A_LABEL
        return is_level and abs(mark.centre[0] - x) < across + mark.width / 2
    if isinstance(mark, Circle):
        points = arc(mark.centre, mark.radius, 0, 360)
    else:
        points = mark.points + mark.points[:1] * mark.closed
    inside = [((it[0] - x) / across, (it[1] - y) / up) for it in points]
    return any(_crosses_the_unit_square(*it) for it in pairwise(inside))


def _crosses_the_unit_square(start: Point, end: Point) -> bool:
    (x1, y1), (x2, y2) = start, end
    is_aside = min(x1, x2) > 1 or max(x1, x2) < -1 or min(y1, y2) > 1 or max(y1, y2) < -1
    return not is_aside and abs(x1 * y2 - x2 * y1) <= abs(x2 - x1) + abs(y2 - y1)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def middle(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def along(start: Point, end: Point, size: Size) -> Label:
    """On the right of the line, which is the outside of a figure that is drawn anticlockwise."""
    return beside(middle(start, end), heading(start, end) - 90, size.text, 0.35, bool(size.letter))


def measured(start: Point, end: Point, size: Size) -> Iterator[Mark]:
    """An arrow with two heads, for a length that is not a side."""
    for tip in (start, end):
        yield from arrow(middle(start, end), tip, "thin", 0.45)
    yield beside(middle(start, end), heading(start, end) - 90, size.text, 0.4)


def square_corner(corner: Point, start: float, side: float = 0.65) -> Line:
    first, last = (towards(corner, it, side) for it in (start, start + 90))
    return Line((first, towards(first, start + 90, side), last), "thin")
