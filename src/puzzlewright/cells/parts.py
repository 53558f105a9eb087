"""What a cell is made of."""

from typing import Literal

from msgspec import Struct

from puzzlewright.cells.diagrams.diagram import Diagram
from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.cells.pieces import Picture
from puzzlewright.maths.expressions import Reading
from puzzlewright.maths.tree import Node


class Text(Struct, frozen=True):
    text: str


class Maths(Struct, frozen=True):
    node: Node
    typed: str
    """Only for showing back. A formula's is along one line, as it would be typed."""
    shown: Literal["typed", "set", "formula"] = "typed"
    """What may not be maths, or may be read in two ways, is printed as it was typed."""
    italic: frozenset[str] = frozenset()
    """The letters that are surely unknowns. In a formula all are."""
    others: tuple[Reading, ...] = ()
    is_range: bool = False
    """Whether its dashes may only join numbers, as in 10-12."""


class Drawn(Struct, frozen=True):
    diagram: Diagram
    typed: str
    drawing: Drawing


class Pictured(Struct, frozen=True):
    typed: str
    picture: Picture


Part = Text | Maths | Drawn | Pictured
