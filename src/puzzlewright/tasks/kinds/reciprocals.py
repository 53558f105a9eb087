"""A number to turn over or to negate: `the reciprocal of 2/3`, `the additive inverse of 7`."""

from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import Worked


@dataclass(frozen=True, kw_only=True)
class Reciprocal(Worked):
    def answer(self, key: Cell, manner: Manner) -> str | None:
        if key.items or self.form.shape or self.form.place(self.value):
            return super().answer(key, manner)
        return manner.number(Fraction(self.value))


def recognise(asked: Asked) -> Reciprocal | None:
    if not (number := asked.number("number")):
        return None
    values = {"reciprocal": 1 / number, "opposite": -number, "negative": -1 / number}
    value = values[asked.phrase]
    missteps = [("opposite-for-reciprocal", it) for it in values.values() if it != value]
    missteps.append(("not-inverted", number))
    if asked.phrase == "reciprocal" and number > 0:
        if number > 1 and number % 1:
            missteps.insert(0, ("wrong-one-inverted", int(number) + 1 / (number % 1)))
        if number % 1:
            missteps.append(("only-top-scaled", Fraction(1, number.denominator)))
        else:
            missteps.append(("digits-copied", number / 10 ** len(str(number))))
    return Reciprocal(value=value, form=asked.form, missteps=missteps)
