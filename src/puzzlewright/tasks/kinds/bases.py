"""Binary and hexadecimal, to and from decimal: `Write 13 in binary`, `1101₂ in denary`."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.phrases import fillings
from puzzlewright.core.locales import own_words
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict

_FORMATS = {2: "b", 10: "d", 16: "X"}
_MARKS = {2: ("0b", "₂", "_2"), 10: ("", "₁₀", "_10"), 16: ("0x", "₁₆", "_16")}
_SHAPES = {"binary": 2, "decimal": 10}
_MOST_DIGITS = 32


def _digits(cell: Cell) -> tuple[str, int | None]:
    """Without spaces, and the base if a mark shows it."""
    text = cell.line.lower().replace(" ", "")
    for base, (prefix, *endings) in _MARKS.items():
        if prefix and text.startswith(prefix) and len(text) > len(prefix):
            return text.removeprefix(prefix), base
        if ending := next((it for it in endings if text.endswith(it)), None):
            return text.removesuffix(ending), base
    return text, None


def _value(digits: str, base: int) -> int | None:
    is_fit = 0 < len(digits) <= _MOST_DIGITS and set(digits) <= set("0123456789abcdef"[:base])
    return int(digits, base) if is_fit else None


@dataclass(frozen=True)
class Rebased(Task):
    value: int
    source: int
    base: int
    other: int | None = None
    """In decimal, if the question may name the base that the number is in: `1010 in binary`."""

    def _text(self, value: int, key: Cell) -> str:
        digits, _ = _digits(key)
        is_padded = digits.startswith("0") or (self.base == 2 and len(digits) == 8)
        return format(value, _FORMATS[self.base]).zfill(len(digits) * is_padded)

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(self.value, key)

    def judge(self, given: Cell) -> Verdict | None:
        digits, base = _digits(given)
        if self.base == 10:
            digits = digits.replace("," if given.notation.decimal == "point" else ".", "")
        if _value(digits, base or self.base) == self.value and base in (None, self.base):
            return RIGHT
        if self.other is not None and _value(digits, 10) == self.other:
            return TOLERATED
        return None if _value(digits, max(self.base, 10)) is None else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        value, base = self.value, 2 if 2 in (self.source, self.base) else 16
        digits = format(value, _FORMATS[base])
        found = [("order-reversed", int(digits[::-1], base))]
        found += [("wrong-column", value * base), ("wrong-column", value // base)]
        found += [("wrong-column", value ^ base**at) for at in range(len(digits) - 1 or 1)][:4]
        return (Slip(rule, self._text(it, key)) for rule, it in found if it)


def _base(cell: Cell | None) -> int | None:
    names = own_words("integers", cell.notation.language).get("bases", {}) if cell else {}
    return next(
        (
            int(base)
            for base, phrase in names.items()
            if cell and any(True for _ in fillings(phrase, cell))
        ),
        None,
    )


def _guessed(digits: str, base: int, is_named: bool) -> int | None:
    """The base that a number is in, where only the base to put it into is given."""
    if base == 10:  # 1010 in decimal, though not 100 as a decimal.
        return 2 if is_named or len(digits.rstrip("0")) > 2 or digits[0] == "0" else None
    if base == 16:
        may_be_binary = len(digits) in (4, 8) and not digits.strip("01")
        return None if may_be_binary else 10
    return 10 if digits.isdigit() else 16 if any(map(str.isdigit, digits)) else None


def recognise(asked: Asked) -> Rebased | None:
    slots, cell = asked.slots, asked.slots["number"]
    base = _base(slots["base"]) if "base" in slots else _SHAPES.get(asked.form.shape)
    if not base or ("source" in slots and not _base(slots["source"])):
        return None
    said = _base(slots.get("source"))
    if len(cell.items) > 1 and (first := _base(cell.of(cell.items[:-1]))):  # Hex 2A.
        said, cell = first, cell.of(cell.items[-1:])
    digits, marked = _digits(cell)
    source = said or marked or _guessed(digits, base, "base" in slots)
    if not source or source == base or (value := _value(digits, source)) is None:
        return None
    is_unsure = base != 16 and not (marked or said)
    return Rebased(value, source, base, _value(digits, base) if is_unsure else None)
