"""`[blocks 243]`: base-ten blocks."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, asked_of, count_in, counted, showing_count
from puzzlewright.cells.diagrams.diagram import Diagram, Fact
from puzzlewright.cells.diagrams.marks import Line, Mark, box
from puzzlewright.core.notation import Notation

_PLACES = {"thousands": 1000, "hundreds": 100, "tens": 10, "ones": 1}
_MOST, _ONE, _GAP, _DEPTH = 4999, 0.48, 0.4, 1.1
_TEN = 10 * _ONE


def read(values: str, notation: Notation) -> "Blocks":
    return Blocks(count_in(values, notation, 1, _MOST))


@dataclass(frozen=True)
class Blocks(Diagram):
    count: int

    @property
    def _digits(self) -> dict[str, int]:
        return {name: self.count // size % 10 for name, size in _PLACES.items()}

    def marks(self) -> Iterator[Mark]:
        """Hundreds overlap like a hand of cards. Thousands stand in a row above the rest."""
        thousands, hundreds, tens, ones = self._digits.values()
        for at in reversed(range(hundreds)):
            yield from _slab(0.8 * at, 0.45 * at, 10, 10)
        left = _TEN + 0.8 * hundreds if hundreds else 0
        for at in range(tens):
            yield from _slab(left + at * (_ONE + _GAP), 0, 1, 10)
        left += tens * (_ONE + _GAP) + _GAP * bool(tens)
        for at in range(ones):
            yield from _slab(left + at // 5 * (_ONE + _GAP), at % 5 * (_ONE + _GAP), 1, 1)
        for at in range(thousands):
            yield from _cube(at * (_TEN + _DEPTH + _GAP), _TEN + 0.45 * max(hundreds, 1) + 0.1)

    def seen(self, language: str) -> str:
        words = self.words(language)
        things = (words[name] for name, digit in self._digits.items() for _ in range(digit))
        return words["blocks"].format(things=", ".join(things))

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        digits, text = self._digits, str(self.count)
        if asked in digits:
            others = (("wrong-place-counted", it) for it in digits.values())
            return counted(digits[asked], others)._replace(also=[str(self.count // _PLACES[asked])])
        slips = [("zero-left-out", int(text.replace("0", "")))]
        slips += [("digits-reversed", int(text[:-2] + text[-2:][::-1]))]
        slips += [("pieces-counted", sum(digits.values()))]
        sizes = [size for name, size in _PLACES.items() if digits[name] and size > 1]
        slips += [("group-miscounted", self.count + way * it) for it in sizes for way in (1, -1)]
        return asked_of(counted(self.count, slips), asked, slots)

    def showing(self, value: Cell) -> str | None:
        return showing_count(value)


def _slab(x: float, y: float, across: int, up: int) -> Iterator[Mark]:
    wide, high = across * _ONE, up * _ONE
    yield box((x, y), wide, high, "plain" if across > 1 else "thin", "paper")
    for at in range(1, across):
        yield Line(((x + at * _ONE, y), (x + at * _ONE, y + high)), "hair")
    for at in range(1, up):
        yield Line(((x, y + at * _ONE), (x + wide, y + at * _ONE)), "hair")


def _cube(x: float, y: float) -> Iterator[Mark]:
    right, top = x + _TEN, y + _TEN
    back = (
        (x + _DEPTH, top + _DEPTH),
        (right + _DEPTH, top + _DEPTH),
        (right + _DEPTH, y + _DEPTH),
    )
    yield Line(((x, top), *back, (right, y)), "plain", "shade")
    yield Line(((right, top), back[1]))
    for at in (it * _ONE for it in range(1, 10)):
        yield Line(((x + at, top), (x + at + _DEPTH, top + _DEPTH)), "hair")
        yield Line(((right, y + at), (right + _DEPTH, y + at + _DEPTH)), "hair")
    yield from _slab(x, y, 10, 10)
