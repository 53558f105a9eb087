"""A number to round: `Round 47 to the nearest 10`, `3.46 to 1 d.p.`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import with_units
from puzzlewright.maths.numerals import nearest
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.task import UNFINISHED, WRONG, Slip, Verdict, doubtful


@dataclass(frozen=True, kw_only=True)
class Rounding(NumberTask):
    """The value is the number before it is rounded."""

    place: Fraction

    def judge(self, given: Cell) -> Verdict | None:
        verdict, amount = super().judge(given), amount_given(given)
        if not amount or amount.size == self.form.rounded(self.value):
            return verdict
        if verdict == UNFINISHED and amount.size == self.value:
            return WRONG
        # Some schools send a half to the even neighbour, and some send −2.5 up to −2.
        size, number = Fraction(amount.size), Fraction(self.value)
        is_halfway = 2 * abs(size - number) == self.place and size % self.place == 0
        is_a_rule = number < 0 or size % (2 * self.place) == 0
        return doubtful("half") if is_halfway and is_a_rule else verdict

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """47 to the nearest 10 -> 40. 4718 to the nearest 100 -> 4800, 4720 and 5000."""
        number, place = Fraction(self.value), self.place
        down = int(number / place) * place
        yield Slip("rounded-down", down)
        if number % place:
            yield Slip("rounded-up", down + (place if number > 0 else -place))
        values = (nearest(number, place * 10), nearest(number, place / 10))[::-1]
        yield from (Slip("wrong-place", value) for value in values if value not in (0, number))
        if self.form.figures and number % 1:  # Decimal places for significant figures.
            yield Slip("wrong-place", nearest(number, Fraction(1, 10**self.form.figures)))


def recognise(asked: Asked) -> Rounding | None:
    node, amount, form = asked.node("number"), asked.amount("number"), asked.form
    if not node or not amount or form.shape or not tree.is_plain_number(with_units(node)):
        return None
    is_counted = amount.node and amount.name.endswith("s")
    if amount.name and not amount.unit and not is_counted:
        return None  # `47 down`, `una fracción equivalente a 2/3`.
    unit = form.unit or amount.name
    number = NumberTask(value=amount.size, unit=amount.name).in_unit(amount.size, unit)
    if number is None or not (place := form.place(number)):
        return None
    return Rounding(value=number, unit=unit, form=form, place=place)
