"""A word answer -> the same answer with its longest word misspelt, so that it still sounds right.

Each language's spelling.toml says which letters can stand for which.
"""

import re
from collections.abc import Iterator
from itertools import islice

from puzzlewright.check.model import Wrong
from puzzlewright.check.rude import is_rude
from puzzlewright.core.locales import ENGLISH, own_words
from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import LETTER

SPELLING_RULES = ("transposed", "doubling", "another-vowel", "same-sound")
_SHORTEST = 3
_MOST_COMBINED = 6
_WORD = regex(f"{LETTER}+")


def _respelt(word: str, changes: dict[str, str]) -> Iterator[str]:
    """Each change at each one place. A comma parts a pattern's replacements."""
    for pattern, replacements in changes.items():
        for found in re.finditer(pattern, word):
            for new in replacements.split(","):
                yield word[: found.start()] + found.expand(new) + word[found.end() :]


def _made(word: str, rules: dict[str, dict[str, str]]) -> Iterator[tuple[str, str]]:
    for rule in SPELLING_RULES:
        yield from ((rule, made) for made in _respelt(word, rules.get(rule, {})))
    # nessesary: one sound spelt in another way, and a double letter moved.
    for once in islice(_respelt(word, rules.get("same-sound", {})), _MOST_COMBINED):
        twice = islice(_respelt(once, rules.get("doubling", {})), _MOST_COMBINED)
        yield from (("same-sound", made) for made in twice)


def _in_one_spelling(word: str, variants: dict[str, str]) -> str:
    for pattern, replacement in variants.items():
        word = re.sub(pattern, replacement, word)
    return word


def _cased_like(word: str, model: str) -> str:
    if model.isupper():
        return word.upper()
    return word[0].upper() + word[1:] if model[0].isupper() else word


def misspellings(answer: str, language: str) -> Iterator[Wrong]:
    """Never one that is rude, or right in another country."""
    longest = max(_WORD.finditer(answer), key=lambda word: len(word[0]), default=None)
    if not longest or len(longest[0]) < _SHORTEST or any(char.isnumeric() for char in answer):
        return
    rules = own_words("spelling", language) or own_words("spelling", ENGLISH)
    word, variants = longest[0].lower(), rules.get("variants", {})
    before, after = answer[: longest.start()], answer[longest.end() :]
    for rule, made in _made(word, rules):
        is_right = _in_one_spelling(made, variants) == _in_one_spelling(word, variants)
        if not is_right and not re.search(r"(.)\1\1", made) and not is_rude(made, word):
            yield Wrong(before + _cased_like(made, longest[0]) + after, rule)
