"""A crossword -> its solution as a pupil enters it, and how their typing is to be spelt."""

import unicodedata

from msgspec.structs import replace

from puzzlewright.activities.contract import Screen, Version
from puzzlewright.core.locales import own_words
from .model import Crossword, CrosswordKey, CrosswordSettings

_ACCENTED_LATIN = range(0xC0, 0x180)


def solution(version: Version[Crossword, CrosswordKey]) -> str:
    """The squares row by row, with any script's digits as 0 to 9."""
    squares = (it for row in version.key.grid for it in row if it)
    return " ".join(str(unicodedata.decimal(it[0], it)) for it in squares)


def arranged(version: Version[Crossword, CrosswordKey]) -> Crossword:
    """Each entry's `words` is the length to print. A number has none: 3 × 9 (2) reads as a sum."""
    entries = (
        replace(it, words=it.words or str(it.length))
        if version.key.grid[it.row][it.column][0].isalpha()
        else it
        for it in version.pupil.entries
    )
    return replace(version.pupil, entries=tuple(entries))


def screen(version: Version[Crossword, CrosswordKey], settings: CrosswordSettings) -> Screen:
    spelling = {it: settings.spelt(it) for it in map(chr, _ACCENTED_LATIN)}
    own = own_words("language", settings.language).get("small-letters", {})
    spelling |= {"ß": "ẞ"} | {little: big for big, little in own.items()}
    extra = {
        "spelling": {typed: spelt for typed, spelt in spelling.items() if typed != spelt},
        "decimal": "," if settings.notation.decimal == "comma" else ".",
        "digits": solution(version).replace(" ", "").isdecimal(),
        "counted": [bool(it.words) for it in arranged(version).entries],
    }
    return Screen(extra, notes=["no-accents"] * version.pupil.unaccented)
