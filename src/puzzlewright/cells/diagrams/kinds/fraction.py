"""`[fraction 3/4]`: shaded parts of a `bar`, a `circle` or a `grid`. Over 1, there are several."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.counts import Slots, asked_of, counted, written
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.marks import Circle, Fill, Line, Mark, arc, box
from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.maths.numerals import Style, places_in

_MOST_PARTS = {"bar": 20, "circle": 16, "grid": 100}
_MOST_WHOLES, _MOST_COLUMNS, _MOST_LISTED, _GAP = 4, 12, 20, 0.5


def read(values: str, notation: Notation) -> "Shaded":
    shapes = [it for it in values.lower().split() if it in _MOST_PARTS]
    number = " ".join(it for it in values.split() if it.lower() not in shapes)
    if len(shapes) > 1 or not (parts := _parts(cell_of(number, notation))):
        raise BadValues
    top, bottom = parts
    if bottom > max(_MOST_PARTS.values()):
        raise BadValues("parts", shape="grid", most=_MOST_PARTS["grid"])
    is_bar = bottom <= _MOST_COLUMNS or (bottom <= _MOST_PARTS["bar"] and _rows(bottom) == 1)
    shape = shapes[0] if shapes else "bar" if is_bar else "grid"
    if bottom > _MOST_PARTS[shape]:
        raise BadValues("parts", shape=shape, most=_MOST_PARTS[shape])
    if shape == "grid" and bottom > _MOST_COLUMNS * _rows(bottom):
        raise BadValues("rows", parts=bottom, most=_MOST_COLUMNS)
    if not 0 <= top <= _MOST_WHOLES * bottom:
        raise BadValues("range", most=_MOST_WHOLES)
    return Shaded(top, bottom, shape, notation.decimal)


def _parts(cell: Cell) -> tuple[int, int] | None:
    """How many of how many, as written: 0.3 is in tenths and 30% in hundredths."""
    amount = amount_in(cell)
    if not amount or amount.name not in ("", "%") or not (numeral := amount.numeral):
        return None
    top = numeral.value / numeral.step
    bottom = numeral.step.denominator * (100 if amount.name else 1)
    return (int(top), bottom) if bottom > 1 and not top % 1 else None


def _rows(parts: int) -> int:
    return max(it for it in range(1, math.isqrt(parts) + 1) if not parts % it)


@dataclass(frozen=True)
class Shaded(Diagram):
    top: int
    bottom: int
    shape: str
    decimal: DecimalMark

    @property
    def _wholes(self) -> list[int]:
        """How many parts of each are shaded."""
        return [min(self.bottom, self.top - it) for it in range(0, self.top or 1, self.bottom)]

    def marks(self) -> Iterator[Mark]:
        across = 1 if self.shape == "bar" else 2 if len(self._wholes) == _MOST_WHOLES else 3
        draw = self._circle if self.shape == "circle" else self._boxes
        for at, shaded in enumerate(self._wholes):
            fills: list[Fill] = ["shade" if it < shaded else "" for it in range(self.bottom)]
            yield from draw(at % across, at // across, fills)

    def _circle(self, column: int, row: int, fills: list[Fill]) -> Iterator[Mark]:
        radius, turn = max(2.3, 0.2 * self.bottom), 360 / self.bottom
        centre = (column * (2 * radius + _GAP), -row * (2 * radius + _GAP))
        for at, fill in enumerate(fills):
            rim = arc(centre, radius, 90 - at * turn, 90 - (at + 1) * turn)
            yield Line((centre, *rim), "thin", fill, closed=True)
        yield Circle(centre, radius)

    def _boxes(self, column: int, row: int, fills: list[Fill]) -> Iterator[Mark]:
        rows = 1 if self.shape == "bar" else _rows(self.bottom)
        columns = self.bottom // rows
        side = min(2.0, max(0.65, 6 / columns))
        wide, high = (max(8 / columns, 0.8), 2.0) if self.shape == "bar" else (side, side)
        left, top = column * (columns * wide + _GAP), -row * (rows * high + _GAP)
        for at, fill in enumerate(fills):
            corner = (left + at % columns * wide, top - at // columns * high)
            yield box(corner, wide, -high, "thin", fill)
        yield box((left, top), columns * wide, -rows * high)

    def seen(self, language: str) -> str:
        words, columns = self.words(language), self.bottom // _rows(self.bottom)

        def whole(shaded: int) -> str:
            if self.bottom > _MOST_LISTED:
                full, more = divmod(shaded, columns)
                rows = self.bottom // columns
                return words["rows"].format(rows=rows, columns=columns, full=full, more=more)
            parts = [words["shaded" if it < shaded else "white"] for it in range(self.bottom)]
            return words[self.shape].format(parts=", ".join(parts))

        return " ".join(map(whole, self._wholes))

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        parts = self.bottom * len(self._wholes)
        if asked in ("shaded-parts", "white-parts"):
            count = self.top if asked == "shaded-parts" else parts - self.top
            return counted(count, [("unshaded-part", parts - count)])
        if asked == "parts":
            return counted(parts)._replace(also=[str(self.bottom)])
        if asked.startswith("unshaded") and parts > self.bottom:
            return None
        top = parts - self.top if asked.startswith("unshaded") else self.top
        slips = [("wholes-as-one", top, parts), ("unshaded-part", parts - top, self.bottom)]
        slips += [("odds-given", top, parts - top)] * (parts == self.bottom)
        slips += [("count-out", top + it, self.bottom) for it in (1, -1)]
        slips += [("count-out", top, self.bottom + it) for it in (1, -1)]
        slips += [("upside-down", self.bottom, top)]
        fact = Fact(
            self._written(top, self.bottom, asked),
            [(rule, self._written(one, of, asked)) for rule, one, of in slips if one > 0 < of],
        )
        own = ("fraction", "decimal", "percentage", "unshaded", "unshaded-percentage")
        return asked_of(fact, asked, slots, *own)

    def _written(self, top: int, bottom: int, asked: str) -> str:
        value = Fraction(top, bottom)
        if asked.endswith("percentage"):
            style = Style("mixed" if places_in(value) is None else "decimal")
            return written(100 * value, self.decimal, style) + "%"
        return written(value, self.decimal) if asked == "decimal" else f"{top}/{bottom}"

    def showing(self, value: Cell) -> str | None:
        """In parts of the same size, if it can be."""
        amount = amount_in(value)
        if not amount or amount.name not in ("", "%") or not isinstance(amount.size, Fraction):
            return None
        size = amount.size / (100 if amount.name else 1)
        bottom = size.denominator if size * self.bottom % 1 else self.bottom
        return f"{size * bottom}/{bottom} {self.shape}"
