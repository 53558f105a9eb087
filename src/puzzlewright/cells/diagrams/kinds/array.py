"""`[array 3x4]`: three rows of four dots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, asked_of, count_in, counted, whole_in
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.marks import Circle, Mark
from puzzlewright.core.notation import Notation

_MOST, _STEP = 12, 1.15


def read(values: str, notation: Notation) -> "Array":
    if len(sides := re.split("[xX×*·]|by", values)) != 2:
        raise BadValues
    return Array(*(count_in(it.strip(), notation, 1, _MOST) for it in sides))


@dataclass(frozen=True)
class Array(Diagram):
    rows: int
    columns: int

    def marks(self) -> Iterator[Mark]:
        for row in range(self.rows):
            for column in range(self.columns):
                yield Circle((column * _STEP, row * _STEP), 0.36, "", "ink")

    def seen(self, language: str) -> str:
        return self.words(language)["array"].format(rows=self.rows, columns=self.columns)

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        rows, columns, count = self.rows, self.columns, self.rows * self.columns
        if asked in ("rows", "columns"):
            own, other = (rows, columns) if asked == "rows" else (columns, rows)
            return counted(own, [("rows-and-columns", other)])
        slips = [("row-miscounted", count + it) for it in (-columns, columns, -rows, rows)]
        fact = counted(count, [*slips[:2], ("added-not-multiplied", rows + columns), *slips[2:]])
        product = f"{rows} × {columns}"
        if asked == "product":
            return fact._replace(value=product, also=[product])
        return asked_of(fact._replace(also=[product]), asked, slots, "count")

    def showing(self, value: Cell) -> str | None:
        """The array of that many which is most like this one."""
        count, sides = whole_in(value), range(1, _MOST + 1)
        pairs = [(rows, columns) for rows in sides for columns in sides if rows * columns == count]
        pairs.sort(key=lambda it: abs(it[0] - self.rows) + abs(it[1] - self.columns))
        return "{}x{}".format(*pairs[0]) if pairs else None
