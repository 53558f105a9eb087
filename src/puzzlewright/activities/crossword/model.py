"""A crossword's settings, what the pupil sees, and the key."""

from typing import Annotated, Literal

from msgspec import Struct

from puzzlewright.core.settings import RARE, ListSettings

Direction = Literal["across", "down"]
FEWEST_ENTRIES = 3
WIDEST = 23
"""Squares on a side, of which a page has room for no more at a size to write in."""
_ACCENTED, _PLAIN = "àáâãèéêëìíîïòóôõùúûç", "aaaaeeeeiiiioooouuuc"
_UNACCENTED = {
    ord(case(accented)): case(plain)
    for accented, plain in zip(_ACCENTED + "œ", [*_PLAIN, "oe"], strict=True)
    for case in (str.lower, str.upper)
}


class CrosswordSettings(ListSettings, frozen=True, kw_only=True):
    word_bank: bool = False
    accents: Annotated[Literal["drop", "keep"], RARE] = "drop"

    def spelt(self, answer: str) -> str:
        """By custom É crosses E. But Ñ, Ä, Ö and Ü are letters of their own."""
        return answer.translate(_UNACCENTED) if self.accents == "drop" else answer


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    number: int
    direction: Direction
    row: int
    column: int
    length: int
    clue: str
    words: str = ""
    """The length of each, if there are several."""


class Crossword(Struct, frozen=True, forbid_unknown_fields=True):
    entries: tuple[Entry, ...]
    bank: tuple[str, ...]
    unaccented: bool
    """Whether any answer loses an accent in the squares."""
    backwards: bool
    """Whether the script runs from the right, so that column 0 is drawn there."""


class CrosswordKey(Struct, frozen=True, forbid_unknown_fields=True):
    grid: tuple[tuple[str, ...], ...]
    """Rows of letters, with an empty string where there is no square."""
    answers: tuple[str, ...]
    """For each entry."""
    unplaced: tuple[int, ...]
    """The rows that the grid had no place for."""
