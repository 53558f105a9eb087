"""A row whose answer holds a single number -> all that a slip rule may look at."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.numerals import Numeral, restyled
from puzzlewright.maths.quantities import Quantity
from puzzlewright.maths.questions.conversions import Conversion, read_conversion
from puzzlewright.maths.questions.equations import Equation, read_equation
from puzzlewright.maths.questions.rounding import Rounding, read_rounding
from puzzlewright.maths.sums import Sum, read_sum
from puzzlewright.maths.tree import (
    AS_OPERATOR,
    OVER,
    Node,
    Number,
    Operation,
    is_plain_number,
    unbracketed,
)
from puzzlewright.slips.habits import Habits


class Fact(NamedTuple):
    """A question that is just `a op b`. `sign` is one of + − × ÷ ^."""

    first: Fraction
    sign: str
    second: Fraction
    tree: Operation


@dataclass(frozen=True)
class Case:
    question: str
    """Without any LaTeX."""
    answer: Quantity
    habits: Habits

    @cached_property
    def asked(self) -> Sum | None:
        return read_sum(self.question, self.habits.decimal)

    @property
    def equation(self) -> Equation | None:
        return read_equation(self.question, self.habits.decimal)

    @cached_property
    def rounding(self) -> Rounding | None:
        return read_rounding(self.question, self.habits.decimal)

    @property
    def conversion(self) -> Conversion | None:
        """None if the answer is in some other unit than the one asked for."""
        asked = read_conversion(self.question, self.habits.decimal)
        return asked if asked and asked.value == self.value else None

    @property
    def value(self) -> Fraction:
        return self.answer.numeral.value

    @cached_property
    def fact(self) -> Fact | None:
        top = unbracketed(self.asked.tree) if self.asked else None
        if not isinstance(top, Operation):
            return None
        if top.sign == OVER and self.answer.numeral.step != 1:
            return None  # A fraction to simplify or convert, not a division.
        first, second = value_of(top.left), value_of(top.right)
        if first is None or second is None or not all(map(is_plain_number, (top.left, top.right))):
            return None
        return Fact(first, AS_OPERATOR.get(top.sign, top.sign), second, top)

    def like_answer(self, value: Fraction) -> Numeral:
        """The value in the answer's style. Money and rounded numbers keep their places."""
        style = self.answer.numeral.style
        is_padded = self.answer.currency or (style.places and self.rounding)
        return restyled(value, style._replace(padded=True) if is_padded else style)

    def written(self, numeral: Numeral) -> str:
        """The answer with this number in place of its own."""
        if abs(self.value) < 1000 and numeral.style.form == "decimal":
            numeral = numeral._replace(style=numeral.style._replace(group=self.habits.group))
        return self.answer.holding(numeral, self.habits.decimal, self.habits.minus)


Rule = Callable[[Case], Iterable[Numeral]]
Method = Callable[[Case], Iterable[Fraction]]
"""A worked rule, which leaves it to others to write its values as the answer is written."""


class Slip(NamedTuple):
    numeral: Numeral
    text: str
    rule: str


def top_and_bottom(node: Node) -> tuple[Fraction, Fraction] | None:
    match unbracketed(node):
        case Operation(Number(top, _), "/", Number(bottom, _)) if top.step == bottom.step == 1:
            return top.value, bottom.value
        case Number(numeral, _) if numeral.style.form == "fraction":
            return numeral.value / numeral.step, Fraction(numeral.style.bottom)
    return None
