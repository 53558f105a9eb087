"""A loop's settings, its cards, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.activities.chain.model import Shape
from puzzlewright.core.settings import RARE, ListSettings, Order


class LoopSettings(ListSettings, frozen=True, kw_only=True):
    shape: Shape = "closed"
    per_sheet: Literal[6, 8, 12] = 6
    order: Order = "mixed"
    blank_cards: Annotated[bool, RARE] = True


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    have: str | None
    ask: str | None
    start: bool


class Loop(Struct, frozen=True, forbid_unknown_fields=True):
    cards: tuple[Card, ...]
    blank_cards: int


class LoopKey(Struct, frozen=True, forbid_unknown_fields=True):
    order: tuple[int, ...]
    """The cards' numbers in calling order, from START."""
