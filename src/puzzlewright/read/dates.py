"""A row -> a warning if a spreadsheet seems to have made a date or a time of its maths."""

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, warning
from puzzlewright.core.rows import Row
from puzzlewright.read.words import pattern

_DATE = (
    r"[0-9]{1,2}[-/]<cells.months>\.?(?:-[0-9]{2,4}(?: [0-9:]+)?)?"
    r"|0[0-9]\. <cells.months>\.?|<cells.months>\.?[-/][0-9]{2}"
)
_TIME = regex(r"[0-9]{1,2}:0[1-9](?::00)?|[0-9]{1,2}:[0-9]{2}:00")
_RATIO = r"[0-9] ?: ?[0-9]\b|\b<cells.ratio>"


def changed_cells(row: Row) -> list[Problem]:
    for text, stored in zip(row.texts, (*row.stored, *row.texts[len(row.stored) :]), strict=True):
        if pattern(_DATE).fullmatch(stored):
            return [warning("date-cell.date", [row.row], text=text)]
        if _TIME.fullmatch(text) and pattern(_RATIO).search(row.question):
            return [warning("date-cell.time", [row.row], text=text)]
    return []
