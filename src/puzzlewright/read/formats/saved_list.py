"""What the page's "Save list" wrote -> a table, in which nothing is guessed.

Its cells have tabs between them and are quoted as a spreadsheet would. One line names the format.
"""

import csv
import io

from puzzlewright.core.limits import MOST_ROWS, too_many_rows, too_much
from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table, filled_records, record_of

LAYOUT = Phrase("layout.saved")
_NAMED = regex(r"(?m)^\[Puzzlewright\]: list\t*(?:\r?\n|\Z)")


def cells_in(text: str) -> list[list[str]] | None:
    """Exactly as they were typed, with any blank rows. None if it is not a saved list."""
    if not _NAMED.search(text):
        return None
    above, below = _NAMED.split(text.lstrip("\ufeff"), maxsplit=1)
    lines = io.StringIO(above + below.strip("\r\n"), newline=None)
    rows = []
    try:
        for cells in csv.reader(lines, delimiter="\t"):
            # A cell's further lines were indented, so that none is taken for anything else.
            rows.append([cell.replace("\n ", "\n") for cell in cells])
            if len(rows) > MOST_ROWS:
                raise too_many_rows()
    except csv.Error:
        raise too_much("text") from None
    return rows


def read(source: Source) -> Table | None:
    if (rows := cells_in(source.text)) is None:
        return None
    records = filled_records(record_of(row, cells) for row, cells in enumerate(rows, 1))
    return Table(records, LAYOUT, ready=not source.by_columns)


FORMAT = Format("markup", 0, read)
