"""A maze's settings, what the pupil sees, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.core.settings import RARE, ListSettings, Order

Grid = Literal["square", "hex"]
Guard = Literal["all", "near", "right"]
Place = tuple[int, int]
"""Row and column, from 0. Odd rows of hexagons sit half a box to the right."""


class MazeSettings(ListSettings, frozen=True, kw_only=True):
    grid: Grid = "square"
    size: Annotated[Literal["auto", "4x4", "5x5", "6x6", "7x7", "8x8"], RARE] = "auto"
    order: Order = "mixed"


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str | None
    question: str | None
    number: int | None
    """The question's shuffled label, printed when questions are too long for the boxes."""


class Maze(Struct, frozen=True, forbid_unknown_fields=True):
    grid: Grid
    boxes: tuple[tuple[Box, ...], ...]
    start: Place
    finish: Place
    path_length: int
    """In boxes, Start and Finish included."""


class Trap(Struct, frozen=True, forbid_unknown_fields=True):
    """A decoy that is a slip for the question in the path box beside it."""

    box: Place
    beside: Place
    rule: str


class MazeKey(Struct, frozen=True, forbid_unknown_fields=True):
    path: tuple[Place, ...]
    guarded: Guard
    borrowed: bool
    traps: tuple[Trap, ...] = ()
