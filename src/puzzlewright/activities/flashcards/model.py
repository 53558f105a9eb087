"""Flashcards' settings, their pages, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings, option


class FlashcardSettings(ListSettings, frozen=True, kw_only=True):
    flip: Annotated[
        Literal["long", "short", "fold"],
        option(
            "Printing",
            "The edge on which your printer turns the paper over, or fold if it prints one side.",
            choices={
                "long": "Two-sided, flip on long edge",
                "short": "Two-sided, flip on short edge",
                "fold": "One-sided, then fold",
            },
        ),
    ] = "long"
    per_sheet: Annotated[
        Literal[8, 6, 12],
        option(
            "Cards on a sheet",
            "How many cards fill one sheet.",
            choices={8: "8 medium", 6: "6 large", 12: "12 small"},
        ),
    ] = 8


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
