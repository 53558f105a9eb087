"""A word search's settings, what the pupil sees, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.core.settings import RARE, ListSettings

Step = tuple[int, int]
"""Rows down, and columns on."""
Directions = Literal["easy", "medium", "hard"]
_FORWARDS: tuple[Step, ...] = ((0, 1), (1, 0), (1, 1), (-1, 1))
STEPS: dict[Directions, tuple[Step, ...]] = {
    "easy": _FORWARDS[:2],
    "medium": _FORWARDS,
    "hard": (*_FORWARDS, *((-down, -on) for down, on in _FORWARDS)),
}
WIDEST = 22


class WordsearchSettings(ListSettings, frozen=True, kw_only=True):
    directions: Directions = "medium"
    letters: Literal["capitals", "small"] = "capitals"
    show: Annotated[Literal["clues", "words"], RARE] = "clues"


class Wordsearch(Struct, frozen=True, forbid_unknown_fields=True):
    grid: tuple[tuple[str, ...], ...]
    words: tuple[str, ...]
    """Those that are given."""
    clues: tuple[str, ...]
    """For the rest."""
    backwards: bool
    """Whether the script runs from the right, so that column 0 is drawn there."""


class Find(Struct, frozen=True, forbid_unknown_fields=True):
    first: tuple[int, int]
    last: tuple[int, int]


class WordsearchKey(Struct, frozen=True, forbid_unknown_fields=True):
    finds: tuple[Find, ...]
    """For each row of the list, the rows and columns at which its word begins and ends."""
