"""English text -> a key shared by texts that sound the same aloud, by homophones.txt."""

import re
from functools import cache
from pathlib import Path

from puzzlewright.core.patterns import regex
from puzzlewright.maths.folding import trimmed
from puzzlewright.maths.signs import cleaned

_BREAK = regex(r" |(?<=[a-z])-(?=[a-z])", re.IGNORECASE)


def sound_of(text: str) -> tuple[str, ...]:
    words = _BREAK.split(trimmed(cleaned(text)).replace("’", "'"))
    return tuple(_first_spellings().get(word.casefold()) or _spelling(word) for word in words)


def _spelling(word: str) -> str:
    """Capitals can be heard in a symbol: mW and MW are read differently."""
    return word if len(word) <= 2 else word.casefold()


@cache
def _first_spellings() -> dict[str, str]:
    text = Path(__file__).with_name("homophones.txt").read_text(encoding="utf-8")
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    groups = (group.split("/") for line in lines for group in line.split())
    return {word: group[0] for group in groups for word in group}
