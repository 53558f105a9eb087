"""A tarsia's settings, its outline, its pieces, and the key."""

from typing import Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings

Shape = Literal["triangle", "hexagon", "square"]
Slot = tuple[int, int]
"""Where a piece lies: a row and a column.

Triangles stand half a side apart, and point up where the sum is even. Sides count clockwise from
the level one, which is a square's lowest.
"""


class TarsiaSettings(ListSettings, frozen=True, kw_only=True):
    shape: Literal["auto", Shape] = "auto"
    rim: Literal["decoys", "blank"] = "decoys"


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
