"""A matching exercise with no key -> a refusal, since its rows are not pairs."""

from string import ascii_lowercase

from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Fix
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table

_FEWEST = 3


def read(source: Source) -> Table | None:
    rows = [it for it in source.table.records if len(it.filled) == 2]
    ends = [it.cells[-1].lower().lstrip("(") for it in rows]
    start = next((at for at, end in enumerate(ends[:2]) if end[:3] in ("a. ", "a) ")), None)
    if start is None or source.by_columns or len(rows) - start < _FEWEST:
        return None
    lettered = zip(ends[start:], ascii_lowercase, strict=False)
    if not all(end.startswith((f"{letter}. ", f"{letter}) ")) for end, letter in lettered):
        return None
    fix = Fix("columns", ",".join(str(column + 1) for column in rows[start].filled))
    raise Refused(error("unsure-columns.matching", (), [fix], first=rows[start].cells[-1]))


FORMAT = Format("cells", 70, read)
