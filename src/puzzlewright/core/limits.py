"""How big a list may be, and the refusals for one that is bigger."""

from puzzlewright.core.problems import Refused
from puzzlewright.core.sentences import error

LONGEST = (160, 80)
"""Characters in a question and in an answer."""
MOST_WRONG = 3
MOST_ROWS = 1_000
MOST_BYTES = 5 * 1024 * 1024
MOST_UNPACKED = 50 * 1024 * 1024
ROWS_ABOVE = 12
"""Room for a title and a header, which do not count towards the limit."""
LONGEST_WORKED = 400
"""A longer line is no sum, so the reader spends no marking on it."""


def too_big() -> Refused:
    return Refused(
        error(
            "too-big",
            f"The list is bigger than {MOST_BYTES // 1024**2} MB.",
            "Check that this is the right file, or copy the rows you want into a new one.",
        )
    )


def unpacks_too_big() -> Refused:
    message = f"The workbook unpacks to more than {MOST_UNPACKED // 1024**2} MB."
    return Refused(error("too-big", message, "Copy the rows you want into a new workbook."))


def too_much(what: str) -> Refused:
    message = f"The file has far more {what} than a list of {MOST_ROWS:,} rows needs."
    return Refused(error("too-big", message, "Copy the rows and columns you want into a new one."))


def too_many_rows() -> Refused:
    return Refused(
        error(
            "too-many-rows",
            f"The list has more than {MOST_ROWS:,} rows.",
            "Copy the rows you want into a shorter list.",
        )
    )
