"""A row -> a warning if a spreadsheet seems to have made a date or a time of its maths."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.sentences import warning
from puzzlewright.core.wording import quoted

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_ABROAD = (
    "ene|abr|ago|sept?|dic|janv|févr|mars|avr|mai|juin|juil|août|déc|mrz|mär|okt|dez|fev|set|out"
)
_MONTH = rf"(?:{'|'.join(MONTHS)}|{_ABROAD})\.?"
_DATE = regex(
    rf"[0-9]{{1,2}}[-/]{_MONTH}(?:-[0-9]{{2,4}}(?: [0-9:]+)?)?"
    rf"|0[0-9]\. {_MONTH}|{_MONTH}[-/][0-9]{{2}}",
    re.IGNORECASE,
)
_TIME = regex(r"[0-9]{1,2}:0[1-9](?::00)?|[0-9]{1,2}:[0-9]{2}:00")
_RATIO = regex(r"[0-9] ?: ?[0-9]\b|\b(?:ratio|simplif|razón|razão|verhältnis)", re.IGNORECASE)
_HINT = "Set the column's format to Text and type it again, or type an apostrophe first: "


def changed_cells(row: Row) -> list[Problem]:
    for text in row.texts:
        if _DATE.fullmatch(text):
            cause = "a date. A spreadsheet changes a fraction such as 1/2 into a date"
            hint = f"{_HINT}'1/2. If a date is meant, write it out: '2 January."
        elif _TIME.fullmatch(text) and _RATIO.search(row.question):
            cause = "a time. A spreadsheet changes a ratio such as 2:3 into a time"
            hint = f"{_HINT}'2:3."
        else:
            continue
        message = f"Row {row.row} has {quoted(text)}, which is {cause}."
        return [warning("date-cell", message, hint, [row.row])]
    return []
