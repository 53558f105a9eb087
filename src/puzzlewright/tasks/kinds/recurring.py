"""Recurring decimals, both ways: `0.272727... as a fraction`, `1/6 as a decimal`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, recurring_parts
from puzzlewright.maths.numerals import Style, places_in
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.task import TOLERATED, UNFINISHED, Slip, Verdict


@dataclass(frozen=True, kw_only=True)
class Recurring(NumberTask):
    fixed: str
    """The digits between the point and those that recur."""
    repeated: str
    is_asked_for: bool

    def judge(self, given: Cell) -> Verdict | None:
        verdict = super().judge(given)
        return UNFINISHED if verdict == TOLERATED and self.is_asked_for else verdict

    def answer(self, key: Cell, manner: Manner) -> str | None:
        if self.form.shape == "decimal":
            return manner.recurring(Fraction(self.value), key.typed)
        return super().answer(key, manner)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        value, digits = Fraction(self.value), self.fixed + self.repeated
        whole, number, scale = int(value), int(digits), 10 ** len(digits)
        found = [("recurring-ignored", whole + Fraction(number, scale))]
        if self.fixed:
            found.append(("wrong-digits-recur", whole + Fraction(number, scale - 1)))
        if len(self.repeated) > 1:
            last = Fraction(int(digits[-1]), 9 * scale)
            found.append(("wrong-digits-recur", whole + Fraction(number, scale) + last))
        found.append(("point-miscounted", whole + value % 1 / 10))
        found.append(("wrong-digits-recur", whole + Fraction(number, 10 * scale - 1)))
        if self.form.shape != "decimal":
            found.append(("digits-copied", whole + Fraction(1, number)))
            yield from (Slip(rule, it) for rule, it in found)
            return
        top, bottom = value.numerator, value.denominator
        found.insert(1, ("digits-copied", top + Fraction(bottom, 10 ** len(str(bottom)))))
        found.append(("divided-backwards", 1 / value))
        model = amount_given(key)
        is_rounded = model and model.numeral and model.numeral.style.form == "decimal"
        for rule, wrong in found:
            if places_in(wrong) is not None and not self.is_asked_for:
                yield Slip(rule, wrong if is_rounded else manner.number(wrong, Style()))
            elif not is_rounded and (text := manner.recurring(wrong, key.typed)):
                yield Slip(rule, text)


def recognise(asked: Asked) -> Recurring | None:
    node, value = asked.node("number"), asked.number("number")
    shape = {"recurring": "decimal", "generating": "fraction"}.get(asked.phrase, asked.form.shape)
    form = asked.form._replace(shape=shape)
    if not node or not value or value < 0 or not tree.is_plain_number(node) or form.place(value):
        return None
    is_recurring = isinstance(node, tree.Number) and node.numeral.style.form == "recurring"
    wanted = ("fraction", "mixed", "improper") if is_recurring else ("decimal",)
    if form.shape not in wanted or not (parts := recurring_parts(value)):
        return None
    return Recurring(
        value=value,
        form=form,
        fixed=parts[0],
        repeated=parts[1],
        is_asked_for=asked.phrase == "recurring",
    )
