"""A workbook's sheets -> the table on the one that is asked for, or else that holds a list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import NamedTuple

from puzzlewright.core.limits import MOST_AREA, MOST_BYTES, MOST_CELLS, MOST_ROWS, too_much
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.read.floating import Floating, belonging
from puzzlewright.read.formats import Source
from puzzlewright.read.headings import HEADER_WITHIN, is_any_header
from puzzlewright.read.number_formats import Shown
from puzzlewright.read.table import Record, Table, filled_records, record_of, tidy

_MOST_NAMED = 8
_MOST_SHEETS, _LAST_COLUMN = 300, 16_384
_TOP = HEADER_WITHIN * 3
_MARK = regex(r"(?<=[0-9])[.,](?=[0-9])")
_LONGEST_SEARCHED = 200


class Filled(NamedTuple):
    """What a cell shows, at a row and column counted from 1."""

    row: int
    column: int
    shown: Shown
    bold: bool = False
    row_hidden: bool = False
    column_hidden: bool = False
    weight: int = 1
    """How many cells it counts as, for the work of showing it."""


class Sheet(NamedTuple):
    """One that is visible. Its cells come row by row, and are read only as far as is needed."""

    title: str
    cells: Iterable[Filled]
    pictures: Sequence[Floating] = ()


def table_of(sheets: Iterable[Sheet], source: Source) -> Table:
    size = _Size()
    first = islice(sheets, _MOST_SHEETS + 1)
    started = [_Sheet(sheet, size, source.chosen) for sheet in first]
    if len(started) > _MOST_SHEETS:
        raise too_much("parts")
    filled = [sheet for sheet in started if sheet.top or sheet.hidden_rows or sheet.hidden_columns]
    if source.sheet is not None:
        sheet = _named(source.sheet, started)
    elif filled:
        sheet = max(filled, key=lambda it: _likeness_to_a_list(it.top))
    else:
        return Table([], Phrase("layout.spreadsheet"))
    problems = []
    if source.sheet is None and (others := [it.title for it in filled if it is not sheet]):
        entry = "other-sheets.many" if len(others) > _MOST_NAMED else "other-sheets"
        fixes = [Fix("sheet", title) for title in others]
        problems.append(note(entry, (), fixes, title=sheet.title, others=others[:_MOST_NAMED]))
    try:
        records = filled_records(chain(sheet.top, sheet.rest))
    except Refused as refusal:
        raise Refused(*refusal.problems, *problems) from None
    records = _with_its_decimal_mark(records, sheet.numbers)
    problems += sheet.left_out()
    titles = tuple(it.title for it in started if it in filled or it is sheet)
    layout = Phrase("layout.sheet", {"title": sheet.title})
    return Table(records, layout, problems=tuple(problems), sheet=sheet.title, sheets=titles)


def within(spans: Iterable[range]) -> Callable[[int], bool]:
    """Whether a column is in any of them."""
    marks = bytearray(_LAST_COLUMN + 1)
    for span in islice(spans, _LAST_COLUMN):
        marks[span.start : span.stop] = b"\1" * len(marks[span.start : span.stop])
    return lambda column: column <= _LAST_COLUMN and bool(marks[column])


def require_near(height: int, width: int, elsewhere: int = 0) -> None:
    """`elsewhere` is the area that the other sheets cover."""
    if elsewhere + height * width > MOST_AREA:
        raise Refused(error("too-big.stray-cell", height=height, width=width))


class _Size:
    """What the sheets have come to so far. A text that is stored once may fill many cells."""

    area = cells = characters = 0

    def count(self, cell: Filled) -> None:
        self.cells += cell.weight
        self.characters += len(cell.shown.text)
        if self.cells > MOST_CELLS or self.characters > MOST_BYTES:
            raise too_much("text" if self.characters > MOST_BYTES else "cells")


class _Sheet:
    """Rows and columns keep their numbers. A hidden column is read only if it is `chosen`."""

    def __init__(self, sheet: Sheet, size: _Size, chosen: frozenset[int]) -> None:
        self.title, self._size, self._chosen = tidy(sheet.title), size, chosen
        cells, self._strays = _with_pictures(sheet) if sheet.pictures else (sheet.cells, 0)
        self.hidden_rows: list[int] = []
        self.hidden_columns: set[int] = set()
        self.numbers: set[tuple[int, int]] = set()
        self.rest = self._records(cells)
        self.top = list(islice(self.rest, _TOP))

    def _records(self, cells: Iterable[Filled]) -> Iterator[Record]:
        height = width = 0
        for row, run in groupby(cells, key=lambda it: it.row):
            if row <= height:
                raise ValueError("the rows are out of order")
            filled = {}
            for cell in run:
                self._size.count(cell)
                filled[cell.column] = cell
            elsewhere = self._size.area - height * width
            height, width = row, max(width, *filled)
            require_near(height, width, elsewhere)
            self._size.area = elsewhere + height * width
            if cell.row_hidden:
                self.hidden_rows.append(row)
                continue
            hidden = {it.column for it in filled.values() if it.column_hidden} - self._chosen
            self.hidden_columns |= hidden
            if seen := {column - 1: it for column, it in filled.items() if column not in hidden}:
                self.numbers.update((row, at) for at, it in seen.items() if it.shown.is_number)
                yield _record(row, seen)

    def left_out(self) -> list[Problem]:
        notes = [note("pictures-left-out", count=self._strays)] if self._strays else []
        if rows := self.hidden_rows:
            entry = "hidden-cells.rows" if len(rows) <= _MOST_NAMED else "hidden-cells.many-rows"
            notes.append(note(entry, hidden=rows[:_MOST_NAMED], count=len(rows)))
        if columns := sorted(self.hidden_columns):
            is_few = len(columns) <= _MOST_NAMED
            entry = "hidden-cells.columns" if is_few else "hidden-cells.many-columns"
            notes.append(note(entry, hidden=columns[:_MOST_NAMED], count=len(columns)))
        return notes


def _with_pictures(sheet: Sheet) -> tuple[list[Filled], int]:
    """Its cells, and how many pictures are in none of them."""
    cells = {(it.row, it.column): it for it in islice(sheet.cells, MOST_CELLS + 1)}
    texts: dict[int, dict[int, str]] = {}
    for (row, column), cell in cells.items():
        texts.setdefault(row, {})[column] = cell.shown.text
    rows = {it.row for it in cells.values() if it.row_hidden}
    columns = {it.column for it in cells.values() if it.column_hidden}
    placed = belonging(sheet.pictures, texts)
    for row, column, typed in placed:
        text = f"{cells[row, column].shown.text} {typed}" if (row, column) in cells else typed
        cells[row, column] = Filled(row, column, Shown(text), False, row in rows, column in columns)
    return [cells[place] for place in sorted(cells)], len(sheet.pictures) - len(placed)


def _record(row: int, cells: dict[int, Filled]) -> Record:
    texts = (cells[it].shown.text if it in cells else "" for it in range(max(cells) + 1))
    stored = {column: tidy(it.shown.stored) for column, it in cells.items() if it.shown.stored}
    bold = all(cell.bold for cell in cells.values())
    return record_of(row, texts)._replace(stored=stored, bold=bold)


def _with_its_decimal_mark(records: list[Record], numbers: set[tuple[int, int]]) -> list[Record]:
    """A teacher who types `1,5 + 2` sees decimal commas in the cells that hold numbers too."""
    cells = ((it.row, at, text) for it in records for at, text in enumerate(it.cells) if text)
    typed = (text[:_LONGEST_SEARCHED] for row, at, text in cells if (row, at) not in numbers)
    if find_decimal_mark(islice(filter(_MARK.search, typed), MOST_ROWS))[0] == "point":
        return records

    def marked(row: int, column: int, text: str) -> str:
        is_ours = (row, column) in numbers
        return _MARK.sub(lambda it: "," if it[0] == "." else " ", text) if is_ours else text

    return [
        it._replace(
            cells=tuple(marked(it.row, *cell) for cell in enumerate(it.cells)),
            stored={at: marked(it.row, at, text) for at, text in it.stored.items()},
        )
        for it in records
    ]


def _named(name: str, sheets: list[_Sheet]) -> _Sheet:
    """By its title or, failing that, by its place among the tabs."""
    by_name = {str(place): sheet for place, sheet in enumerate(sheets, 1)}
    by_name |= {sheet.title.casefold(): sheet for sheet in reversed(sheets)}
    if sheet := by_name.get(tidy(name).casefold()):
        return sheet
    if not sheets:
        raise Refused(error("empty-list"))
    titles = [sheet.title for sheet in sheets[: _MOST_NAMED * 3]]
    fixes = [Fix("sheet", title) for title in titles]
    raise Refused(error("bad-setting.sheet-absent", (), fixes, given=name, titles=titles))


def _likeness_to_a_list(records: list[Record]) -> int:
    """The first sheet with two columns holds the list, unless it is a cover of a row or two."""
    top = [record for record in records if record.row <= _TOP]
    if any(is_any_header(record.cells) for record in top[:HEADER_WITHIN]):
        return 3
    return min(3, sum(sum(map(bool, record.cells)) > 1 for record in top))
