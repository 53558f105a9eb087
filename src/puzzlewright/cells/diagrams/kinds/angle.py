"""`[angle 40]`: an angle to measure or to name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.geometry.names import every_name, name_of, sort_named
from puzzlewright.cells.diagrams.geometry.placing import square_corner
from puzzlewright.cells.diagrams.geometry.sizes import DEGREES, sizes_in, written
from puzzlewright.cells.diagrams.marks import Circle, Line, Mark, arc, towards
from puzzlewright.core.notation import Notation

_CORNER, _ARM, _LEAST = (0.0, 0.0), 5.5, 5
_SAMPLES = {"acute": 50, "obtuse": 130, "right": 90, "reflex": 230, "straight": 180}
_WITHIN = {"": 2, "size": 2, "estimate": 10}
"""The degrees by which a fair answer may be out."""


def read(values: str, notation: Notation) -> "Angle":
    sizes = sizes_in(values, notation)
    if len(sizes) != 1 or sizes[0].letter or sizes[0].unit not in ("", DEGREES):
        raise BadValues
    if not _LEAST <= sizes[0].number <= 360 - _LEAST:
        raise BadValues("range", least=_LEAST, most=360 - _LEAST)
    return Angle(sizes[0].number, notation)


@dataclass(frozen=True)
class Angle(Diagram):
    degrees: Fraction
    notation: Notation

    def marks(self) -> Iterator[Mark]:
        sweep = float(self.degrees)
        yield Line((towards(_CORNER, 0, _ARM), _CORNER, towards(_CORNER, sweep, _ARM)))
        if sweep == 90:
            yield square_corner(_CORNER, 0, 0.9)
        else:
            yield Line(
                arc(_CORNER, 3 if sweep < 25 else 1.8 if sweep < 90 else 1.2, 0, sweep), "thin"
            )
        if abs(sweep - 180) < 15:
            yield Circle(_CORNER, 0.15, "", "ink")

    def seen(self, language: str) -> str:
        return self.words(language)["arms"].format(minutes=round(self.degrees / 6))

    @property
    def _sort(self) -> str:
        if self.degrees in (90, 180):
            return "right" if self.degrees == 90 else "straight"
        return "acute" if self.degrees < 90 else "obtuse" if self.degrees < 180 else "reflex"

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        language, spoken = self.notation.language, self.notation.languages
        rest = [it for it in _SAMPLES if it != self._sort]
        names, others = (every_name(self.name, it, spoken) for it in ([self._sort], rest))
        if asked in ("type", "name"):
            slips = [("angle-type", name_of(self.name, it, language)) for it in rest]
            return Fact(names[0], slips, names, others=others)
        if asked not in _WITHIN:
            return None
        size = self.degrees
        wrong = [("protractor-scale", 180 - size if size < 180 else 540 - size)]
        wrong += [("angle-outside", 360 - size), ("step-short", size - 180)]
        wrong += [("protractor-misread", size + it) for it in (10, -10, 20, -20)]
        slips = [(rule, written(it, DEGREES, self.notation)) for rule, it in wrong if 0 < it < 360]
        value = written(size, DEGREES, self.notation)
        return Fact(value, slips, names, others=others, within=_WITHIN[asked])

    def showing(self, value: Cell) -> str | None:
        """One that is nearly the same could not be told from it."""
        if not (amount := amount_in(value)):
            sort = sort_named(self.name, value.line, self.notation.language)
            return str(_SAMPLES[sort]) if sort else None
        is_apart = amount.name in ("", DEGREES) and abs(Fraction(amount.size) - self.degrees) >= 10
        return value.typed.removesuffix(DEGREES) if is_apart else None
