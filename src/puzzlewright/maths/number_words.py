"""A number in English words -> its value."""

from fractions import Fraction

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import read_numeral


def _counting(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + place * step for place, word in enumerate(words.split())}


_DIGITS = _counting("zero one two three four five six seven eight nine", 0) | {"nought": 0}
_SMALL = _DIGITS | _counting(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10
)
_TENS = _counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_SCALES = {
    "trillion": 10**12,
    "billion": 10**9,
    "million": 10**6,
    "thousand": 1000,
    "hundred": 100,
    "dozen": 12,
}
"""Largest first, which is the order in which they split a number."""
_ORDINALS = (
    _counting("first second third fourth fifth sixth seventh eighth ninth tenth eleventh", 1)
    | {f"{word}th": size for word, size in (_SMALL | _SCALES).items() if size > 12}
    | {f"{word[:-1]}ieth": size for word, size in _TENS.items()}
    | {"twelfth": 12}
)
_PARTS = {"half": 2, "halve": 2, "quarter": 4} | {
    word: size for word, size in _ORDINALS.items() if size > 2
}
_SIGNS = ("minus", "negative")
_OPENERS = frozenset([*_SMALL, *_TENS, *_SCALES, *_ORDINALS, *_PARTS, *_SIGNS, "a", "an", "point"])
_BREAK = regex(r",? |(?<=[a-z])-(?=[a-z])")
_ORDINAL_IN_DIGITS = regex(r"([1-9][0-9]{0,8})(?:st|nd|rd|th)")
_MOST_WORDS = 30


def opens_with_a_number(text: str) -> bool:
    return _BREAK.split(text.lower(), 1)[0] in _OPENERS


def number_in_words(text: str, mark: DecimalMark) -> Fraction | None:
    """`a dozen`, `minus forty-two`, `two and a half`, `nought point five`, `2.5 million`."""
    words = _BREAK.split(text.lower())
    if len(words) > _MOST_WORDS:
        return None
    if words[0] in _SIGNS:
        size = _unsigned(words[1:], mark)
        return None if size is None else -size
    return _unsigned(words, mark)


def position(text: str) -> int | None:
    """`twenty-first` and `21st`."""
    if digits := _ORDINAL_IN_DIGITS.fullmatch(text.lower()):
        return int(digits[1])
    match _BREAK.split(text.lower()):
        case [last]:
            return _ORDINALS.get(last)
        case [tens, last] if tens in _TENS and _ORDINALS.get(last, 10) < 10:
            return _TENS[tens] + _ORDINALS[last]
    return None


def _unsigned(words: list[str], mark: DecimalMark) -> Fraction | None:
    match words:
        case [only] if numeral := read_numeral(only, mark):
            return numeral.value
        case [*count, scale] if scale in _SCALES and _is_part_of_a_scale(count):
            while count[-1] in ("a", "of") and len(count) > 1:
                count.pop()
            size = _unsigned(count, mark)
            return None if size is None else size * _SCALES[scale]
    readings = (_whole(words), _decimal(words), _mixed(words), _fraction(words))
    return next((Fraction(value) for value in readings if value is not None), None)


def _is_part_of_a_scale(count: list[str]) -> bool:
    """What comes before `million` in `half a million` and `2.5 million`."""
    return any(word in _PARTS or word[:-1] in _PARTS or word[:1].isdigit() for word in count)


def _whole(words: list[str]) -> int | None:
    for scale, size in _SCALES.items():
        if scale in words:
            place = words.index(scale)
            before, after = words[:place], words[place + 1 :]
            count = 1 if before in ([], ["a"]) else _whole(before)
            rest = _whole(after[1:] if after[0] == "and" else after) if after else 0
            return count * size + rest if count and rest is not None and rest < size else None
    match words:
        case [only]:
            return _SMALL.get(only, _TENS.get(only))
        case [tens, units] if tens in _TENS and _DIGITS.get(units):
            return _TENS[tens] + _DIGITS[units]
    return None


def _decimal(words: list[str]) -> Fraction | None:
    if "point" not in words:
        return None
    place = words.index("point")
    whole, digits = _whole(words[:place]) if place else 0, words[place + 1 :]
    if whole is None or not digits or not all(digit in _DIGITS for digit in digits):
        return None
    return whole + Fraction(int("".join(str(_DIGITS[it]) for it in digits)), 10 ** len(digits))


def _fraction(words: list[str]) -> Fraction | None:
    """A `third` on its own is a position, and so is `twenty-third`."""
    if not words or not (bottom := _PARTS.get(words[-1].removesuffix("s"))):
        return None
    *count, part = words
    if not count:
        return Fraction(1, bottom) if part in ("half", "quarter") else None
    digits = len(count) == 1 and read_numeral(count[0], "point")
    top = 1 if count in (["a"], ["an"]) else digits.value if digits else _whole(count)
    return Fraction(top, bottom) if top and (top == 1 or part.endswith("s")) else None


def _mixed(words: list[str]) -> Fraction | None:
    if "and" not in words:
        return None
    place = len(words) - 1 - words[::-1].index("and")
    whole, part = _whole(words[:place]), _fraction(words[place + 1 :])
    return whole + part if whole and part else None
