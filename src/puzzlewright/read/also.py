"""Cells such as `also: huge` -> a row's further right answers."""

import re
from collections.abc import Iterable

from puzzlewright.core.patterns import regex
from puzzlewright.core.rows import Row
from puzzlewright.read.signs import pieces_of
from puzzlewright.read.table import Record
from puzzlewright.read.words import pattern

_FIELD = r"<headings.also> ?: ?(?P<right>(?s:.*))"
_TRAILING = r" ?\| ?(?=<headings.also> ?:)"
_NEXT = r" ?\| ?<headings.also> ?: ?"
_WORDS = regex(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")


def with_also(record: Record, *, whole_line: bool = False, ready: bool = False) -> Record:
    """Its `also:` fields are emptied. A `whole_line` may be `big = large | also: huge`.

    In a `ready` record the first two cells are the question and the answer, even if empty.
    """
    if not any(":" in cell for cell in record.cells[1:]):
        return record
    *cells, last = record.cells
    cells += pattern(_TRAILING).sub("\t", last).split("\t")
    if whole_line and pattern(_FIELD).fullmatch(cells[1]) and len(pair := pieces_of(cells[0])) == 2:
        cells[:1] = pair
    further = [column for column, cell in enumerate(cells) if cell or ready][2:]
    fields = {at: it["right"] for at in further if (it := pattern(_FIELD).fullmatch(cells[at]))}
    if not fields:
        return record
    kept = ["" if column in fields else cell for column, cell in enumerate(cells)]
    while kept and not kept[-1]:
        kept.pop()
    texts = (it for text in fields.values() for it in pattern(_NEXT).sub("\t", text).split("\t"))
    return record._replace(cells=tuple(kept), also=(*record.also, *answers_in(texts)))


def fields_of(row: Row) -> tuple[str, ...]:
    """The cells that give this row when they are read."""
    also = " | ".join(f"also: {text}" for text in row.also)
    return (*row.texts, also) if also else row.texts


def answers_in(texts: Iterable[str]) -> list[str]:
    """`huge, vast` is two, but `(1, 2)` and `1,5` are one each."""
    answers: list[str] = []
    for text in filter(None, texts):
        parts = re.split("[,;] | / ", text)
        answers += parts if all(map(_WORDS.fullmatch, parts)) else [text]
    return answers
