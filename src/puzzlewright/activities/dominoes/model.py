"""The settings for dominoes, their tiles, and the key."""

from typing import Annotated

from msgspec import Struct

from puzzlewright.activities.chain.model import Shape
from puzzlewright.core.settings import ListSettings, option


class DominoSettings(ListSettings, frozen=True, kw_only=True):
    shape: Annotated[
        Shape,
        option(
            "Shape",
            "A closed loop comes back to its first domino; an open chain runs from START to END.",
            choices={"closed": "A loop: any domino can begin", "open": "A chain from START to END"},
        ),
    ] = "closed"


class Tile(Struct, frozen=True, forbid_unknown_fields=True):
    """With no answer it is START, and with no question END."""

    number: int
    answer: str | None
    question: str | None


class Dominoes(Struct, frozen=True, forbid_unknown_fields=True):
    tiles: tuple[Tile, ...]


class DominoKey(Struct, frozen=True, forbid_unknown_fields=True):
    order: tuple[int, ...]
    """The tiles' numbers as they are laid: from START, or in a closed loop from tile 1."""
