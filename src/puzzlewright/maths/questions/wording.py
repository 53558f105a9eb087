"""A question -> its maths alone, with signs in place of words such as `half of`."""

import re
from functools import cache
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import NUMBER, read_numeral
from puzzlewright.maths.signs import BLANK, CURRENCIES, DASH, LETTER

_OPENING = regex(
    r"(?:what is|what['’]s|work out|calculate|evaluate|find)(?: the value of)? ?:? ?"
    rf"|{BLANK} ?= ?(?!.*=)",
    re.IGNORECASE,
)
_CLOSING = regex(rf" ?(?:= ?(?:{BLANK}|\.{{3}}|…)?|\?|(?<!\.)\.)\Z")
_SHARES = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_SHARES |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "hundredth": 100}
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_NAMED_FRACTION = regex(
    rf"\A(?:an? |(?P<top>{'|'.join(COUNTS)})[ -])?(?P<bottom>{'|'.join(_SHARES)})s?(?= of )"
)
_WORDED = regex("[a-z]{2}", re.IGNORECASE)
_PARTS = {
    "A": rf"(?P<first>{DASH}?{NUMBER}|{BLANK})",
    "B": rf"(?P<second>{DASH}?{NUMBER}|{BLANK})",
    "U": rf"(?P<first>{NUMBER}|{BLANK})",
    "M": rf"(?P<currency>[{CURRENCIES}]?)(?P<second>{DASH}?{NUMBER}|{BLANK})(?P<unit> ?{LETTER}+)?",
    "%": " ?(?:%|per ?cent)",
}
"""A and B are numbers, U has no sign, and M may be money or a measure."""
_PHRASES = (
    ("part", "U% of M", "{0}/100 × {1}"),
    ("part", "U of M", "{0} × {1}"),
    ("change", "increase M by U%", "{1} + {0}/100 × {1}"),
    ("change", "(?:decrease|reduce) M by U%", "{1} − {0}/100 × {1}"),
    ("sum", "(?:double|twice) M", "2 × {1}"),
    ("sum", "(?:triple|treble) M", "3 × {1}"),
    ("sum", "(?:halve|half) M", "{1} ÷ 2"),
    ("sum", "A (?:plus|add|added to) B", "{0} + {1}"),
    ("sum", "A more than B", "{1} + {0}"),
    ("sum", "(?:add|(?:the )?(?:sum|total) of) A (?:and|to) B", "{0} + {1}"),
    ("sum", "A (?:minus|subtract|take away) B", "{0} − {1}"),
    ("sum", "A (?:less|fewer) than B", "{1} − {0}"),
    ("sum", "(?:subtract|take|take away) A (?:away )?from B", "{1} − {0}"),
    ("difference", "(?:the )?difference between U and B", "{0} − {1}"),
    ("sum", "A (?:times|multiplied by|lots of|groups of) B", "{0} × {1}"),
    ("sum", "(?:multiply|(?:the )?product of) A (?:by|and) B", "{0} × {1}"),
    ("sum", "A (?:divided by|shared (?:equally )?(?:by|between|among)) B", "{0} ÷ {1}"),
    ("sum", "divide A by B", "{0} ÷ {1}"),
    ("sum", "U squared", "{0}^2"),
    ("sum", "U cubed", "{0}^3"),
    ("sum", "(?:the )?square of A", "{0}^2"),
    ("sum", "(?:the )?cube of A", "{0}^3"),
    ("sum", "U to the power (?:of )?B", "{0}^{1}"),
    ("root", "(?:the )?square root of U", "√{0}"),
    ("sum", "(?:the )?cube root of A", "∛{0}"),
)
"""One operation each, since words do not show which of two comes first."""


class Worded(NamedTuple):
    signs: str
    kind: str = ""
    """Empty if there were no words."""
    unit: tuple[str, str] = ("", "")
    """The currency and the unit of the amount."""


def unwrapped(question: str) -> tuple[str, bool]:
    """The question without what asks it, and whether that shows it to be meant as a sum."""
    opening = _OPENING.match(question)
    typed = _CLOSING.sub("", question[opening.end() if opening else 0 :])
    return typed, "=" in question or bool(opening and opening[0][:4].lower() != "what")


def _in_digits(found: re.Match[str]) -> str:
    return f"{COUNTS.get(found['top'], 1)}/{_SHARES[found['bottom']]}"


def _operand(typed: str | None) -> str:
    return f"({typed})" if typed and not re.fullmatch(f"[0-9.,]+|{BLANK}", typed) else typed or ""


def _is_less(first: str, second: str, mark: DecimalMark) -> bool:
    left, right = read_numeral(first, mark), read_numeral(second, mark)
    return bool(left and right and left.value < right.value)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str], str]]:
    return [
        (kind, re.compile(re.sub("[ABUM%]", lambda part: _PARTS[part[0]], phrase)), signs)
        for kind, phrase, signs in _PHRASES
    ]


def in_signs(text: str, mark: DecimalMark) -> Worded:
    """`15% of £80` -> `15/100 × 80`. Any other text is left as it is."""
    if not _WORDED.search(text):
        return Worded(text)
    lowered = _NAMED_FRACTION.sub(_in_digits, text.lower())
    if not any(map(str.isnumeric, lowered)) and not re.search(BLANK, lowered):
        return Worded(text)
    for kind, pattern, signs in _patterns():
        if found := pattern.fullmatch(lowered):
            parts = found.groupdict("")
            first, second = parts.get("first", ""), parts.get("second", "")
            if kind == "difference" and _is_less(first, second, mark):
                first, second = second, first
            unit = parts.get("currency", ""), parts.get("unit", "").strip()
            return Worded(signs.format(_operand(first), _operand(second)), kind, unit)
    return Worded(text)
