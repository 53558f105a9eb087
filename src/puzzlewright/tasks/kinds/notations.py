"""A number to write in another way: `3/4 as a percentage`, `Write 0.4 as a fraction`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.values import Value, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, is_rounding_of
from puzzlewright.tasks.task import TOLERATED, Slip, Verdict


@dataclass(frozen=True, kw_only=True)
class Rewritten(NumberTask):
    written: Numeral | None

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        """0.33 may itself stand for 1/3."""
        if not (given and self.written and self.written.style.places > 1):
            return
        if given.style.bottom % 3 == 0 and is_rounding_of(given.value, self.written):
            yield given.value, TOLERATED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """3/4 -> 34% and 3%, or 0.34 and 0.03. 0.35 -> 3.5% and 350%."""
        value = Fraction(self.value)
        if not self.written or value <= 0 or self.form.shape not in ("percentage", "decimal"):
            return
        if self.written.style.form == "decimal":
            yield from (Slip("point-miscounted", it) for it in (value / 10, value * 10))
        elif self.written.style.form == "fraction" and value < 1:
            top, bottom = value * self.written.style.bottom, self.written.style.bottom
            copied = (10 * top + bottom, top, bottom) if bottom < 10 else (top, bottom)
            yield from (Slip("digits-copied", Fraction(it, 100)) for it in copied)


def recognise(asked: Asked) -> Rewritten | None:
    node, amount = asked.node("number"), asked.amount("number")
    if not node or not amount or asked.form.shape in ("", "binary"):
        return None
    if not tree.is_plain_number(node) or (value := value_of(node)) is None:
        return None
    written = amount.numeral
    if written and amount.name == "%":
        written = Numeral(
            written.value / 100, written.style._replace(places=written.style.places + 2)
        )
    return Rewritten(value=Fraction(value), form=asked.form, written=written)
