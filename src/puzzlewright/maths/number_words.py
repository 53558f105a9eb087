"""A number in words -> its value, by a language's `numbers` in maths.toml."""

import re
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from puzzlewright.core.locales import entries, own_words
from puzzlewright.core.notation import DecimalMark
from puzzlewright.maths.numerals import read_numeral

_MOST_CHARACTERS = 200


class _Words(NamedTuple):
    counts: dict[str, int]
    scales: dict[str, int]
    ordinals: dict[str, int]
    parts: dict[str, int]
    """Half, third and the like, one or many."""
    roles: dict[str, str]
    """For the other words: minus, point, a, of or and."""
    units_first: bool
    """Whether 21 is one and twenty."""
    pieces: frozenset[str]
    """The parts of those that have spaces or hyphens in them."""
    word: re.Pattern[str]
    """Any of them, longest first, so that a compound comes apart."""


@cache
def _words(language: str) -> _Words:
    maths = own_words("maths", language)
    table = maths.get("numbers", {})
    counts = {
        word: start + place * step
        for name, start, step in (("small", 0, 1), ("tens", 20, 10), ("hundreds", 100, 100))
        for place, words in enumerate(entries(table.get(name, "")))
        for word in words.split("/")
    } | table.get("others", {})
    ordinals, scales = table.get("ordinals", {}), table.get("scales", {})
    parts = {word: size for word, size in ordinals.items() if size > 2} | table.get("parts", {})
    parts |= {word + "s": size for word, size in parts.items()}
    roles = dict.fromkeys(entries(maths.get("and", "")), "and") | {
        word: role
        for role in ("minus", "point", "a", "of")
        for word in entries(table.get(role, ""))
    }
    known = sorted({*counts, *scales, *ordinals, *parts, *roles}, key=lambda it: (-len(it), it))
    word = re.compile("|".join([*map(re.escape, known), "[0-9](?:[0-9.,/]*[0-9])?"]))
    pieces = frozenset(("-", ",", *re.split("[ -]", " ".join(known))))
    units_first = table.get("units-first", False)
    return _Words(counts, scales, ordinals, parts, roles, units_first, pieces, word)


def _split(text: str, words: _Words) -> list[str]:
    """Nothing, unless the text is all such words."""
    text = text.lower()
    if len(text) > _MOST_CHARACTERS or not words.word.match(text) or not text[-1].isalpha():
        return []
    between = words.word.split(text)
    gaps = (" ", "-", ", ", "") if words.units_first else (" ", "-", ", ")
    is_whole = not between[-1] and all(gap in gaps for gap in between[1:-1])
    return words.word.findall(text) if is_whole else []


def is_number_word(word: str, language: str) -> bool:
    """Whether it could be any part of a number in words."""
    return word in _words(language).pieces or bool(_split(word, _words(language)))


def number_in_words(text: str, mark: DecimalMark, language: str) -> Fraction | None:
    """`a dozen`, `minus forty-two`, `two and a half`, `nought point five`, `2.5 million`."""
    words = _words(language)
    if not (said := _split(text, words)):
        return None
    is_negative = words.roles.get(said[0]) == "minus"
    size = _unsigned(said[is_negative:], mark, words)
    return -size if size and is_negative else size


def position(text: str, language: str) -> int | None:
    """`twenty-first` and `21st`."""
    words = _words(language)
    endings = entries(own_words("maths", language).get("ordinal-endings", ""))
    if (digits := re.fullmatch(r"([1-9][0-9]{0,8})(\D+)", text.lower())) and digits[2] in endings:
        return int(digits[1])
    match _split(text, words):
        case [last]:
            return words.ordinals.get(last)
        case [tens, last] if words.counts.get(tens, 0) >= 20 and words.ordinals.get(last, 10) < 10:
            return words.counts[tens] + words.ordinals[last]
    return None


def _unsigned(said: list[str], mark: DecimalMark, words: _Words) -> Fraction | None:
    match said:
        case [only] if numeral := read_numeral(only, mark):
            return numeral.value
        case [*count, scale] if scale in words.scales and any(
            word in words.parts or word[0].isdigit() for word in count
        ):  # half a million, 2.5 million
            while words.roles.get(count[-1]) in ("a", "of") and len(count) > 1:
                count.pop()
            size = _unsigned(count, mark, words)
            return None if size is None else size * words.scales[scale]
    values = (reading(said, words) for reading in (_whole, _decimal, _mixed, _fraction))
    return next((Fraction(value) for value in values if value is not None), None)


def _whole(said: list[str], words: _Words) -> int | None:
    if scales := [word for word in said if word in words.scales]:
        scale = max(scales, key=words.scales.__getitem__)
        size, place = words.scales[scale], said.index(scale)
        before, after = said[:place], said[place + 1 :]
        count = 1 if not before or _is_one(before, words) else _whole(before, words)
        rest = _whole(after[words.roles.get(after[0]) == "and" :], words) if after else 0
        return count * size + rest if count and rest is not None and rest < size else None
    if not said or said[0] not in words.counts or said[-1] not in words.counts:
        return None
    sizes = [words.counts.get(word, -1) for word in said if words.roles.get(word) != "and"]
    if words.units_first and len(sizes) > 1 and sizes[-2] < 10 <= sizes[-1]:
        sizes[-2:] = sizes[-1], sizes[-2]
    # Each fills the zeros that end the one before: twenty-one, but not one two.
    for large, small in pairwise(sizes):
        if large < 20 or not 0 < small < 10 ** (len(str(large)) - len(str(large).rstrip("0"))):
            return None
    return sum(sizes)


def _is_one(said: list[str], words: _Words) -> bool:
    return len(said) == 1 and words.roles.get(said[0]) == "a"


def _last(role: str, said: list[str], words: _Words) -> int | None:
    return max((at for at, word in enumerate(said) if words.roles.get(word) == role), default=None)


def _decimal(said: list[str], words: _Words) -> Fraction | None:
    if (place := _last("point", said, words)) is None:
        return None
    whole = _whole(said[:place], words) if place else 0
    digits = [words.counts.get(word, 10) for word in said[place + 1 :]]
    if whole is None or not digits or max(digits) > 9:
        return None
    return whole + Fraction(int("".join(map(str, digits))), 10 ** len(digits))


def _fraction(said: list[str], words: _Words) -> Fraction | None:
    """A `third` on its own is a position, and so is `twenty-third`."""
    if not said or not (bottom := words.parts.get(said[-1])):
        return None
    *count, part = said
    if not count:
        return None if part in words.ordinals or part.endswith("s") else Fraction(1, bottom)
    digits = len(count) == 1 and read_numeral(count[0], "point")
    top = 1 if _is_one(count, words) else digits.value if digits else _whole(count, words)
    return Fraction(top, bottom) if top and (top == 1 or part not in words.ordinals) else None


def _mixed(said: list[str], words: _Words) -> Fraction | None:
    if (place := _last("and", said, words)) is None:
        return None
    whole, part = _whole(said[:place], words), _fraction(said[place + 1 :], words)
    return whole + part if whole and part else None
