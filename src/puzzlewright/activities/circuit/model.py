"""A circuit's settings, its boxes, and the key."""

from msgspec import Struct

from puzzlewright.core.settings import ListSettings, Order


class CircuitSettings(ListSettings, frozen=True, kw_only=True):
    order: Order = "mixed"


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    """To the question that is worked before this one."""
    question: str


class Circuit(Struct, frozen=True, forbid_unknown_fields=True):
    boxes: tuple[Box, ...]
    """As they are read across the page, the start first."""


class CircuitKey(Struct, frozen=True, forbid_unknown_fields=True):
    order: tuple[int, ...]
    """The boxes' places, from 0, as they are worked."""
