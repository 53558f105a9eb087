"""The lines, circles and labels of a diagram -> a drawing that Typst and SVG both draw as it is.

Lengths are in heights of a label, y runs upwards, and angles are degrees anticlockwise from x.
"""

import math
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Point = tuple[float, float]
Pen = Literal["", "hair", "thin", "plain", "firm", "heavy"]
Fill = Literal["", "paper", "shade", "ink"]
_MARGIN = 0.15
_NARROW = frozenset(" .,:;'ilIjft()/°²³")


class _Mark(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Line(_Mark, frozen=True):
    points: tuple[Point, ...]
    pen: Pen = "plain"
    fill: Fill = ""
    closed: bool = False
    dashed: bool = False


class Circle(_Mark, frozen=True):
    centre: Point
    radius: float
    pen: Pen = "plain"
    fill: Fill = ""


class Label(_Mark, frozen=True):
    centre: Point
    text: str
    italic: bool = False
    """Whether its first letter is an unknown, as in `x cm`."""

    @property
    def width(self) -> float:
        """Near enough for Noto Sans."""
        return sum(map(_width, self.text))


def _width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25
    return 0.4 if letter in _NARROW else 0.95 if letter in "mwMW%" else 0.6


Mark = Line | Circle | Label


class Drawing(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """Here y runs down from the top left corner."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    seen: str


def towards(start: Point, angle: float, distance: float) -> Point:
    turn = math.radians(angle)
    return start[0] + distance * math.cos(turn), start[1] + distance * math.sin(turn)


def arc(centre: Point, radius: float, start: float, end: float) -> tuple[Point, ...]:
    steps = max(2, round(abs(end - start) / 5))
    return tuple(
        towards(centre, start + (end - start) * it / steps, radius) for it in range(steps + 1)
    )


def box(corner: Point, width: float, height: float, pen: Pen = "plain", fill: Fill = "") -> Line:
    x, y = corner
    corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    return Line(corners, pen, fill, closed=True)


def arrow(tail: Point, tip: Point, pen: Pen = "plain", head: float = 0.55) -> Iterator[Mark]:
    back = math.degrees(math.atan2(tail[1] - tip[1], tail[0] - tip[0]))
    yield Line((tail, towards(tip, back, 0.8 * head)), pen)
    barbs = (towards(tip, back - 24, head), towards(tip, back + 24, head))
    yield Line((tip, *barbs), "", "ink", closed=True)


def beside(point: Point, angle: float, text: str, gap: float = 0.25, italic: bool = False) -> Label:
    """A label that stands clear of a line through the point, on the side that the angle gives."""
    across, up = towards((0, 0), angle, 1)
    reach = abs(across) * Label(point, text).width / 2 + abs(up) * 0.45
    return Label(towards(point, angle, gap + reach), text, italic)


def drawing_of(marks: Iterable[Mark], seen: str) -> Drawing:
    marks = tuple(marks)
    xs, ys = zip(*(point for mark in marks for point in _extremes(mark)), strict=True)
    left, top = min(xs) - _MARGIN, max(ys) + _MARGIN

    def moved(point: Point) -> Point:
        return round(point[0] - left, 2), round(top - point[1], 2)

    placed = tuple(
        replace(it, points=tuple(map(moved, it.points)))
        if isinstance(it, Line)
        else replace(it, centre=moved(it.centre))
        for it in marks
    )
    return Drawing(*moved((max(xs) + _MARGIN, min(ys) - _MARGIN)), placed, seen)


def _extremes(mark: Mark) -> Iterable[Point]:
    if isinstance(mark, Line):
        return mark.points
    x, y = mark.centre
    across, up = (mark.radius,) * 2 if isinstance(mark, Circle) else (mark.width / 2, 0.55)
    return (x - across, y - up), (x + across, y + up)
