"""A loop's settings, its cards, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.activities.chain.model import Shape
from puzzlewright.core.settings import ListSettings, Order, option


class LoopSettings(ListSettings, frozen=True, kw_only=True):
    shape: Annotated[
        Shape,
        option(
            "Shape",
            "A closed loop comes back to its first card; an open chain runs from START to END.",
            choices={"closed": "A loop: any card can begin", "open": "A chain from START to END"},
        ),
    ] = "closed"
    per_sheet: Annotated[
        Literal[6, 8, 12],
        option(
            "Cards on a sheet",
            "How many cards fill one sheet.",
            choices={6: "6 large", 8: "8 medium", 12: "12 small"},
        ),
    ] = 6
    order: Order = "mixed"
    blank_cards: Annotated[
        bool,
        option(
            "Fill the last sheet with blank cards",
            "Spare places on the last sheet become blank cards, marked as out of play.",
            rare=True,
        ),
    ] = True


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
