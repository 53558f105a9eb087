"""Bingo's settings, its cards, and the key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from puzzlewright.core.settings import ListSettings

Size = Literal["auto", "3x3", "4x4", "5x5"]
SIDES: dict[Size, int] = {"3x3": 3, "4x4": 4, "5x5": 5}


class BingoSettings(ListSettings, frozen=True, kw_only=True):
    size: Size = "auto"
    cards: Annotated[int, Meta(ge=1, le=120)] = 30


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    answers: tuple[tuple[str, ...], ...]
    """Rows from the top."""


class Bingo(Struct, frozen=True, forbid_unknown_fields=True):
    cards: tuple[Card, ...]


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    question: str
    answer: str


class Win(Struct, frozen=True, forbid_unknown_fields=True):
    """The calls, counted from 1, that complete a card's first line and all its squares."""

    card: int
    line: int
    full_house: int


class BingoKey(Struct, frozen=True, forbid_unknown_fields=True):
    calls: tuple[Call, ...]
    wins: tuple[Win, ...]
