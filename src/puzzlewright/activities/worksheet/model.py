"""A worksheet's settings, what the pupil sees, and the key."""

from typing import Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings, Order

MOST_CHOICES, MOST_MATCHED = 4, 10


class WorksheetSettings(ListSettings, frozen=True, kw_only=True):
    style: Literal["bank", "write", "match", "choice"] = "bank"
    order: Order = "mixed"


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    question: str
    options: tuple[str, ...]
    """Its choices; or in a match, the stretch of the bank that stands beside its group."""


class Worksheet(Struct, frozen=True, forbid_unknown_fields=True):
    questions: tuple[Item, ...]
    bank: tuple[str, ...]
    """The answers to cross off, or a match's whole column of them."""


class Solved(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    place: int | None = None
    """Of the answer among the question's options, or else in the bank, from 0."""
    slips: tuple[str, ...] = ()
    """For each choice, the rule of the slip that leads to it, if any does."""


class WorksheetKey(Struct, frozen=True, forbid_unknown_fields=True):
    answers: tuple[Solved, ...]
