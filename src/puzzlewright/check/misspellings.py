"""A word answer -> the same answer with its longest word misspelt."""

from collections.abc import Callable, Iterator

from puzzlewright.check.model import Wrong
from puzzlewright.check.rude import is_rude
from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import LETTER

_SHORTEST = 3
_WORD = regex(f"{LETTER}+")
_VOWELS = "aeiou"
_LIKELIEST_VOWELS = {"a": "eoui", "e": "aiou", "i": "eauo", "o": "auei", "u": "oaei"}
_OFTEN_DOUBLED = "bcdfglmnprstz"


def _transposed(word: str) -> Iterator[str]:
    """Two vowels first, and the first letter last, since pupils seldom get that one wrong."""

    def rarity(place: int) -> tuple[bool, bool]:
        return place == 0, bool(word[place : place + 2].strip(_VOWELS))

    for place in sorted(range(len(word) - 1), key=rarity):
        yield word[:place] + word[place + 1] + word[place] + word[place + 2 :]


def _doubling(word: str) -> Iterator[str]:
    for place in range(1, len(word)):
        if word[place] == word[place - 1]:
            yield word[:place] + word[place + 1 :]
    for place in range(1, len(word)):
        before, letter, after = word[place - 1], word[place], word[place + 1 : place + 2]
        if letter in _OFTEN_DOUBLED and before in _VOWELS and after != letter:
            yield word[:place] + letter + word[place:]


def _another_vowel(word: str) -> Iterator[str]:
    for choice in range(len(_VOWELS) - 1):
        for place, letter in enumerate(word):
            if letter in _VOWELS:
                yield word[:place] + _LIKELIEST_VOWELS[letter][choice] + word[place + 1 :]


SPELLING_RULES: dict[str, Callable[[str], Iterator[str]]] = {
    "transposed": _transposed,
    "doubling": _doubling,
    "another-vowel": _another_vowel,
}


def _cased_like(word: str, model: str) -> str:
    if model.isupper():
        return word.upper()
    if model[0].isupper():
        return word[0].upper() + word[1:]
    return word


def misspellings(answer: str) -> Iterator[Wrong]:
    """Only for alphabets with capitals: in other scripts a swap would break up a written letter."""
    longest = max(_WORD.finditer(answer), key=lambda word: len(word[0]), default=None)
    if not longest or len(longest[0]) < _SHORTEST or any(char.isnumeric() for char in answer):
        return
    word = longest[0].lower()
    if not all(letter.islower() for letter in word):
        return
    before, after = answer[: longest.start()], answer[longest.end() :]
    for rule, misspell in SPELLING_RULES.items():
        for made in misspell(word):
            if made != word and not is_rude(made, word):
                yield Wrong(before + _cased_like(made, longest[0]) + after, rule)
