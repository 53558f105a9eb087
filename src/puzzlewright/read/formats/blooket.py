"""Blooket's import template -> a table."""

from puzzlewright.core.wording import Phrase
from puzzlewright.read import keyed
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table


def read(source: Source) -> Table | None:
    grid = keyed.grid_of(source, r"correct answer\(s\) ?\(only")
    return keyed.table_of(source, grid, Phrase("layout.blooket")) if grid else None


FORMAT = Format("cells", 20, read)
