"""Flashcards' settings, their pages, and the key."""

from typing import Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings


class FlashcardSettings(ListSettings, frozen=True, kw_only=True):
    flip: Literal["long", "short", "fold"] = "long"
    per_sheet: Literal[8, 6, 12] = 8


class Face(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    side: Literal["front", "back"]
    text: str


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    faces: tuple[tuple[Face | None, ...], ...]
    """Rows from the top, each from the left, in a grid that is centred on the paper."""
    upside_down: bool
    """Whether each face is given a half turn where it stands."""


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    pages: tuple[Page, ...]


class DeckKey(Struct, frozen=True, forbid_unknown_fields=True):
    numbers: tuple[int, ...]
    """The number of each question's card, in list order."""
