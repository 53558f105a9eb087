"""A cell -> the letters or digits that it puts in a grid's squares."""

import re
import unicodedata
from collections.abc import Iterable

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.core.letters import capital, is_letter_or_digit, letters_of, small
from puzzlewright.core.notation import Notation
from puzzlewright.maths.numerals import write_numeral

_BETWEEN_WORDS = re.compile(r"( +|[-‐‑–])")
_UNWRITTEN = frozenset("'’ʼ.·")


def squares_of(text: str, notation: Notation) -> tuple[str, ...]:
    """In capitals, without spaces, hyphens or apostrophes. Nothing, if it is no word or number."""
    return tuple(letter for word in _words(text, notation)[::2] for letter in word)


def lengths_of(text: str, notation: Notation) -> str:
    """`5, 2, 5` for pomme de terre, and `5-4` for grand-mère."""
    parts = enumerate(_words(text, notation))
    return "".join(("-" if it[0].strip() else ", ") if at % 2 else str(len(it)) for at, it in parts)


def in_small_letters(letters: Iterable[str], notation: Notation) -> tuple[str, ...]:
    return tuple(small(letter, notation.language) for letter in letters)


def runs_backwards(letters: Iterable[str]) -> bool:
    """Whether most are of a script that is read from the right."""
    ways = [unicodedata.bidirectional(letter[0]) in ("R", "AL") for letter in letters]
    return 2 * sum(ways) > len(ways)


def _words(text: str, notation: Notation) -> list[list[str]]:
    """The squares of each word, with what stands between one and the next."""
    cell = cell_of(text, notation).trimmed
    if (quantity := quantity_in(cell)) and quantity.takes_a_sign:
        value, style = quantity.numeral
        plain = quantity.numeral._replace(style=style._replace(group=""))
        if not quantity.after[:1].isalpha() or quantity.after in ("p", "c"):
            digits = "−" * (value < 0) + write_numeral(plain, notation.decimal)
            return [list(digits)] if style.form == "decimal" else []
    parts = [
        [capital(it, notation.language) for it in letters_of(part) if it not in _UNWRITTEN]
        for part in _BETWEEN_WORDS.split(cell.line.strip("-‐‑– "))
    ]
    is_spelt = all(word and all(map(is_letter_or_digit, word)) for word in parts[::2])
    return parts if is_spelt else []
