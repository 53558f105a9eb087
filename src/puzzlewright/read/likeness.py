"""Cells -> how they look, so that a row or a column can be told from its neighbours."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.read.table import is_tick

SAMPLE = 60
"""So many rows show what a column is like."""
_WORD = regex(r"[^\W\d_]{3}|[^\x00-\u036f\u2000-\u2bff]{2}|[\u3040-\ud7af]")
_MATHS = regex(r"[0-9½¼¾√π^\\=]|^\W*\w\W*$")
_OPENS_WITH_A_NUMBER = regex(r"\W{0,2}[0-9]")
_SERIAL = regex(r"(\D{0,12})([0-9]{1,9})[.):]?")
_LINK = regex(r"(?i)https?://|www\.|\S+\.(?:png|jpe?g|gif|svg|mp3|wav)$")
_ASKING = regex(r"[?？:_…]")
_EAST_ASIAN = ("HIRAGANA", "KATAKANA")
_LONGEST_READ, _LONGEST_TERM = 200, 2


class Shape(NamedTuple):
    kind: str
    """`maths`, `tick`, `link`, or for words their script, such as `LATIN`."""
    capital: bool
    words: int
    lettered: bool


@lru_cache(maxsize=4096)
def shape_of(cell: str) -> Shape:
    cell = cell[:_LONGEST_READ]
    first = next(filter(str.isalpha, cell), "")
    if is_tick(cell):
        kind = "tick"
    elif _LINK.match(cell):
        kind = "link"
    elif (
        not first
        or _OPENS_WITH_A_NUMBER.match(cell)
        or (_MATHS.search(cell) and not _WORD.search(cell))
    ):
        kind = "maths"
    else:
        kind = re.split("[ -]", unicodedata.name(first, ""))[0]
    kind = "CJK" if kind in _EAST_ASIAN else kind
    return Shape(kind, kind != "maths" and first.isupper(), len(cell.split()), bool(first))


def are_alike(first: str, second: str) -> bool:
    one, other = shape_of(first), shape_of(second)
    return one[:2] == other[:2] and not (_is_longer(one, other) or _is_longer(other, one))


def _is_longer(one: Shape, other: Shape) -> bool:
    return one.words > 2 * other.words + 1


def are_terms(question: str, answer: str) -> bool:
    """Whether they are words that go together, as `dog` and `le chien` do, and ask nothing."""
    one, other = shape_of(question), shape_of(answer)
    are_words = "maths" not in (one.kind, other.kind) and not _ASKING.search(question)
    return are_words and one.words <= _LONGEST_TERM


def are_remarks(cells: Sequence[str], answers: Sequence[str]) -> bool:
    """Whether nearly every row has one, and it is much longer than the row's answer."""
    pairs = [
        (shape_of(cell), shape_of(it)) for cell, it in zip(cells, answers, strict=True) if cell
    ]
    long = sum(_is_longer(*pair) or pair[0].kind == "link" != pair[1].kind for pair in pairs)
    return long > 1 and long * 4 >= len(cells) * 3


def are_like_answers(cells: Sequence[str], answers: Sequence[str]) -> bool:
    pairs = [(cell, it) for cell, it in zip(cells, answers, strict=True) if cell and it]
    if len(pairs) > 1 and sum(cell == answer for cell, answer in pairs) * 2 >= len(pairs):
        return False
    if are_tags(cells) and not {*cells} & {*answers} - {""} and not are_tags(answers):
        return False
    alike = sum(are_alike(*pair) and not _is_a_mark_or_page(*pair) for pair in pairs)
    return alike * 2 > len(pairs) or not pairs


def _is_a_mark_or_page(cell: str, answer: str) -> bool:
    """`2` or `p. 12` beside the answer `56` is no slip."""
    if not (answer.isdecimal() and len(answer) < 10):
        return False
    is_mark = cell.isdecimal() and len(cell) == 1 and int(answer) > 10 + 3 * int(cell)
    return is_mark or (cell[0].isalpha() and shape_of(cell).words > 1)


def are_tags(cells: Sequence[str]) -> bool:
    """Whether a few texts come again and again, as the name of a unit or a part of speech does."""
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and len(set(filled)) * 2 <= len(filled)


def are_ticks(cells: Sequence[str]) -> bool:
    return any(cells) and all(is_tick(cell) for cell in cells if cell)


def are_serial(cells: Sequence[str], beside: Sequence[str]) -> bool:
    """Whether they count the rows: from 0 or 1, as `Q7, Q8`, or from anywhere if words follow."""
    found = [match for cell in cells if (match := _SERIAL.fullmatch(cell))]
    if len(found) < max(3, len(cells)) or len({it[1] for it in found}) > 1:
        return False
    if re.search(r"[^\w #.(-]|[^\W\d] .* ", found[0][1]):
        return False
    numbers = [int(it[2]) for it in found]
    steps = [after - before for before, after in pairwise(numbers)]
    if numbers[0] < 2 and set(steps) == {1} and not found[0][1]:
        return True
    is_label = len(found[0][1].strip()) < 2 or any(shape_of(it).kind != "maths" for it in beside)
    wordy = bool(found[0][1]) or all(shape_of(it).kind != "maths" for it in beside if it)
    counts = min(steps) > 0 and steps.count(1) * 2 > len(steps)
    return counts and is_label and wordy and not 1000 < numbers[0] < 2100
