"""A made word, or a line of letters -> whether it holds one that must never be printed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path


def _plain(word: str) -> str:
    return unicodedata.normalize("NFD", word.casefold()).encode("ascii", "ignore").decode()


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


@cache
def _lists() -> dict[str, str]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("rude.toml").read_text(encoding="utf-8"))


@cache
def _rude() -> tuple[re.Pattern[str], frozenset[str]]:
    """Stems match however their letters are doubled; so do words, with an ending."""
    lists = _lists()
    stems = "|".join(map(_undoubled, lists["anywhere"].split()))
    endings = ("", "s", "es", "ed", "er", "ers", "ing", "y")
    words = (word + ending for word in lists["alone"].split() for ending in endings)
    return re.compile(stems), frozenset(map(_undoubled, words))


def is_rude(made: str, original: str) -> bool:
    """A stem that the real word holds too, as Scunthorpe does, is not of our making."""
    stems, words = _rude()
    made, original = _undoubled(_plain(made)), _undoubled(_plain(original))
    return made in words or any(stem not in original for stem in stems.findall(made))


@cache
def _by_opening() -> dict[str, re.Pattern[str]]:
    """Every listed word of three letters or more, however its letters are doubled."""
    words: dict[str, list[str]] = {}
    for word in " ".join(_lists().values()).split():
        words.setdefault(word[0], []).extend(["+".join(word)] * (len(word) > 2))
    return {first: re.compile("|".join(rest)) for first, rest in words.items() if rest}


_bare = cache(lambda letter: _plain(letter)[:1] or " ")


def rude_spans(letters: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. A grid has no spaces, so any listed word counts anywhere."""
    line, patterns = "".join(map(_bare, letters)), _by_opening()
    for at, letter in enumerate(line):
        if letter in patterns and (found := patterns[letter].match(line, at)):
            yield found.span()
