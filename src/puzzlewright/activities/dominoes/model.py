"""The settings for dominoes, their tiles, and the key."""

from msgspec import Struct

from puzzlewright.activities.chain.model import Shape
from puzzlewright.core.settings import ListSettings


class DominoSettings(ListSettings, frozen=True, kw_only=True):
    shape: Shape = "closed"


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
