"""What a teacher types for `tables` -> the tables that times tables and division keep to."""

import re
from collections.abc import Sequence

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Refused, error
from puzzlewright.topics.model import Request

HIGHEST_TABLE = 20
_USUAL = {"easy": (2, 3, 4, 5, 10), "medium": (3, 4, 5, 6, 7, 8, 9, 11, 12)}
HARDEST = (6, 7, 8, 9, 12)
_RUN = regex(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")
FACTS = range(2, 13)
TENS = range(20, 100, 10)


def read_tables(typed: str) -> tuple[int, ...]:
    """The tables in `6,7,8`, `2-5` or a mixture of the two, in order."""
    text = re.sub(r" ?(?:[-–−]|to) ?", "-", " ".join(typed.lower().split()))
    tables: set[int] = set()
    for part in re.split(r"(?:[,; ]|and)+", text.strip(", ")):
        run = _RUN.fullmatch(part)
        if not run or not 1 <= int(run[1]) <= int(run[2] or run[1]) <= HIGHEST_TABLE:
            raise Refused(error("bad-setting.tables", typed=typed, highest=HIGHEST_TABLE))
        tables.update(range(int(run[1]), int(run[2] or run[1]) + 1))
    return tuple(sorted(tables))


def tables_for(request: Request) -> Sequence[int]:
    return request.tables or _USUAL.get(request.level, HARDEST)
