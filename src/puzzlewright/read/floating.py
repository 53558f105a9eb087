"""The pictures that float over a sheet -> those that are part of its list, and not decoration."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlewright.read.headings import is_any_header


class Floating(NamedTuple):
    """Over a row and column counted from 1. `typed` is empty for one that cannot be printed."""

    row: int
    column: int
    typed: str


def belonging(pictures: Sequence[Floating], texts: Mapping[int, dict[int, str]]) -> list[Floating]:
    """`texts` are by row and then by column."""
    usable = [it for it in pictures if it.typed and it.row > 0 and it.column > 0]
    in_row, in_column = Counter(it.row for it in usable), Counter(it.column for it in usable)
    top, width = min(texts, default=0), max(map(max, texts.values()), default=0)

    def belongs(picture: Floating) -> bool:
        beside = texts.get(picture.row, {})
        if is_any_header(list(beside.values())) or len(beside) + in_row[picture.row] < 2:
            return False
        is_by_a_title = picture.row == top and len(beside) == 1
        return in_column[picture.column] > 1 or (picture.column <= width and not is_by_a_title)

    return list(filter(belongs, usable))
