"""What a recogniser is shown: the text if there is any, and its cells once they are asked for."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlewright.read.table import Table


class Material(NamedTuple):
    text: str
    """Empty for a workbook, and where the teacher has named the separator."""
    table: Callable[[], Table]
    by_columns: bool = False
    """Whether the teacher is choosing the columns, so that they must stay where they are."""
    saved_as_csv: bool = False
