"""A solid -> its edges as they are seen from above and to the right, with hidden ones dashed."""

import math
from collections.abc import Iterator, Sequence

from puzzlewright.cells.diagrams.marks import Line, Point, arc, towards

SOLID = {"volume": "Volume", "surface": "Surface area"}
"""What may be asked of one, as it is said in a question."""
FLATTENED = 0.32
"""A level circle is drawn this much as tall as it is wide."""


def behind(point: Point, depth: float, slope: float = 38) -> Point:
    return towards(point, slope, 0.55 * depth)


def prism(front: Sequence[Point], depth: float) -> Iterator[Line]:
    """The front is given anticlockwise."""
    back = [behind(it, depth, 38 if len(front) == 4 else 17) for it in front]
    shows = [_turns_left(front[at], front[at - 1], back[at]) for at in range(len(front))]
    yield Line(tuple(front), closed=True)
    for at, is_seen in enumerate(shows):
        yield _edge(back[at - 1], back[at], is_seen)
        yield _edge(front[at - 1], back[at - 1], is_seen or shows[at - 1])


def pyramid(base: Sequence[Point], apex: Point) -> Iterator[Line]:
    """The base is given anticlockwise."""
    shows = [_turns_left(base[at - 1], base[at], apex) for at in range(len(base))]
    for at, is_seen in enumerate(shows):
        yield _edge(base[at - 1], base[at], is_seen)
        yield _edge(base[at - 1], apex, is_seen or shows[at - 1])


def rim(radius: float, height: float = 0, hidden: float = 180) -> Iterator[Line]:
    """A level circle, with so many degrees of its far side out of sight."""
    left, right = 90 + hidden / 2, 90 - hidden / 2
    for start, end, is_seen in [(left, right + 360, True), (right, left, False)][
        : 1 + bool(hidden)
    ]:
        points = tuple((x, height + FLATTENED * y) for x, y in arc((0, 0), radius, start, end))
        yield Line(points, "plain" if is_seen else "thin", dashed=not is_seen)


def cylinder(radius: float, height: float) -> Iterator[Line]:
    yield from (*rim(radius), *rim(radius, height, hidden=0))
    yield from (Line(((x, 0), (x, height))) for x in (-radius, radius))


def cone(radius: float, height: float) -> Iterator[Line]:
    rise = math.asin(FLATTENED * radius / height)
    x, y = radius * math.cos(rise), FLATTENED * radius * math.sin(rise)
    yield from rim(radius, hidden=180 - 2 * math.degrees(rise))
    yield Line(((-x, y), (0, height), (x, y)))


def _turns_left(first: Point, second: Point, third: Point) -> bool:
    (x1, y1), (x2, y2), (x3, y3) = first, second, third
    return (x2 - x1) * (y3 - y1) > (y2 - y1) * (x3 - x1)


def _edge(start: Point, end: Point, is_seen: bool) -> Line:
    return Line((start, end), "plain" if is_seen else "thin", dashed=not is_seen)
