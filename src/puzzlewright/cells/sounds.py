"""Text -> a key shared by texts that sound the same aloud, by each language's homophones.txt."""

import re
from functools import cache, lru_cache

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.folding import folded
from puzzlewright.core.locales import FOLDER
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex

_BREAK = regex(r" |(?<=[a-z])-(?=[a-z])", re.IGNORECASE)


@lru_cache(maxsize=4096)
def sound_of(text: str, notation: Notation) -> tuple[str, ...]:
    words = _BREAK.split(cell_of(text, notation).trimmed.line.replace("’", "'"))
    spellings = _first_spellings(notation.languages)
    return tuple(spellings.get(word.lower()) or _spelling(word, notation) for word in words)


def _spelling(word: str, notation: Notation) -> str:
    """Capitals can be heard in a symbol: mW and MW are read differently."""
    return word if len(word) <= 2 else folded(word, notation.language)


@cache
def _first_spellings(languages: tuple[str, ...]) -> dict[str, str]:
    paths = (FOLDER / language / "homophones.txt" for language in languages)
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths if path.is_file())
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    groups = (group.split("/") for line in lines for group in line.split())
    return {word: group[0] for group in groups for word in group}
