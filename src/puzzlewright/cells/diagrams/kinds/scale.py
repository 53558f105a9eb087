"""`[scale 0 500 at 350 ml]`: a jug, a ruler, a thermometer or a dial, according to the unit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, asked_of
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.graduations import Graduation, given_in
from puzzlewright.cells.diagrams.marks import (
    Circle,
    Label,
    Line,
    Mark,
    arc,
    arrow,
    beside,
    box,
    towards,
)
from puzzlewright.core.notation import Notation
from puzzlewright.maths.units import Dimension

_LONGEST_UNIT, _LONGEST_RULER = 11, 24


def read(values: str, notation: Notation) -> "Scale":
    given = given_in(values, notation)
    if not given.at.unit or len(given.at.name) > _LONGEST_UNIT:
        raise BadValues("unit")
    instrument = _INSTRUMENTS.get(given.at.unit.dimension, _DIAL)
    if given.low < 0 and instrument.name in ("jug", "ruler"):
        raise BadValues("negative")
    line = Graduation.of(given, notation.decimal, instrument.most_steps)
    return Scale(line, given.at, instrument)


@dataclass(frozen=True)
class Scale(Diagram):
    line: Graduation
    amount: Amount
    instrument: "_Instrument"

    @property
    def _main(self) -> range:
        digits = max(len(self.line.label(it)) for it in range(self.line.steps + 1))
        return self.line.main_ticks(
            min(self.instrument.most_gaps, _LONGEST_RULER * 4 // 3 // digits)
        )

    def marks(self) -> Iterator[Mark]:
        return self.instrument.draw(self.line, self._main, self.amount.name)

    def seen(self, language: str) -> str:
        words, parts = self.words(language), self.line.seen(list(self._main), language)
        scale = words["scale"].format(unit=self.amount.name, **parts)
        return words[self.instrument.name].format(scale=scale, **parts)

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        unit = f" {self.amount.name}"
        if asked == "interval":
            return self.line.step_size(unit)
        reading = self.line.reading(list(self._main), unit)
        if self.instrument is _THERMOMETER:
            reading = reading._replace(also=[self.line.label(self.line.at) + "°"])
        return asked_of(reading, asked, slots, "arrow", "how-much", self.instrument.name)

    def showing(self, value: Cell) -> str | None:
        return self.line.showing(value, self.amount)


def _reach(tick: int, main: range) -> float:
    """Of ten small ticks, the fifth is longer."""
    return 0.9 if tick in main else 0.68 if main.step == 10 and not tick % 5 else 0.45


def _upright(line: Graduation, main: range, step: float, side: int) -> Iterator[Mark]:
    """Ticks to one side of x = 0, and their numbers to the left."""
    for tick in range(line.steps + 1):
        y, end = tick * step, side * _reach(tick, main)
        yield Line(((0, y), (end, y)), "plain" if tick in main else "thin")
        if tick in main:
            yield beside((min(end, 0), y), 180, line.label(tick), 0.35)


def _jug(line: Graduation, main: range, unit: str) -> Iterator[Mark]:
    step = max(6.5 / line.steps, 0.42)
    floor, top, width = -0.9 * bool(line.low), line.steps * step + 1.5, 4.4
    level, grip = line.at * step, (width, top - 3.2)
    yield box((0, floor), width, level - floor, "", "shade")
    yield Line(((0, level), (width, level)), "thin")
    yield Line(
        ((-0.7, top), (0, top - 0.8), (0, floor), (width, floor), (width, top)), "firm", "", True
    )
    yield from (Line(arc(grip, it, -90, 90)) for it in (1.2, 1.8))
    yield from _upright(line, main, step, 1)
    yield Label((width / 2, top - 0.75) if len(unit) < 7 else (width / 2, top + 0.8), unit)


def _thermometer(line: Graduation, main: range, unit: str) -> Iterator[Mark]:
    step = max(7.5 / line.steps, 0.31)
    top, level = line.steps * step + 0.4, line.at * step
    bulb = arc((0.45, -1.3), 0.8, 124, 416)
    yield Line((*bulb, (0.9, level), (0, level)), "thin", "shade", closed=True)
    yield Line(((0, level), (0.9, level)))
    yield Line((*bulb, *arc((0.45, top), 0.45, 0, 180)), closed=True)
    yield from _upright(line, main, step, -1)
    yield beside((0.9, top - 0.4), 0, unit, 0.35)


def _ruler(line: Graduation, main: range, unit: str) -> Iterator[Mark]:
    """From 0 it measures a strip. A part of a ruler has an arrow."""
    widest = max(Label((0, 0), line.label(it)).width for it in main)
    step = max(10 / line.steps, 0.3, (widest + 0.4) / main.step)
    edge, end = widest / 2 + 0.25, line.at * step
    yield box((-edge, -3.2), line.steps * step + 2 * edge, 3.2)
    for tick in range(line.steps + 1):
        x = tick * step
        yield Line(((x, 0), (x, -_reach(tick, main))), "thin" if tick in main else "hair")
        if tick in main:
            yield Label((x, -1.5), line.label(tick))
    yield beside((-edge, -2.55), 0, unit, 0.3)
    if line.low or not line.at:
        yield from arrow((end, 1.6), (end, 0.1), "firm", 0.75)
    else:
        yield box((0, 0), end, 0.9, "thin", "shade")


def _dial(line: Graduation, main: range, unit: str) -> Iterator[Mark]:
    """Its numbers stand outside, where the needle cannot hide one."""
    centre, radius = (0.0, 0.0), max(3.2, 0.1 * line.steps)
    angles = [225 - 270 * it / line.steps for it in range(line.steps + 1)]
    yield Circle(centre, radius, "firm")
    for tick, angle in enumerate(angles):
        rim, inner = (towards(centre, angle, radius - it) for it in (0, 0.85 * _reach(tick, main)))
        yield Line((rim, inner), "plain" if tick in main else "thin")
        if tick in main:
            yield beside(rim, angle, line.label(tick), 0.3)
    yield from arrow(centre, towards(centre, angles[line.at], radius - 0.5), "plain", 0.7)
    yield Circle(centre, 0.28, "", "ink")
    yield Label((0, -radius + 1.1 if len(unit) < 5 else -radius - 1), unit)


class _Instrument(NamedTuple):
    name: str
    draw: Callable[[Graduation, range, str], Iterator[Mark]]
    most_steps: int
    most_gaps: int
    """Between its numbers."""


_DIAL = _Instrument("dial", _dial, 50, 6)
_THERMOMETER = _Instrument("thermometer", _thermometer, 40, 6)
_INSTRUMENTS: dict[Dimension, _Instrument] = {
    (("m", 3),): _Instrument("jug", _jug, 30, 5),
    (("m", 1),): _Instrument("ruler", _ruler, 80, 15),
    (("°C", 1),): _THERMOMETER,
    (("°F", 1),): _THERMOMETER,
}
