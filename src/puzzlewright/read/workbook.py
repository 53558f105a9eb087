"""A workbook's sheets -> the table on the one that holds its list."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from puzzlewright.core.limits import MOST_AREA, MOST_BYTES, MOST_ELEMENTS, too_much
from puzzlewright.core.problems import Refused, error, note
from puzzlewright.core.wording import quoted
from puzzlewright.read.cell_values import Value, text_of
from puzzlewright.read.headings import HEADER_WITHIN, is_any_header
from puzzlewright.read.table import Record, Table, filled_records, record_of

_MOST_NAMED = 8
_TOP = HEADER_WITHIN * 3


class Filled(NamedTuple):
    """A value, at a row and column counted from 1, and its number format, such as `0.0%`."""

    row: int
    column: int
    value: Value
    code: str


Sheet = tuple[str, Iterable[Filled]]
"""A visible sheet's title, and its values row by row. They are read only as far as is needed."""


def table_of(sheets: Iterable[Sheet]) -> Table:
    size = _Size()
    started = [(title, _records(values, size)) for title, values in sheets]
    filled = [(title, top, rest) for title, rest in started if (top := list(islice(rest, _TOP)))]
    if not filled:
        return Table([], "a spreadsheet")
    title, top, rest = max(filled, key=lambda sheet: _likeness_to_a_list(sheet[1]))
    table = Table(filled_records(chain(top, rest)), f"the sheet {quoted(title)}")
    if others := [other for other, _, _ in filled if other != title]:
        entry = "other-sheets.many" if len(others) > _MOST_NAMED else "other-sheets"
        return table._replace(problems=(note(entry, title=title, others=others[:_MOST_NAMED]),))
    return table


def require_near(height: int, width: int, elsewhere: int = 0) -> None:
    """`elsewhere` is the area that the other sheets cover."""
    if elsewhere + height * width > MOST_AREA:
        raise Refused(error("too-big.stray-cell", height=height, width=width))


class _Size:
    """What the sheets have come to so far. A text that is stored once may fill many cells."""

    area = cells = characters = 0

    def counted(self, text: str) -> str:
        self.cells, self.characters = self.cells + 1, self.characters + len(text)
        if self.cells > MOST_ELEMENTS or self.characters > MOST_BYTES:
            raise too_much("text" if self.characters > MOST_BYTES else "cells")
        return text


def _records(values: Iterable[Filled], size: _Size) -> Iterator[Record]:
    height = width = 0
    for row, run in groupby(values, key=lambda it: it.row):
        if row <= height:
            raise ValueError("the rows are out of order")
        texts = {it.column: size.counted(text_of(it.value, it.code)) for it in run}
        elsewhere = size.area - height * width
        height, width = row, max(width, *texts)
        require_near(height, width, elsewhere)
        size.area = elsewhere + height * width
        yield record_of(row, (texts.get(column + 1, "") for column in range(max(texts))))


def _likeness_to_a_list(records: list[Record]) -> int:
    """The first sheet with two columns holds the list, unless it is a cover of a row or two."""
    top = [record for record in records if record.row <= _TOP]
    if any(is_any_header(record.cells) for record in top[:HEADER_WITHIN]):
        return 3
    return min(3, sum(sum(map(bool, record.cells)) > 1 for record in top))
