"""A shape and a number of pairs -> an outline, and which of its sides meet."""

from itertools import starmap

from .model import Outline, Shape, Slot

Spot = tuple[Slot, int]
"""One side of a slot."""


def joins_of(outline: Outline) -> list[tuple[Spot, Spot]]:
    facing = _facing(outline).items()
    return [(spot, other) for spot, other in facing if spot < other and other[0] in outline.cells]


def rim_of(outline: Outline) -> list[Spot]:
    return [spot for spot, (slot, _) in _facing(outline).items() if slot not in outline.cells]


def _facing(outline: Outline) -> dict[Spot, Spot]:
    """The side that touches each one, whether or not its slot is in the outline."""

    def across(row: int, column: int, side: int) -> Spot:
        if outline.sides == 4:
            down, right = ((1, 0), (0, -1), (-1, 0), (0, 1))[side]
            return (row + down, column + right), (side + 2) % 4
        down, right = ((1, 0), (0, -1), (0, 1))[side]
        way = -1 if (row + column) % 2 else 1
        return (row + way * down, column + way * right), side

    return {(it, side): across(*it, side) for it in outline.cells for side in range(outline.sides)}


def _strips(*spans: tuple[int, int]) -> Outline:
    """Triangles, from the first column of each row to its last."""
    rows = enumerate(range(first, last + 1) for first, last in spans)
    return Outline(3, tuple((row, column) for row, columns in rows for column in columns))


def _triangle(rows: int) -> Outline:
    return _strips(*((4 - row, 4 + row) for row in range(rows)))


def _rectangle(rows: int, columns: int) -> Outline:
    return Outline(4, tuple((row, column) for row in range(rows) for column in range(columns)))


_RECTANGLES = ((2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (3, 5), (4, 4))
OUTLINES: dict[Shape, dict[int, Outline]] = {
    "triangle": {9: _triangle(3), 18: _triangle(4), 30: _triangle(5)},
    "hexagon": {
        6: _strips((0, 2), (0, 2)),
        11: _strips((0, 4), (0, 4)),
        15: _strips((2, 4), (1, 5), (1, 5)),
        16: _strips((0, 6), (0, 6)),
        19: _strips((2, 4), (1, 5), (1, 5), (2, 4)),
        27: _strips((4, 6), (3, 7), (2, 8), (2, 8)),
        30: _strips((2, 6), (1, 7), (1, 7), (2, 6)),
    },
    "square": {len(joins_of(it)): it for it in starmap(_rectangle, _RECTANGLES)},
}
"""Each shape's outlines, by the number of pairs that they hold."""
