"""Quizizz's spreadsheet, whose rows may be of several types -> a table."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import keyed
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Record, Table

_INSTRUCTIONS = regex(r"text of the question|.*\(required\)", re.IGNORECASE)


def read(source: Source) -> Table | None:
    found = keyed.grid_of(source, "question type")
    if not (found and found.header):
        return None
    names = [cell.lower()[:13] for cell in found.header.cells]
    body = [it for it in found.body if not _INSTRUCTIONS.match(it.cell(found.question))]
    grid = found._replace(body=body)

    def card(record: Record) -> Card:
        kind = record.cell(names.index("question type")).lower() if "question type" in names else ""
        made = grid.card(record, range(len(grid.options)) if kind.startswith("fill") else None)
        if kind.startswith(("open", "poll", "draw")):
            return made._replace(unusable="essay")
        pictured = not made.question and any(cell.startswith("http") for cell in record.cells)
        return made._replace(unusable="picture" * pictured)

    return keyed.table_of(source, grid, Phrase("layout.quizizz"), card)


FORMAT = Format("cells", 30, read)
