"""A list in two or more blocks side by side, each under the same headings -> one table."""

from functools import partial

from puzzlewright.core.problems import note
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.headings import HEADER_WITHIN, is_header
from puzzlewright.read.table import Record, Table, filled_records, record_of

_WIDEST = 60


def read(source: Source) -> Table | None:
    table = source.table
    wide = (at for at, it in enumerate(table.records[:HEADER_WITHIN]) if len(it.filled) > 1)
    if (at := next(wide, None)) is None or source.by_columns or source.headed is False:
        return None
    header, body = table.records[at], table.records[at + 1 :]
    if len(filled := header.filled) > _WIDEST:
        return None
    names = [header.cells[column] for column in filled]
    starts = next((found for found in map(partial(_starts, names), names) if len(found) > 1), [])
    width = starts[1] - starts[0] if starts else 0
    own = names[starts[0] :][:width] if starts else []
    if width < 2 or not body or any(names[start:][:width] != own for start in starts):
        return None
    if not all(len(it) > 1 and it[0].isalpha() for it in own) and not is_header(own):
        return None
    blocks = [filled[start : start + width] for start in starts]
    # Any other columns stay with the first block.
    first = blocks[0] + [it for it in filled if not any(it in block for block in blocks)]
    parts = [_part(it, first) for it in (header, *body)]
    further = (_part(it, columns) for columns in blocks[1:] for it in body)
    below = enumerate(filled_records(further), body[-1].row + 1)
    records = [*table.records[:at], *parts, *(it._replace(row=row) for row, it in below)]
    problems = (*table.problems, note("rows-counted.blocks", count=len(blocks), last=body[-1].row))
    return table._replace(records=filled_records(records), problems=problems)


def _starts(names: list[str], name: str) -> list[int]:
    return [at for at, it in enumerate(names) if it == name]


def _part(record: Record, columns: list[int]) -> Record:
    stored = {at: record.stored[it] for at, it in enumerate(columns) if it in record.stored}
    cells = record_of(record.row, map(record.cell, columns)).cells
    return record._replace(cells=cells, stored=stored)


FORMAT = Format("cells", 60, read)
