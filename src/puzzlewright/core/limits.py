"""How big a list may be, and the refusals for one that is bigger."""

from typing import Literal

from puzzlewright.core.problems import Refused, error

LONGEST = (160, 200)
"""Characters in a question and in an answer."""
MOST_WRONG = 3
MOST_ROWS = 1_000
MOST_PRINTED = 5_000
"""Questions in all the versions of a class set. As flashcards, they fill 1,250 pages."""
MOST_BYTES = 5 * 1024 * 1024
MOST_UNPACKED = 50 * 1024 * 1024
MOST_ELEMENTS = 200_000
"""XML elements in a zipped file, where a cell takes up to four, or cells in an xls file."""
MOST_CELLS = 50_000
"""Filled cells that are read from a workbook. A number in a long format counts as several."""
MOST_AREA = 2_000_000
"""Places from the top left of each sheet to its last row and column, filled or not."""
ROWS_ABOVE = 12
"""Room for a title and a header, which do not count towards the limit."""
MOST_PICTURES = 120
MOST_PICTURE_BYTES = 25 * 1024 * 1024
MOST_SVG_BYTES = 5 * 1024 * 1024
MOST_PIXELS = 60_000_000
MOST_KEPT_BYTES = 32 * 1024 * 1024
"""A list's pictures together, once they are shrunk."""
MOST_WITH_PICTURES = 45 * 1024 * 1024
"""A file that holds pictures. All but they must still be within `MOST_BYTES`."""
LONGEST_WORKED = 400
"""A longer line is no sum, so the reader spends no marking on it."""


def too_big() -> Refused:
    return Refused(error("too-big.file", megabytes=MOST_BYTES // 1024**2))


def unpacks_too_big() -> Refused:
    return Refused(error("too-big.unpacked", megabytes=MOST_UNPACKED // 1024**2))


def too_much(what: Literal["cells", "text", "parts"]) -> Refused:
    return Refused(error(f"too-big.{what}", most=MOST_ROWS))


def too_many_rows() -> Refused:
    return Refused(error("too-many-rows", most=MOST_ROWS))
