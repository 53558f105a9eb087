"""`[clock 3:45]`: a clock face, with the hour hand between the hours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.marks import Circle, Label, Line, Mark, towards
from puzzlewright.cells.shapes import HALF_A_DAY, time_in
from puzzlewright.core.notation import Notation

_CENTRE, _RADIUS = (0.0, 0.0), 4.2


def read(values: str, notation: Notation) -> "Clock":
    if not (time := time_in(cell_of(values, notation), is_expected=True)):
        raise BadValues
    return Clock(time.minutes % HALF_A_DAY)


@dataclass(frozen=True)
class Clock(Diagram):
    minutes: int

    def marks(self) -> Iterator[Mark]:
        """A time between the fives needs a face large enough to count minutes on."""
        radius = _RADIUS * (1.4 if self.minutes % 5 else 1)
        yield Circle(_CENTRE, radius, "firm")
        for minute in range(60):
            angle, is_hour = 90 - 6 * minute, not minute % 5
            ends = (towards(_CENTRE, angle, radius - it) for it in (0, 0.45 if is_hour else 0.3))
            yield Line(tuple(ends), "plain" if is_hour else "hair")
            if is_hour:
                yield Label(towards(_CENTRE, angle, radius - 1.1), str(minute // 5 or 12))
        long = radius - (0.4 if self.minutes % 5 else 1.65)
        yield Line((_CENTRE, towards(_CENTRE, 90 - 6 * self.minutes, long)), "plain")
        yield Line((_CENTRE, towards(_CENTRE, 90 - self.minutes / 2, 0.38 * radius)), "heavy")
        yield Circle(_CENTRE, 0.25, "", "ink")

    def seen(self, language: str) -> str:
        words, (hour, minute) = self.words(language), divmod(self.minutes, 60)
        short = words["between" if minute else "at"].format(one=hour or 12, next=hour + 1)
        long = words["past" if minute % 5 else "at"].format(one=minute // 5 or 12, marks=minute % 5)
        return words["face"].format(short=short, long=long)

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        return Fact(_written(self.minutes)) if asked in ("", "time") else None

    def showing(self, value: Cell) -> str | None:
        time = time_in(value, is_expected=True)
        return _written(time.minutes) if time and time.minutes % 5 == self.minutes % 5 else None


def _written(minutes: int) -> str:
    return f"{minutes // 60 % 12 or 12}:{minutes % 60:02}"
