"""Lines with a separator between cells -> records, by `csv`.

People type quotes as inch marks and leave them unclosed, and `csv` would drop them or let them run
on through later rows. So a quote that does not wrap a whole cell is escaped first.
"""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain, takewhile
from typing import NamedTuple

from puzzlewright.core.limits import too_much
from puzzlewright.core.problems import Problem, warning
from puzzlewright.read.signs import split_outside
from puzzlewright.read.table import Record, record_of

_ESCAPE = "\v"
"""No line holds one, since it counts as a line break."""


class Split(NamedTuple):
    cells: list[str]
    problems: tuple[Problem, ...] = ()
    lines: int = 1


def records(text: str, separator: str) -> Iterator[Record]:
    return records_by(text, lambda lines, start, row: split_record(lines, start, separator, row))


def records_by(text: str, split: Callable[[list[str], int, int], Split]) -> Iterator[Record]:
    """`split` is given the lines, the place of the record's first, and its row."""
    lines, start, row = text.split("\n"), 0, 1
    while start < len(lines):
        found = split(lines, start, row)
        yield record_of(row, found.cells, found.problems)
        start, row = start + found.lines, row + 1


def split_record(lines: list[str], start: int, separator: str, row: int) -> Split:
    if '"' not in lines[start]:
        return Split(split_outside(lines[start], separator))
    run_on = _read(lines, range(start, len(lines)), separator)
    if run_on and not any(_swallows_rows(run_on.cells, it, separator) for it in _broken(run_on)):
        return run_on
    if not (alone := _read(lines, range(start, start + 1), separator)):
        raise too_much("text")
    return Split(alone.cells, (warning("unmatched-quote", [row]),) if run_on else ())


def _read(lines: list[str], places: range, separator: str) -> Split | None:
    """None if a quote is never closed, or a cell is longer than `csv` allows."""
    first = _escaped(lines[places[0]], separator, may_run_on=len(places) > 1)
    # `csv` asks for a further line only from inside a quotation, which must close a whole cell.
    inside = (_escaped(f'"{lines[it]}', separator, may_run_on=True) for it in places[1:])
    further = (line[1:] for line in takewhile(lambda line: line[0] == '"', inside))
    ended = (f"{line}\n" for line in chain([first], further))
    reader = csv.reader(ended, delimiter=separator, escapechar=_ESCAPE, strict=True)
    try:
        return Split(next(reader), (), reader.line_num)
    except csv.Error:
        return None


def _escaped(line: str, separator: str, *, may_run_on: bool) -> str:
    sign = re.escape(separator)
    # Beside a bar, spaces outside the quotes show a person typing, to whom a quote is text.
    gap = "" if separator in "| " else " *+"
    whole = rf'{gap}("(?:[^"]++|"")*+"){gap}(?![^{sign}])' + r'|("(?:[^"]++|"")*+$)' * may_run_on
    opening = rf'(?<![^{sign}])(?:{whole}|(?="))'
    return re.sub(opening, lambda it: it[it.lastindex] if it.lastindex else _ESCAPE, line)


def _broken(split: Split) -> list[int]:
    return [column for column, cell in enumerate(split.cells) if "\n" in cell]


def _swallows_rows(cells: list[str], column: int, separator: str) -> bool:
    """Whether the lines between two quotes read better as rows than as one cell."""
    first, last = column == 0, column == len(cells) - 1
    if first and last:
        return separator in cells[column]
    # In prose a comma has a space after it. Between cells it has none, unless they were typed.
    tight = separator in ",;" and (last or not cells[column + 1].startswith(" "))
    between_cells = re.compile(re.escape(separator) + "(?=[^ ])" * tight)
    rowlike = [bool(between_cells.search(it)) for it in cells[column].split("\n") if it.strip()]
    if not any(rowlike):
        return False
    rowlike[0] |= not first
    rowlike[-1] |= not last
    return sum(rowlike) * 2 > len(rowlike)
