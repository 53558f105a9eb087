"""A list in blocks side by side, alike in their headings or their cells -> one table."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.problems import Problem, note, warning
from puzzlewright.read import likeness
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.headings import HEADER_WITHIN, is_any_header, is_header
from puzzlewright.read.roles import choosing
from puzzlewright.read.sums import agrees
from puzzlewright.read.table import Record, Table, filled_records, record_of

_WIDEST, _FEWEST = 60, 3


def read(source: Source) -> Table | None:
    table = source.table
    wide = (at for at, it in enumerate(table.records[:HEADER_WITHIN]) if len(it.filled) > 1)
    if (at := next(wide, None)) is None or source.by_columns:
        return None
    top, below = table.records[at], table.records[at + 1 :]
    if len(top.filled) > _WIDEST or not below:
        return None
    if source.headed is not False and (blocks := _by_headings(top)):
        body, doubts = below, []
    elif not (source.headed or table.typed) and (blocks := _by_cells([top, *below])):
        body, doubts = [top, *below], _doubts(top, blocks)
    else:
        return None
    # Any other columns stay with the first block.
    first = blocks[0] + [it for it in top.filled if not any(it in block for block in blocks)]
    parts = [_part(it, first) for it in (top, *below)]
    further = (_part(it, columns) for columns in blocks[1:] for it in body)
    placed = enumerate(filled_records(further), body[-1].row + 1)
    records = [*table.records[:at], *parts, *(it._replace(row=row) for row, it in placed)]
    counted = note("rows-counted.blocks", count=len(blocks), last=body[-1].row)
    problems = (*table.problems, counted, *doubts)
    return table._replace(records=filled_records(records), problems=problems)


def _by_headings(header: Record) -> list[list[int]]:
    filled = header.filled
    names = [header.cells[column] for column in filled]
    starts = next((found for found in map(partial(_starts, names), names) if len(found) > 1), [])
    width = starts[1] - starts[0] if starts else 0
    own = names[starts[0] :][:width] if starts else []
    if width < 2 or any(names[start:][:width] != own for start in starts):
        return []
    if not all(len(it) > 1 and it[0].isalpha() for it in own) and not is_header(own):
        return []
    return [list(filled[start : start + width]) for start in starts]


def _by_cells(records: list[Record]) -> list[list[int]]:
    """Pairs of columns like the first pair, told from wrong answers by a gap or by their looks."""
    filled = records[0].filled
    blocks = [list(filled[at : at + 2]) for at in range(0, len(filled), 2)]
    if len(blocks) < 2 or len(filled) % 2 or is_any_header(records[0].cells):
        return []
    if any(set(it.filled) - set(filled) for it in records):
        return []
    full = [it for it in records[: likeness.SAMPLE] if it.filled == filled]
    columns = [[it.cell(column) for it in full] for column in filled]
    if len(full) < _FEWEST or any(map(likeness.are_tags, columns)):
        return []
    has_gaps = all(after[0] > before[1] + 1 for before, after in pairwise(blocks))
    repeats = [_go_in_pairs(row, has_gaps) for row in zip(*columns, strict=True)]
    return blocks if repeats[0] and sum(repeats) * 4 >= len(full) * 3 else []


def _doubts(top: Record, blocks: list[list[int]]) -> list[Problem]:
    """Only the gap parts `dog,chien,,cat,chat`, and `France,Paris,,Lyon,Nice` has one too."""
    question, answer = map(top.cell, blocks[1])
    if _sort_of_pair(question, answer) != "terms" or _look(question) != _look(answer):
        return []
    fix = choosing(*top.filled[: 2 + MOST_WRONG])
    return [warning("unsure-columns.blocks", (), [fix], question=question, answer=answer)]


def _go_in_pairs(cells: Sequence[str], has_gaps: bool) -> bool:
    sorts = set(map(_sort_of_pair, cells[::2], cells[1::2]))
    if len(sorts) > 1 or "" in sorts or not all(map(likeness.are_alike, cells, cells[2:])):
        return False
    questions, answers = (set(map(_look, cells[at::2])) for at in (0, 1))
    return has_gaps or (len(questions) == len(answers) == 1 and questions != answers)


def _sort_of_pair(question: str, answer: str) -> str:
    """Nothing for two cells that may as well be a remark and a mark, or two wrong answers."""
    if question.endswith("?"):
        return "asked"
    if likeness.are_terms(question, answer):
        return "terms"
    return "worked" * agrees(question, answer)


def _look(cell: str) -> tuple[str, bool, bool, bool]:
    shape = likeness.shape_of(cell)
    return shape.kind, shape.capital, shape.words > 1, cell.endswith("?")


def _starts(names: list[str], name: str) -> list[int]:
    return [at for at, it in enumerate(names) if it == name]


def _part(record: Record, columns: list[int]) -> Record:
    stored = {at: record.stored[it] for at, it in enumerate(columns) if it in record.stored}
    cells = record_of(record.row, map(record.cell, columns)).cells
    return record._replace(cells=cells, stored=stored)


FORMAT = Format("cells", 60, read)
