"""A card sort's settings, what the pupil sees, and the key."""

from msgspec import Struct

from puzzlewright.core.settings import ListSettings

FEWEST_HEADINGS, MOST_HEADINGS = 2, 8


class SortSettings(ListSettings, frozen=True, kw_only=True):
    pass


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    text: str


class Sort(Struct, frozen=True, forbid_unknown_fields=True):
    headings: tuple[str, ...]
    cards: tuple[Card, ...]


class SortKey(Struct, frozen=True, forbid_unknown_fields=True):
    piles: tuple[tuple[int, ...], ...]
    """For each heading, the numbers of its cards."""
