"""Text with a separator between cells, quoted as spreadsheets quote it -> records.

The standard `csv` module lets an unmatched quote run on through later rows, and gives no way to
take that back.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem
from puzzlewright.core.sentences import warning
from puzzlewright.read.table import Record, record_of

_QUOTED = regex(r'( *)"((?:[^"]++|"")*+)"( *)')


class Split(NamedTuple):
    cells: list[str]
    end: int
    """Where in the text the record stops: at a line break, or at the end of the text."""
    problems: tuple[Problem, ...] = ()


def records(text: str, separator: str) -> Iterator[Record]:
    start, row = 0, 1
    while start < len(text):
        split = split_record(text, start, separator, row)
        yield record_of(row, split.cells, split.problems)
        start, row = split.end + 1, row + 1


def line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def split_record(text: str, start: int, separator: str, row: int) -> Split:
    """The record that begins at `start`. A quote that does not wrap a whole cell is text."""
    end = line_end(text, start)
    if text.find('"', start, end) < 0:
        return Split(text[start:end].split(separator), end)
    cells: list[str] = []
    problems: tuple[Problem, ...] = ()
    while start <= end:
        cell = _quoted_cell(text, start, separator)
        if cell and cell.end() > end and _swallows_rows(cell, separator, first=not cells):
            cell, problems = None, (_unmatched_quote(row),)
        if cell:
            cells.append(cell[2].replace('""', '"'))
            stop = cell.end()
            end = end if stop <= end else line_end(text, stop)
        else:
            stop = text.find(separator, start, end)
            stop = end if stop < 0 else stop
            cells.append(text[start:stop])
        start = stop + len(separator)
    return Split(cells, end, problems)


def _quoted_cell(text: str, start: int, separator: str) -> re.Match[str] | None:
    cell = _QUOTED.match(text, start)
    if not cell or not (cell.end() == len(text) or text.startswith((separator, "\n"), cell.end())):
        return None
    # Spaces outside the quotes show a person typing: to them a line is a row, and beside a bar
    # a quote is part of the text.
    if (cell[1] or cell[3]) and (separator == "|" or "\n" in cell[2]):
        return None
    return cell


def _swallows_rows(cell: re.Match[str], separator: str, *, first: bool) -> bool:
    """Whether the lines between two quotes read better as rows than as one cell."""
    lines = [line for line in cell[2].split("\n") if line.strip()]
    last = not cell.string.startswith(separator, cell.end())
    if first and last:
        return separator in cell[2]
    # In prose a comma has a space after it. Between cells it has none, unless they were typed.
    tight = separator in ",;" and not cell.string.startswith(f"{separator} ", cell.end())
    between_cells = re.compile(re.escape(separator) + "(?=[^ ])" * tight)
    rowlike = [bool(between_cells.search(line)) for line in lines]
    if not any(rowlike):
        return False
    rowlike[0] |= not first
    rowlike[-1] |= not last
    return sum(rowlike) * 2 > len(rowlike)


def _unmatched_quote(row: int) -> Problem:
    return warning(
        "unmatched-quote",
        f"Row {row} opens a quotation that it does not close, so the quote was kept as text.",
        "Close or remove the quote. If the next line belongs to this row, join the two lines.",
        [row],
    )
