"""A table of typed lines -> the same without the title above them."""

from itertools import pairwise, takewhile

from puzzlewright.read.headings import is_any_header
from puzzlewright.read.sums import is_task
from puzzlewright.read.table import Record, Table
from puzzlewright.read.words import pattern, unaccented
from puzzlewright.read.worksheets import LONGEST_LINE, is_marked_heading, is_rule, passing

_TITLE = r"\b(?:<layouts.title>|<headings.title> ?[0-9]+)\b"
_MOST_ABOVE, _SAMPLED = 5, 8


def without_title(table: Table) -> Table:
    """A first row may only lack its answer, so a title must show that it is one."""
    if not table.typed or table.ready or table.used:
        return table
    above = list(takewhile(_could_be_title, table.records[:_MOST_ABOVE]))
    rest = table.records[len(above) :]
    if not rest or (above and is_any_header(rest[0].cells)):
        return table
    if not (above and _is_title(above, rest[:_SAMPLED])):
        above, rest = [], table.records
    passed = above + list(filter(_is_marked_heading, rest))
    table = table._replace(records=[it for it in rest if not _is_marked_heading(it)])
    return passing(table, (it.cell(0) for it in passed))


def _could_be_title(record: Record) -> bool:
    if len(record.cells) > 1 or len(text := record.cell(0)) > LONGEST_LINE:
        return False
    return is_rule(text) or not (text.endswith("?") or "__" in text or is_task(text))


def _is_marked_heading(record: Record) -> bool:
    return len(record.cells) == 1 and is_marked_heading(record.cell(0))


def _is_title(above: list[Record], rest: list[Record]) -> bool:
    if sum(len(it.cells) > 1 or is_task(it.cell(0)) for it in rest) * 4 < len(rest) * 3:
        return False
    is_spaced = len(rest) > 1 and all(two.row - one.row > 1 for one, two in pairwise(rest))
    is_set_apart = rest[0].row - above[-1].row > 1 and not is_spaced
    last = above[-1].cell(0)
    if is_set_apart or is_rule(last) or last.endswith(":") or _is_marked_heading(above[-1]):
        return True
    if all(pattern(_TITLE).search(unaccented(it.cell(0))) for it in above):
        return True
    has_figures = any(char.isdigit() for it in above for char in it.cell(0))
    return not has_figures and len(rest) > 1 and all(is_task(it.cell(0)) for it in rest)
