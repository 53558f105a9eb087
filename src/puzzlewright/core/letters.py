"""Text -> whole written letters, as they go on blanks."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from puzzlewright.core.locales import ENGLISH, own_words

T = TypeVar("T")
_WAYS = {"L": "l", "EN": "l", "AN": "l", "R": "r", "AL": "r", "CS": "-", "ES": "-"}
"""By Unicode's classes: read from the left, read from the right, or joining two of a kind."""


class Given(Struct, frozen=True, forbid_unknown_fields=True):
    """A character that is printed in its place."""

    given: str


def letters_of(text: str) -> list[str]:
    """An accent stays with its letter, and a conjunct or an emoji stays whole."""
    if text.isascii():
        return list(text)
    from wcwidth import iter_graphemes

    return list(iter_graphemes(text))


def is_only_emoji(text: str) -> bool:
    def is_emoji(letter: str) -> bool:
        is_wide = unicodedata.east_asian_width(letter[0]) == "W" or letter >= "\U0001f000"
        return "\ufe0f" in letter or (is_wide and unicodedata.category(letter[0]) == "So")

    return not text.isascii() and all(map(is_emoji, letters_of(text.replace(" ", ""))))


def own_capitals(language: str) -> dict[str, str]:
    """Each small letter whose capital is not the usual one: in Turkish, that of i is İ."""
    return {small: capital for capital, small in _own_small(language).items()}


def _own_small(language: str) -> dict[str, str]:
    return dict(own_words("language", language).get("small-letters", {}))


def capital(letter: str, language: str = ENGLISH) -> str:
    """The capital, if it is still one letter: ß does not become SS."""
    letter = own_capitals(language).get(letter, letter)
    upper = "ẞ" if letter == "ß" else unicodedata.normalize("NFC", letter.upper())
    return upper if len(letters_of(upper)) == 1 else letter


def small(letter: str, language: str = ENGLISH) -> str:
    return unicodedata.normalize("NFC", _own_small(language).get(letter, letter).lower())


def in_capitals(text: str, language: str = ENGLISH) -> str:
    return "".join(capital(letter, language) for letter in letters_of(text))


def is_letter_or_digit(letter: str) -> bool:
    return letter[:1].isalnum()


def as_drawn(blanks: Sequence[T], letters: Sequence[str], backwards: bool) -> tuple[T, ...]:
    """A word's blanks in the order of their line, which a number may run against, as in Arabic."""
    ways = "".join(_WAYS.get(unicodedata.bidirectional((it or " ")[0]), " ") for it in letters)
    drawn = list(blanks)
    for run in re.finditer("l+(-l+)*" if backwards else "r+(-r+)*", ways):
        drawn[run.start() : run.end()] = drawn[run.start() : run.end()][::-1]
    return tuple(drawn)
