"""A time in words, with an answer in figures -> the figures that the words stand for."""

import re

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.amounts import amount_keys
from puzzlewright.maths.questions.model import Mark

_IN_WORDS = regex(r".*(?:past|quarter to|minutes to|[a-z] to [0-9a-z]+$|o['’]clock).*", re.I)
"""Not `5 to 10`, which may be a ratio."""
_IN_FIGURES = regex(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?: ?[ap]m)?", re.I)
_HALF_A_DAY = 720


def read_clock(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """Whether the two are one time, morning or afternoon."""
    if not (given := _IN_FIGURES.fullmatch(answer)) or not _IN_WORDS.fullmatch(question):
        return None
    for key in amount_keys(question, decimal):
        if isinstance(key, tuple) and key[0] == "time" and key[1] % 1 == 0:
            hour, minute = divmod(int(key[1]), 60)
            gap = int(given[1]) * 60 + int(given[2]) - key[1]
            return Mark(gap % _HALF_A_DAY == 0, f"{hour}:{minute:02}")
    return None


def mark_clock(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """Another time is not refused: the list may be asking for an hour later."""
    found = read_clock(question, answer, decimal)
    return found if found and found.right else None
