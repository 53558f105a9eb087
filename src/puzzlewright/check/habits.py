"""A list's rows -> how it writes its numbers, so that made answers do not stand out."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.parts import Maths
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.core.notation import DecimalMark
from puzzlewright.maths.tree import MINUS, Operation, Signed, walk


class Habits(NamedTuple):
    decimal: DecimalMark
    minus: str
    group: str
    """What stands between thousands."""
    has_negatives: bool


def habits_of(questions: Sequence[Cell], answers: Sequence[Cell], decimal: DecimalMark) -> Habits:
    numerals = {cell: found.numeral for cell in answers if (found := quantity_in(cell))}
    negative = [cell for cell, numeral in numerals.items() if numeral.value < 0]
    minus = MINUS if any(MINUS in cell.typed for cell in negative or questions) else "-"
    group = next((it.style.group for it in numerals.values() if it.style.group), "")
    has_negatives = bool(negative) or any(has_a_minus(it, takes_away=False) for it in questions)
    return Habits(decimal, minus, group, has_negatives)


def has_a_minus(cell: Cell, takes_away: bool) -> bool:
    """One that makes a number negative, or also one that takes away."""
    nodes = (it for part in cell.parts if isinstance(part, Maths) for it in walk(part.node))
    signs = (it for it in nodes if isinstance(it, Signed | Operation) and it.sign == MINUS)
    return any(takes_away or isinstance(it, Signed) for it in signs)
