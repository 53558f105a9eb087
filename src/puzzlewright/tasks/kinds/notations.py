"""A number to write in another way: `3/4 as a percentage`, `Write 0.4 as a fraction`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.amounts import place_counted
from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral, nearest
from puzzlewright.maths.values import Value, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import TOLERATED, Slip, Verdict


@dataclass(frozen=True, kw_only=True)
class Rewritten(NumberTask):
    written: Numeral | None

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        """0.33 may itself stand for 1/3."""
        if not (given and self.written and self.written.style.places > 1):
            return
        is_nearest = nearest(given.value, self.written.step) == self.written.value
        is_cut_short = 0 <= given.value - self.written.value < self.written.step
        if given.style.bottom % 3 == 0 and (is_nearest or is_cut_short):
            yield given.value, TOLERATED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """3/4 -> 34% and 30%, or 0.34 and 0.3. 0.35 -> 0.35%, 3.5% and 350%."""
        value = Fraction(self.value)
        if not self.written or value <= 0:
            return
        is_to_per_cent = self.form.shape == "percentage"
        if self.form.shape not in ("percentage", "decimal"):
            yield from _as_fractions(self.written)
        elif self.written.style.form == "decimal":
            yield Slip("per-cent-as-number", value / 100 if is_to_per_cent else value * 100)
            yield from (Slip("point-miscounted", it) for it in (value / 10, value * 10))
        elif self.written.style.form == "fraction" and value < 1:
            top, bottom = value * self.written.style.bottom, self.written.style.bottom
            joined = 10 * top + bottom if bottom < 10 else top
            tenths = 10 * top if top < 10 else bottom
            copied = (joined, tenths, top if is_to_per_cent or bottom > 9 else 10 * bottom)
            yield from (Slip("digits-copied", Fraction(it, 100)) for it in copied)


def _as_fractions(written: Numeral) -> Iterator[Slip]:
    """0.4 -> 1/4 and 1/25. 2 3/5 -> 11/5, 6/5 and 23/5. 7/4 -> 3 1/4 and 1 3/7."""
    value, bottom = written.value, written.style.bottom
    whole, top = divmod(int(value / written.step), bottom * 10**written.style.places)
    if not top:
        return
    if written.style.form == "decimal":
        yield Slip("digits-copied", whole + Fraction(1, top))
        if 10 < top < 100 and top // 10 < top % 10:
            yield Slip("digits-copied", whole + Fraction(top // 10, top % 10))
        yield from (Slip("point-miscounted", it) for it in (whole + value % 1 / 10, value * 10))
    elif written.style.form == "mixed":
        tops = (whole * top + bottom, whole * top, whole + top, whole * bottom)
        yield from (Slip("whole-misconverted", Fraction(it, bottom)) for it in tops)
        yield Slip("digits-copied", Fraction(int(f"{whole}{top}"), bottom))
    elif whole:
        yield Slip("quotient-for-remainder", top + Fraction(whole, bottom))
        yield Slip("whole-misconverted", whole + top / (value * bottom))


def recognise(asked: Asked) -> Rewritten | None:
    node, amount = asked.node("number"), asked.amount("number")
    if not node or not amount or asked.form.shape in ("", "binary"):
        return None
    if not tree.is_plain_number(node) or (value := value_of(node)) is None:
        return None
    if amount.name and not amount.unit and not place_counted(amount):
        return None  # In `two grand in figures`, the word is part of the number.
    written = None if place_counted(amount) else amount.numeral
    if written and amount.name == "%":
        written = Numeral(
            written.value / 100, written.style._replace(places=written.style.places + 2)
        )
    return Rewritten(value=Fraction(value), form=asked.form, written=written)
