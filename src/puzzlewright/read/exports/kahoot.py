"""Kahoot's quiz template -> a table."""

from puzzlewright.read.exports import keyed
from puzzlewright.read.exports.material import Material
from puzzlewright.read.table import Table


def read(material: Material) -> Table | None:
    grid = keyed.grid_of(material.table(), r"question [-–] max")
    return keyed.table_of(material, grid, "a Kahoot quiz") if grid else None
