"""Kahoot's quiz template -> a table."""

from puzzlewright.core.wording import Phrase
from puzzlewright.read import keyed
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table


def read(source: Source) -> Table | None:
    grid = keyed.grid_of(source, r"question [-–] max")
    return keyed.table_of(source, grid, Phrase("layout.kahoot")) if grid else None


FORMAT = Format("cells", 10, read)
