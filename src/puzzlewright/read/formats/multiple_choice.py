"""A teacher's own multiple-choice grid, keyed by letter, place or text -> a table."""

import re

from puzzlewright.core.problems import warning
from puzzlewright.core.wording import Phrase
from puzzlewright.read import headings, keyed
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.keyed import Grid, places
from puzzlewright.read.roles import choosing
from puzzlewright.read.table import Record, Table

_NAME = Phrase("layout.multiple-choice")
_FEWEST_UNHEADED, _MOST_OPTIONS = 3, 6


def read(source: Source) -> Table | None:
    grid = keyed.grid_of(source) or _by_its_cells(source.table, source.headed)
    if grid is None:
        return None
    with_key = [record for record in grid.body if grid.key_of(record)]
    as_text = sum(bool(_matching(grid, record)) for record in with_key)
    as_place = sum(bool(any(grid.card(record).right)) for record in with_key)
    if max(as_text, as_place) * 2 < len(with_key):
        return keyed.table_of(source, grid, _NAME, lambda record: _beside(grid, record))
    if as_text > as_place:
        return keyed.table_of(source, grid, _NAME, lambda it: grid.card(it, _matching(grid, it)))
    table = keyed.table_of(source, grid, _NAME)
    differs = any(_matching(grid, it) != places(grid.key_of(it)) for it in with_key)
    if as_text == as_place and differs and grid.key is not None and not source.by_columns:
        doubt = warning("two-readings.key", fixes=[choosing(grid.question, grid.key)])
        return table._replace(problems=(*table.problems, doubt))
    return table


def _matching(grid: Grid, record: Record) -> list[int]:
    key = grid.key_of(record).casefold()
    return [place for place, it in enumerate(grid.options) if record.cell(it).casefold() == key]


def _beside(grid: Grid, record: Record) -> Card:
    """The key is the answer itself, and the options are all wrong."""
    return grid.card(record, [])._replace(right=[grid.key_of(record)])


def _by_its_cells(table: Table, headed: bool | None) -> Grid | None:
    """With headings in another language, or none, a column that holds only places gives it away."""
    records = table.records
    if table.typed or len(records) < _FEWEST_UNHEADED:
        return None
    if any(headings.is_header(it.cells) for it in records[: headings.HEADER_WITHIN]):
        return None
    labels = [record.cell(0) for record in records[1:]]
    question = int(all(map(str.isdecimal, labels)) or not any(labels))
    for key in range(question + 1 + _FEWEST_UNHEADED, question + 2 + _MOST_OPTIONS):
        is_header = not places(records[0].cell(key)) if headed is None else headed
        header = records[0] if is_header else None
        grid = Grid(header, records[bool(header) :], question, [*range(question + 1, key)], key)
        if all(_is_keyed(grid, record) for record in grid.body):
            return grid if len(set(map(grid.key_of, grid.body))) > 1 else None
    return None


def _is_keyed(grid: Grid, record: Record) -> bool:
    """A number after numbers, or a letter after letters, is more likely a wrong answer."""
    key = grid.key_of(record)
    like_the_key = re.compile(r"[-−]?[0-9.,/]+" if key.isdecimal() else "[A-Za-z]")
    alike = all(like_the_key.fullmatch(record.cell(column)) for column in grid.options[:2])
    return len(key) == 1 and any(grid.card(record).right) and not alike


FORMAT = Format("cells", 90, read)
