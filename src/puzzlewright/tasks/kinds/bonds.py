"""The gap between two numbers: `What must be added to 37 to make 100?`, `halfway from 3 to 9`."""

from fractions import Fraction

from puzzlewright.maths.numerals import leading_place, places_in
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, Worked


def recognise(asked: Asked) -> Worked | None:
    part, whole = asked.amount("part"), asked.amount("whole")
    if not part or not whole or any(it.name and not it.unit for it in (part, whole)):
        return None
    unit = part.name or whole.name
    total = NumberTask(value=whole.size, unit=whole.name or unit).in_unit(whole.size, unit)
    if not isinstance(total, Fraction) or not isinstance(part.size, Fraction):
        return None
    value, places = total - part.size, places_in(part.size)
    if asked.phrase == "halfway":
        missteps = [("step-short", abs(value) / 2), ("step-short", total + part.size)]
        return Worked(value=part.size + value / 2, unit=unit, form=asked.form, missteps=missteps)
    if value < 0 and asked.phrase == "bond":
        return None
    missteps = [("wrong-inverse", total + part.size)]
    if 0 < value < total and total == leading_place(total) and places is not None:
        # Each digit is made up to ten: 37 + 73.
        digits = str(part.size * 10**places)
        columns = range(len(digits) - len(digits.rstrip("0")) + 1, len(digits))
        extra = Fraction(sum(10**at for at in columns), 10**places)
        missteps.insert(0, ("each-column-to-ten", value + extra))
    return Worked(value=value, unit=unit, form=asked.form, missteps=missteps)
