"""A tarsia's settings, its outlines, its pieces, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings, option

Shape = Literal["triangle", "hexagon", "square"]
Cell = tuple[int, int]
"""A row and a column. Triangles stand half a side apart, and point up where the sum is even."""
Spot = tuple[Cell, int]
"""One side of a cell. Sides count clockwise from the level one, which is a square's lowest."""


class TarsiaSettings(ListSettings, frozen=True, kw_only=True):
    shape: Annotated[
        Literal["auto", "triangle", "hexagon", "square"],
        option(
            "Shape",
            "The outline of the finished jigsaw; auto takes the one that uses most questions.",
            choices={
                "auto": "Whichever uses most questions",
                "triangle": "A triangle (9 questions or more)",
                "hexagon": "A hexagon (6 or more)",
                "square": "A square or rectangle (4 or more)",
            },
        ),
    ] = "auto"
    rim: Annotated[
        Literal["decoys", "blank"],
        option(
            "Outside edges",
            "Decoys on the outside edges hide the outline; blank edges make it easier.",
            choices={"decoys": "Wrong answers (harder)", "blank": "Blank (easier)"},
        ),
    ] = "decoys"


class Outline(Struct, frozen=True, forbid_unknown_fields=True):
    sides: Literal[3, 4]
    """Of each piece."""
    cells: tuple[Cell, ...]

    def across(self, cell: Cell, side: int) -> Spot:
        """The side that touches this one, whether or not its cell is in the outline."""
        row, column = cell
        if self.sides == 4:
            down, right = ((1, 0), (0, -1), (-1, 0), (0, 1))[side]
            return (row + down, column + right), (side + 2) % 4
        down, right = ((1, 0), (0, -1), (0, 1))[side]
        way = -1 if (row + column) % 2 else 1
        return (row + way * down, column + way * right), side

    def spots(self) -> list[Spot]:
        return [(cell, side) for cell in self.cells for side in range(self.sides)]

    def joins(self) -> list[tuple[Spot, Spot]]:
        facing = ((spot, self.across(*spot)) for spot in self.spots())
        return [(spot, other) for spot, other in facing if spot < other and other[0] in self.cells]

    def rim(self) -> list[Spot]:
        return [spot for spot in self.spots() if self.across(*spot)[0] not in self.cells]


def _strips(*spans: tuple[int, int]) -> Outline:
    """Triangles, from the first column of each row to its last."""
    rows = enumerate(range(first, last + 1) for first, last in spans)
    return Outline(3, tuple((row, column) for row, columns in rows for column in columns))


def _triangle(rows: int) -> Outline:
    return _strips(*((4 - row, 4 + row) for row in range(rows)))


def _rectangle(rows: int, columns: int) -> Outline:
    return Outline(4, tuple((row, column) for row in range(rows) for column in range(columns)))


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
    "square": {
        4: _rectangle(2, 2),
        7: _rectangle(2, 3),
        10: _rectangle(2, 4),
        12: _rectangle(3, 3),
        17: _rectangle(3, 4),
        22: _rectangle(3, 5),
        24: _rectangle(4, 4),
    },
}
"""Each shape's outlines, by the number of pairs that they hold."""


class Edge(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["question", "answer"]
    """How it is printed. A decoy is printed as an answer."""
    text: str


Piece = tuple[Edge | None, ...]
"""Its edges, clockwise. A blank one is None."""


class Tarsia(Struct, frozen=True, forbid_unknown_fields=True):
    outline: Outline
    pieces: tuple[Piece, ...]


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    piece: int
    """Its position among the printed pieces, from 0."""
    turn: int
    """The side of the cell on which its first edge lies."""


class TarsiaKey(Struct, frozen=True, forbid_unknown_fields=True):
    places: tuple[Place, ...]
    """One for each cell of the outline, in the same order."""
