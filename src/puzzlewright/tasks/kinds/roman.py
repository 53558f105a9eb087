"""Roman numerals, both ways: `Write 14 in Roman numerals`, `XIV in figures`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import Worked
from puzzlewright.tasks.task import RIGHT, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import whole_in

_LETTERS = {"M": 1000, "D": 500, "C": 100, "L": 50, "X": 10, "V": 5, "I": 1}
_PAIRS = {"CM": 900, "CD": 400, "XC": 90, "XL": 40, "IX": 9, "IV": 4}
_LARGEST = 3999
_MUDDLED = (str.maketrans("LC", "CL"), str.maketrans("LD", "DL"), str.maketrans("VX", "XV"))


def roman(number: int) -> str:
    text = ""
    for letters, worth in sorted((_LETTERS | _PAIRS).items(), key=lambda it: -it[1]):
        count, number = divmod(number, worth)
        text += letters * count
    return text


def _value(text: str) -> int | None:
    """However badly the numeral is formed."""
    if not text or not set(text) <= set(_LETTERS):
        return None
    worths = [_LETTERS[it] for it in text]
    return sum(
        -it if it < after else it for it, after in zip(worths, [*worths[1:], 0], strict=True)
    )


def _misread(number: int) -> Iterator[tuple[str, int]]:
    text = roman(number)
    yield "numeral-order", sum(_LETTERS[it] for it in text)
    for at in range(len(text) - 1):
        swapped = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        if roman(value := _value(swapped) or 0) == swapped:
            yield "numeral-order", value
    muddled = (text.translate(it) for it in _MUDDLED)
    yield from (("numeral-worth", _value(it) or 0) for it in muddled)
    yield from (("numeral-worth", number + it) for it in (5, -5, 10, -10))


@dataclass(frozen=True)
class ToRoman(Task):
    number: int

    def answer(self, key: Cell, manner: Manner) -> str:
        return _in_case(roman(self.number), key)

    def judge(self, given: Cell) -> Verdict | None:
        text = given.line.upper().replace(" ", "")
        if _value(text) is None:
            return None
        return RIGHT if text == roman(self.number) else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        near = [("off-by-one", self.number + it) for it in (1, -1)]
        for rule, value in (*_misread(self.number), *near):
            if 0 < value <= _LARGEST:
                yield Slip(rule, _in_case(roman(value), key))


def _in_case(text: str, key: Cell) -> str:
    return text.lower() if key.line.islower() else text


@dataclass(frozen=True, kw_only=True)
class FromRoman(Worked):
    may_be_a_word: bool

    @property
    def is_tentative(self) -> bool:
        return self.may_be_a_word


def recognise(asked: Asked) -> Task | None:
    cell = asked.slots["number"]
    if asked.phrase == "to" and (number := whole_in(cell)):
        return ToRoman(number) if number <= _LARGEST else None
    is_said = asked.phrase != "bare" or asked.form.shape == "decimal"
    text = cell.line.upper() if is_said else cell.line
    value = _value(text)
    if not value or not 0 < value <= _LARGEST or roman(value) != text:
        return None
    if len(text) == 1 and not is_said:
        return None
    may_be_a_word = not is_said and len(text) < 3 and not set(text) <= set("IVX")  # CD, XL
    missteps = [it for it in _misread(value) if it[1] > 0]
    return FromRoman(value=Fraction(value), missteps=missteps, may_be_a_word=may_be_a_word)
