"""Blooket's import template -> a table."""

from puzzlewright.read.exports import keyed
from puzzlewright.read.exports.material import Material
from puzzlewright.read.table import Table


def read(material: Material) -> Table | None:
    grid = keyed.grid_of(material.table(), r"correct answer\(s\) ?\(only")
    return keyed.table_of(material, grid, "a Blooket set") if grid else None
