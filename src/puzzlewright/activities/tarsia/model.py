"""A tarsia's settings, its outline, its pieces, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings, option

Shape = Literal["triangle", "hexagon", "square"]
Slot = tuple[int, int]
"""Where a piece lies: a row and a column.

Triangles stand half a side apart, and point up where the sum is even. Sides count clockwise from
the level one, which is a square's lowest.
"""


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
    cells: tuple[Slot, ...]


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
    """The side of the slot on which its first edge lies."""


class TarsiaKey(Struct, frozen=True, forbid_unknown_fields=True):
    places: tuple[Place, ...]
    """One for each slot of the outline, in the same order."""
