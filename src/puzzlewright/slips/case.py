"""A row whose answer holds a single number -> all that a slip rule may look at."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.numerals import Numeral, restyled
from puzzlewright.maths.quantities import Quantity
from puzzlewright.maths.sums import Sum
from puzzlewright.maths.tree import BESIDE, OVER, SLASH, Operation, is_plain_number, unbracketed
from puzzlewright.slips.habits import Habits


class Fact(NamedTuple):
    """A question that is just `a op b`. `sign` is one of + − × ÷ ^."""

    first: Fraction
    sign: str
    second: Fraction
    tree: Operation


class Case(NamedTuple):
    question: str
    asked: Sum | None
    answer: Quantity
    habits: Habits

    @property
    def value(self) -> Fraction:
        return self.answer.numeral.value

    @property
    def fact(self) -> Fact | None:
        top = unbracketed(self.asked.tree) if self.asked else None
        if not isinstance(top, Operation):
            return None
        if top.sign == OVER and self.answer.numeral.step != 1:
            return None  # A fraction to simplify or convert, not a division.
        first, second = value_of(top.left), value_of(top.right)
        if first is None or second is None or not all(map(is_plain_number, (top.left, top.right))):
            return None
        return Fact(
            first, {OVER: "÷", SLASH: "÷", BESIDE: "×"}.get(top.sign, top.sign), second, top
        )

    def like_answer(self, value: Fraction) -> Numeral:
        """The value in the answer's style. Money keeps its pence."""
        style = self.answer.numeral.style
        return restyled(value, style._replace(padded=True) if self.answer.currency else style)

    def written(self, numeral: Numeral) -> str:
        """The answer with this number in place of its own."""
        if abs(self.value) < 1000 and numeral.style.form == "decimal":
            numeral = numeral._replace(style=numeral.style._replace(group=self.habits.group))
        return self.answer.holding(numeral, self.habits.decimal, self.habits.minus)


Rule = Callable[[Case], Iterable[Numeral]]


class Slip(NamedTuple):
    numeral: Numeral
    text: str
    rule: str
