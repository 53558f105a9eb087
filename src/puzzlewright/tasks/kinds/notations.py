"""A number to write in another way: `3/4 as a percentage`, `Write 0.4 as a fraction`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.values import Value, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, is_rounding_of
from puzzlewright.tasks.task import TOLERATED, Verdict


@dataclass(frozen=True, kw_only=True)
class Rewritten(NumberTask):
    written: Numeral | None

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        """0.33 may itself stand for 1/3."""
        if not (given and self.written and self.written.style.places > 1):
            return
        if given.style.bottom % 3 == 0 and is_rounding_of(given.value, self.written):
            yield given.value, TOLERATED


def recognise(asked: Asked) -> Rewritten | None:
    node, amount = asked.node("number"), asked.amount("number")
    if (
        not node
        or not amount
        or asked.form.shape in ("", "binary")
        or not tree.is_plain_number(node)
    ):
        return None
    if (value := value_of(node)) is None:
        return None
    written = amount.numeral
    if written and amount.name == "%":
        written = Numeral(
            written.value / 100, written.style._replace(places=written.style.places + 2)
        )
    return Rewritten(value=Fraction(value), form=asked.form, written=written)
