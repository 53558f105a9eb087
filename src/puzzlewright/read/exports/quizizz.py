"""Quizizz's spreadsheet, whose rows may be of several types -> a table."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.read.exports import keyed
from puzzlewright.read.exports.cards import ESSAY, PICTURE, Card
from puzzlewright.read.exports.material import Material
from puzzlewright.read.table import Record, Table

_INSTRUCTIONS = regex(r"text of the question|.*\(required\)", re.IGNORECASE)


def read(material: Material) -> Table | None:
    found = keyed.grid_of(material.table(), "question type")
    if not (found and found.header):
        return None
    names = [cell.lower()[:13] for cell in found.header.cells]
    body = [it for it in found.body if not _INSTRUCTIONS.match(it.cell(found.question))]
    grid = found._replace(body=body)

    def card(record: Record) -> Card:
        kind = record.cell(names.index("question type")).lower() if "question type" in names else ""
        made = grid.card(record, range(len(grid.options)) if kind.startswith("fill") else None)
        if kind.startswith(("open", "poll", "draw")):
            return made._replace(unusable=ESSAY)
        pictured = not made.question and any(cell.startswith("http") for cell in record.cells)
        return made._replace(unusable=PICTURE * pictured)

    return keyed.table_of(material, grid, "a Quizizz quiz", card)
