"""A sentence -> the stretches of it that are surely maths, each with its tree."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.maths.notation import DecimalMark
from puzzlewright.maths.numerals import DIGITS, MIXED
from puzzlewright.maths.parsing import has_two_readings, is_range, parse
from puzzlewright.maths.signs import (
    BLANK,
    DASH,
    DASHES,
    LETTER,
    RAISED,
    SUPERSCRIPT,
    VULGAR,
    X_FOR_TIMES,
)
from puzzlewright.maths.tree import Node

_POWER = rf"(?:\^|{SUPERSCRIPT})"
_LETTERS = rf"(?:[A-Za-z]{{2,3}}(?={_POWER}|/[A-Za-z]{{1,3}}{_POWER})|[A-Za-zα-ω](?!{LETTER}|['’]))"
"""One letter on its own, or a short unit that has a power."""
_OPENING = rf"(?:\( ?)*(?:{DASH}(?:\( ?)*)*"
_CLOSING = rf"(?: ?\)|{SUPERSCRIPT})*"
_OPERAND = rf"{_OPENING}(?:{MIXED}|{DIGITS}|{_LETTERS}|{BLANK}){_CLOSING}"
_OPERATOR = rf"(?:{X_FOR_TIMES}| ?(?:[<>]=|{DASH}|[+*×·⋅÷/⁄^=<>≤≥≠]) ?)"
_RUN = re.compile(rf"(?<![\w/^]){_OPERAND}(?:{_OPERATOR}{_OPERAND}|(?=\(|{_LETTERS}){_OPERAND})*")

_WORTH_SETTING = re.compile(
    rf"[+*×÷^=<>≤≥≠{RAISED}{VULGAR}]|[0-9].*[{DASHES}/⁄·⋅xX].|[{DASHES}/].*[0-9]"
    rf"|\A{DASH}[xyn]\Z|\A[a-z] {DASH} [a-z]\Z"
)
_CUT_AT_START = re.compile(rf"(?:[\w/^\\<#]|[√∛^] ?\(*|\w{DASH}|\d[.,:])\Z")
_CUT_AT_END = re.compile(rf"[/^!_\d]| \^|[.,:]\d|{DASH}{LETTER}")
_NAME = re.compile(r"(?:[0-9]+|[A-Za-mo-wz])(?:-(?:[0-9]+|[A-Za-mo-wz]))+")
"""B-52 and 3-D."""


class Span(NamedTuple):
    start: int
    end: int
    tree: Node


def maths_in(text: str, mark: DecimalMark) -> Iterator[Span]:
    for run in _RUN.finditer(text):
        start, end = _balanced(text, *run.span())
        if _is_surely_maths(text[:start], text[start:end], text[end:]) and (
            tree := parse(text[start:end], mark)
        ):
            yield Span(start, end, tree)


def _balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """Without the sentence's own brackets, as in `(3/4 of them)`."""
    spare = text.count("(", start, end) - text.count(")", start, end)
    while spare > 0 and text[start] in "( ":
        spare -= text[start] == "("
        start += 1
    while spare < 0 and text[end - 1] in ") ":
        spare += text[end - 1] == ")"
        end -= 1
    run = text[start:end]
    return end - len(run.lstrip()), start + len(run.rstrip())


def _is_surely_maths(before: str, run: str, after: str) -> bool:
    if not _WORTH_SETTING.search(run) or has_two_readings(run):
        return False
    if _CUT_AT_START.search(before[-8:]) or _CUT_AT_END.match(after):
        return False
    if after.lstrip().startswith("="):
        return True
    if not (before or after.strip("?")) and run[0].isdigit() and run[-1].isdigit():
        return not is_range(run)
    return not (is_range(run) or _NAME.fullmatch(run))
