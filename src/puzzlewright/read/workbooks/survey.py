"""What must be known of a workbook before it is opened: its size, and its number formats.

Calamine sets aside memory for every cell between the first and the last, and stops the whole
process if there is not enough. Nor does it tell 50% from 0.5. So each kind of file is first
walked through, without reading its values.
"""

from puzzlewright.core.limits import MOST_UNPACKED, too_much
from puzzlewright.core.problems import Refused
from puzzlewright.core.sentences import error

Formats = dict[tuple[int, int], str]
"""A sheet's number formats, such as `0.0%`, by row and column from 0."""

# Formats that Excel knows by number alone.
BUILT_IN = {
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    16: "d-mmm",
    17: "mmm-yy",
}
_MOST_AREA = 2_000_000
_MOST_STEPS = 200_000


class Budget:
    """The work and the memory that a workbook has asked for so far."""

    def __init__(self) -> None:
        self._steps = self._text = self._area = self._rows = self._columns = 0

    def step(self, count: int = 1) -> None:
        self._steps += count
        if self._steps > _MOST_STEPS:
            raise too_much("cells")

    def text(self, length: int) -> None:
        """A text that is stored once is copied into each cell that shows it."""
        self._text += length
        if self._text > MOST_UNPACKED // 10:
            raise too_much("text")

    def next_sheet(self) -> None:
        self._area += self._rows * self._columns
        self._rows = self._columns = 0

    def reach(self, row: int, column: int) -> None:
        """There is a value at this row and column, counted from 0."""
        if row < 0 or column < 0:
            raise ValueError("a cell lies outside its sheet")
        self._rows, self._columns = max(self._rows, row + 1), max(self._columns, column + 1)
        if self._area + self._rows * self._columns > _MOST_AREA:
            message = (
                f"The workbook's cells lie too far apart: they reach row {self._rows:,} "
                f"and column {self._columns:,}."
            )
            hint = "Press Ctrl+End to find a stray cell, or copy the list into a new workbook."
            raise Refused(error("too-big", message, hint))
