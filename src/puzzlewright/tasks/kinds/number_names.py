"""Numbers in words and in figures: `Write 305 in words`, `three hundred and five in figures`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.core.locales import languages_tried
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.number_words import number_in_words
from puzzlewright.maths.spelling import spelt
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import RIGHT, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import grouped_as


@dataclass(frozen=True)
class InWords(Task):
    value: Fraction
    language: str

    def _read(self, given: Cell) -> Iterator[tuple[Fraction, str]]:
        """The answer may be in another language than the question."""
        for language in languages_tried(self.language):
            if (value := number_in_words(given.line, given.notation.decimal, language)) is not None:
                yield value, language

    def _text(self, value: Fraction, key: Cell) -> str | None:
        text = spelt(value, next((language for _, language in self._read(key)), self.language))
        return text[0].upper() + text[1:] if text and key.line[:1].isupper() else text

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return self._text(self.value, key)

    def judge(self, given: Cell) -> Verdict | None:
        values = [value for value, _ in self._read(given)]
        return None if not values else RIGHT if self.value in values else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        texts = ((rule, self._text(value, key)) for rule, value in _misplaced(self.value))
        return (Slip(rule, text) for rule, text in texts if text)


@dataclass(frozen=True, kw_only=True)
class InFigures(NumberTask):
    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """As texts, since a zero too many takes a number far outside the list's range."""
        value, style = Fraction(self.value), grouped_as(key)
        found = list(_misplaced(value))
        size = 1000 if value > 1000 else 100 if value > 100 else 10
        if value > 20 and value % size:  # Three hundred and five -> 3005.
            found.insert(0, ("written-as-said", Fraction(f"{value - value % size}{value % size}")))
        return (Slip(rule, manner.number(it, style)) for rule, it in found)


def _misplaced(value: Fraction) -> Iterator[tuple[str, Fraction]]:
    digits = str(value) if value > 0 and value % 1 == 0 else ""
    if value % 100 in range(13, 20) and digits:
        yield "teen-for-ty", value - value % 100 + value % 10 * 10
    if value % 100 in range(30, 100, 10) and digits:
        yield "teen-for-ty", value - value % 100 + 10 + value % 100 / 10
    if "0" in digits:
        yield "zeros-miscounted", Fraction(digits.replace("0", "", 1))
        yield "zeros-miscounted", Fraction(digits.replace("0", "00", 1))
    for at in range(len(digits) - 2, -1, -1):
        swapped = digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]
        if swapped[0] != "0" and swapped != digits:
            yield "digits-swapped", Fraction(swapped)
    yield "zeros-miscounted", value * 10
    if value % 1:
        yield "zeros-miscounted", int(value) + (value - int(value)) / 10
    elif digits:
        yield "zeros-miscounted", Fraction(f"{digits[0]}0{digits[1:]}")
        yield "off-by-one", value + 1


def recognise(asked: Asked) -> Task | None:
    cell, value = asked.slots["number"], asked.number("number")
    if value is None:
        return None
    if asked.phrase == "words":
        is_decimal = all(
            it.numeral.style.form == "decimal"
            for node in cell.nodes
            for it in tree.numbers_in(node)
        )
        is_a_fraction = cell.node and tree.top_and_bottom(cell.node)
        return (
            InWords(value, cell.notation.language)
            if cell.node and is_decimal and not is_a_fraction
            else None
        )
    is_wanted = asked.phrase == "figures" or asked.form.shape == "decimal"
    if not is_wanted or cell.maths or value % 1 or asked.form.place(value):
        return None
    return InFigures(value=value, form=asked.form)
