"""The rows at the top of a table -> how many are its title, or say whose list it is."""

from itertools import pairwise, takewhile

from puzzlewright.core.patterns import regex
from puzzlewright.read import headings
from puzzlewright.read.likeness import SAMPLE, shape_of
from puzzlewright.read.sums import is_task
from puzzlewright.read.table import Record
from puzzlewright.read.words import pattern, unaccented
from puzzlewright.read.worksheets import LONGEST_LINE, is_marked_heading, is_rule

ASKS = regex(r"[?=]|__|[0-9] ?[-+×x*÷/^] ?[0-9]")
_TITLE = r"\b(?:<layouts.title>|<headings.title> ?[0-9]+)\b"
_NEAR, _SAMPLED = 3, 8


def titles_in(records: list[Record], *, typed: bool) -> int:
    """A first row may only lack its answer, so a title must show that it is one."""
    top = range(min(len(records) - 1, headings.HEADER_WITHIN))
    above = [records[at] for at in takewhile(lambda at: _could_be_one(records, at), top)]
    rest = records[len(above) :][:_SAMPLED]
    if (
        not above
        or sum(len(it.filled) > 1 or is_task(_text(it)) for it in rest) * 4 < len(rest) * 3
    ):
        return 0
    is_spaced = len(rest) > 1 and all(two.row - one.row > 1 for one, two in pairwise(rest))
    last = _text(above[-1])
    if (rest[0].row - above[-1].row > 1 and not is_spaced) or is_rule(last):
        return len(above)
    if typed and any(len(it.filled) > 1 for it in above):
        return 0
    has_figures = any(char.isdigit() for it in above for char in _text(it))
    over_sums = not has_figures and len(rest) > 1 and all(is_task(_text(it)) for it in rest)
    if over_sums or last.endswith(":") or is_marked_heading(last):
        return len(above)
    return len(list(takewhile(_shows_it, above)))


def is_a_form(records: list[Record], at: int) -> bool:
    """Whether it has one cell, or says whose list this is: `Name:, Date:` or `Year 7, Spring`."""
    record, below = records[at], records[at + 1 :][:SAMPLE]
    first = _text(record)
    if len(record.filled) == 1:
        return True
    if headings.is_any_header(record.cells) or not below or ASKS.search(first.rstrip("_ ")):
        return False
    if first.rstrip("_ ").endswith(":"):
        return sum(it.cell(0).endswith(":") for it in below) * 2 < len(below)
    # `Date, Fecha` may open a list of words, but no gap follows a list's first row.
    apart = any(it.row > record.row + step for step, it in enumerate(below[:_NEAR], 1))
    if not headings.is_title(first) or not (apart or any(map(str.isdigit, first))):
        return False
    return sum(headings.is_title(it.cell(record.filled[0])) for it in below) * 2 < len(below)


def _text(record: Record) -> str:
    return next(filter(None, record.cells), "")


def _could_be_one(records: list[Record], at: int) -> bool:
    if len(records[at].filled) != 1:
        return bool(records[at].filled) and is_a_form(records, at)
    if len(text := _text(records[at])) > LONGEST_LINE:
        return False
    if is_rule(text) or headings.is_title(text):
        return True
    return not (text.endswith("?") or "__" in text or is_task(text) or not shape_of(text).lettered)


def _shows_it(record: Record) -> bool:
    text = _text(record)
    is_worded = headings.is_title(text) or pattern(_TITLE).search(unaccented(text))
    return record.bold or len(record.filled) > 1 or bool(is_worded)
