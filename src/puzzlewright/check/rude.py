"""A made word -> whether it is one that must never be printed."""

import re
import unicodedata
from functools import cache
from pathlib import Path


def _plain(word: str) -> str:
    return unicodedata.normalize("NFD", word.casefold()).encode("ascii", "ignore").decode()


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


@cache
def _rude() -> tuple[re.Pattern[str], frozenset[str]]:
    """Stems match however their letters are doubled; so do words, with an ending."""
    import tomllib

    lists = tomllib.loads(Path(__file__).with_name("rude.toml").read_text(encoding="utf-8"))
    stems = "|".join(map(_undoubled, lists["anywhere"].split()))
    endings = ("", "s", "es", "ed", "er", "ers", "ing", "y")
    words = (word + ending for word in lists["alone"].split() for ending in endings)
    return re.compile(stems), frozenset(map(_undoubled, words))


def is_rude(made: str, original: str) -> bool:
    """A stem that the real word holds too, as Scunthorpe does, is not of our making."""
    stems, words = _rude()
    made, original = _undoubled(_plain(made)), _undoubled(_plain(original))
    return made in words or any(stem not in original for stem in stems.findall(made))
