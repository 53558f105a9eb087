"""A grid with options in columns and a key that names the right one -> a table."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards, headings
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Source
from puzzlewright.read.table import Record, Table, detailed
from puzzlewright.read.words import pattern

_PLACE = regex(r"(?:[^\W\d]{5,} ?)??\(?([1-9]|[a-h])\)?", re.IGNORECASE)
# A spreadsheet with decimal commas stores the key `1,3` as the number 1.3.
_BETWEEN = r" ?[,;.&/+] ?| <options.both> |(?<=\b\w) (?=\w\b)"


class Grid(NamedTuple):
    header: Record | None
    body: list[Record]
    question: int
    options: list[int]
    key: int | None

    def key_of(self, record: Record) -> str:
        return "" if self.key is None else record.cell(self.key)

    def card(self, record: Record, right: Sequence[int] | None = None) -> Card:
        """`right` counts the options from 0. Without it, the key holds their places."""
        right = places(self.key_of(record)) if right is None else right
        texts = [record.cell(column) for column in self.options]
        return Card(
            record.row,
            record.cell(self.question),
            [text for place, text in enumerate(texts) if place in right],
            [text for place, text in enumerate(texts) if place not in right],
            stored={record.cell(column): text for column, text in record.stored.items()},
        )


def places(key: str) -> list[int]:
    """`2`, `B`, `1,3` or `Option 2` -> places from 0. Anything else names none."""
    parts = [_PLACE.fullmatch(part) for part in pattern(_BETWEEN).split(key[:60].rstrip(".,"))]
    labels = [found[1].lower() for found in parts if found]
    if len(labels) < len(parts):
        return []
    return [int(label) - 1 if label.isdigit() else ord(label) - ord("a") for label in labels]


def grid_of(source: Source, has_heading: str = "") -> Grid | None:
    """The grid under a quiz's header, one of whose headings matches `has_heading`."""
    table = source.table
    if source.headed is False:
        return None
    for index, record in enumerate(table.records[: headings.HEADER_WITHIN]):
        if not headings.is_quiz_header(record.cells):
            if headings.is_header(record.cells):
                return None
            continue
        if not any(re.match(has_heading, it.replace("\n", " "), re.I) for it in record.cells):
            return None
        question = headings.question_columns(record.cells)[0]
        options = headings.option_columns(record.cells)
        key = next(iter(headings.key_columns(record.cells)), None)
        # A template's unused rows hold only their number, and perhaps a time limit.
        below = table.records[index + 1 :]
        body = [it for it in below if any(map(it.cell, [question, *options]))]
        return Grid(record, body, question, options, key)
    return None


def table_of(
    source: Source, grid: Grid, name: Phrase, card: Callable[[Record], Card] | None = None
) -> Table:
    table = source.table
    layout = detailed(table.layout, "exported", name=name)
    if source.by_columns:
        used = (grid.question, *grid.options[:1])
        return Table(grid.body, layout, problems=table.problems, header=grid.header, used=used)
    if grid.key is not None:
        layout = detailed(layout, "keyed", column=grid.key + 1)
    width = len(grid.header.cells) if grid.header else 0
    kept = [problem for record in grid.body for problem in record.problems]
    made = (
        Card(it.row, it.cell(grid.question), unusable="wide")
        if 0 < width < len(it.cells) and not places(grid.key_of(it))
        else (card or grid.card)(it)
        for it in grid.body
    )
    return cards.table_of(made, layout, [*table.problems, *kept])
