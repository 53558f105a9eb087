"""What the diagrams of one number share: reading it, writing it, and what may be asked of it."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.maths.numerals import Style, restyled, write_numeral

N = TypeVar("N", int, Fraction)
Slots = Mapping[str, Cell] | None


def whole_in(cell: Cell) -> int | None:
    amount = amount_in(cell)
    is_plain = amount and not amount.unit and isinstance(amount.size, Fraction)
    return int(amount.size) if amount and is_plain and not amount.size % 1 else None


def count_in(text: str, notation: Notation, least: int, most: int) -> int:
    cell = cell_of(text, notation)
    if (count := whole_in(cell)) is None or not cell.maths:
        raise BadValues
    if not least <= count <= most:
        raise BadValues("range", least=least, most=most)
    return count


def showing_count(value: Cell) -> str | None:
    return None if (count := whole_in(value)) is None else str(count)


def written(value: Fraction, decimal: DecimalMark, style: Style | None = None) -> str:
    return "−" * (value < 0) + write_numeral(restyled(value, style or Style()), decimal)


def counted(count: int, slips: Iterable[tuple[str, int]] = ()) -> Fact:
    """Whatever else goes wrong, one too many or too few may be counted."""
    slips = [*slips, ("count-out", count + 1), ("count-out", count - 1)]
    return Fact(str(count), [(rule, str(it)) for rule, it in slips if 0 < it != count])


def ticks_out(value: N, step: N) -> list[tuple[str, N]]:
    near = [("tick-out", value + it * step) for it in (1, -1)]
    return near + [("ticks-out", value + it * step) for it in (2, -2, 3, -3)]


def asked_of(value: Fact, asked: str, slots: Slots, *own: str) -> Fact | None:
    """Its value, by any phrase for that or by one of its `own`; or how far that falls short."""
    if asked == "to-make" and slots and amount_in(slots["target"]):
        return Fact(question=f"{slots['target'].typed} − ({value.value})")
    return value if asked in ("", "reading", *own) else None
