"""A riddle's settings, what the pupil sees, and the key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from puzzlewright.core.letters import Given
from puzzlewright.core.settings import RARE, REQUIRED, ListSettings

SHORTEST, LONGEST = 5, 80


class RiddleSettings(ListSettings, frozen=True, kw_only=True):
    message: Annotated[str, REQUIRED] = ""
    prompt: Annotated[str, Meta(max_length=200)] = ""
    blanks: Annotated[Literal["auto", "each", "shared"], RARE] = "auto"


class Numbered(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    question: str


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    letter: str


class Riddle(Struct, frozen=True, forbid_unknown_fields=True):
    prompt: str
    questions: tuple[Numbered, ...]
    blanks: tuple[tuple[int | Given, ...], ...]
    """For each word, the number of the question that fills each blank."""
    bank: tuple[Entry, ...]


class RiddleKey(Struct, frozen=True, forbid_unknown_fields=True):
    message: str
    letters: tuple[str, ...]
    """The letter that each question gives."""
