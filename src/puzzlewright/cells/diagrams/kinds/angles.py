"""`[angles line 110 x]`: angles on a line, round a point, in a right angle or on parallels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import accumulate

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.corners import (
    as_angles,
    degrees_of,
    marked,
    missing,
    unknown_in,
)
from puzzlewright.cells.diagrams.geometry.placing import (
    Crowded,
    Figure,
    readable,
    square_corner,
    to_scale,
)
from puzzlewright.cells.diagrams.geometry.sizes import DEGREES, Size, asks_for, sizes_in, written
from puzzlewright.cells.diagrams.marks import Label, Line, Mark, towards
from puzzlewright.core.notation import Notation

_FANS = {"line": (180, "on a straight line"), "point": (360, "round a point")}
_FANS |= {"right": (90, "in a right angle")}
_PAIRS = ("alternate", "corresponding", "co-interior")
_CORNER, _ARM, _REACH, _MOST = (0.0, 0.0), 4.0, 9.0, 6


def read(values: str, notation: Notation) -> "Angles":
    words = values.split()
    said = {it.lower() for it in words} & {*_FANS, *_PAIRS, "opposite", "parallel"}
    rest = " ".join(it for it in words if it.lower() not in said)
    if said & {"parallel", *_PAIRS}:
        said = said - {"parallel"} or {_PAIRS[0]}
    angles = tuple(as_angles(sizes_in(rest, notation)))
    if len(said) != 1 or not 2 <= len(angles) <= (_MOST if said <= _FANS.keys() else 2):
        raise BadValues
    (sort,) = said
    if sort in _FANS:
        unknown = unknown_in(angles, _FANS[sort][0])
        marks = readable(_fan([(degrees_of(it, unknown), it) for it in angles], sort == "right"))
    else:
        unknown = unknown_in(angles, 180) if sort == "co-interior" else _when_equal(*angles)
        if not 0 < (first := degrees_of(angles[0], unknown)) < 180:
            raise BadValues("too-wide")
        crossing = [
            (first, angles[0]),
            (180 - first, None),
            (first, angles[1]),
            (180 - first, None),
        ]
        if sort == "opposite":
            marks = readable(_fan(crossing))
        else:
            marks = to_scale(partial(_parallels, sort, first, angles), [1], 3.8)
    return Angles(marks, sort, angles, unknown, notation)


def _when_equal(first: Size, second: Size) -> Fraction:
    times, spare = first.times - second.times, second.number - first.number
    if (not times and (spare or first.letter)) or (times and spare / times <= 0):
        raise BadValues("not-equal")
    return spare / times if times else Fraction(0)


def _fan(angles: Sequence[tuple[float, Size | None]], is_square: bool = False) -> Iterator[Mark]:
    """From the left, as they are read. An arm is long enough to pass the labels beside it."""
    total = sum(sweep for sweep, _ in angles)
    ends = list(accumulate((-sweep for sweep, _ in angles), initial=min(total, 180)))
    rays = [Line((_CORNER, towards(_CORNER, it, 2 * _REACH))) for it in ends]
    arms = dict.fromkeys((round(it % 360, 6) for it in ends), _ARM + is_square)
    for at, (sweep, angle) in enumerate(angles):
        start, radius = ends[at + 1], 1 + 0.3 * (at % 2) + 0.6 * is_square
        for mark in marked(_CORNER, start, sweep, angle, rays, _REACH, radius) if angle else ():
            yield mark
            if isinstance(mark, Label):
                for end in (round(it % 360, 6) for it in ends[at : at + 2]):
                    past = math.dist(_CORNER, mark.centre) * math.cos(math.radians(sweep / 2))
                    arms[end] = max(arms[end], past + 1)
    yield from (Line((_CORNER, towards(_CORNER, *it))) for it in arms.items())
    yield from [square_corner(_CORNER, 0)] * is_square


def _parallels(sort: str, slope: float, angles: Sequence[Size], apart: float) -> Iterator[Mark]:
    if not 20 <= slope <= 160:
        raise Crowded
    rise = math.sin(math.radians(slope))
    top = towards(_CORNER, slope, apart / rise)
    spare = 2.8 + max(Label(_CORNER, it.text).width for it in angles)
    left, right = min(0, top[0]) - spare, max(0, top[0]) + spare
    over = 2.6 if sort == "corresponding" else 1.6
    lines = [Line((towards(_CORNER, slope, -1.6), towards(top, slope, over)))]
    for y in (0, top[1]):
        lines += [Line(((left, y), (right, y)))]
        lines += [Line(((left + 0.5, y + 0.3), (left + 1, y), (left + 0.5, y - 0.3)))]
    start, sweep = {"alternate": (180, slope), "corresponding": (0, slope)}.get(
        sort, (180 + slope, 180 - slope)
    )
    yield from lines
    yield from marked(_CORNER, 0, slope, angles[0], lines, _REACH)
    yield from marked(top, start, sweep, angles[1], lines, _REACH)


@dataclass(frozen=True)
class Angles(Figure):
    sort: str
    angles: tuple[Size, ...]
    unknown: Fraction
    notation: Notation

    def seen(self, language: str) -> str:
        texts = [it.text for it in self.angles]
        return self.words(language)[self.sort].format(*texts, angles=", ".join(texts))

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        if not asks_for(self.angles, asked, slots):
            return None
        if self.sort in _FANS:
            total, where = _FANS[self.sort]
            return missing(where, self.angles, total, self.notation)
        first, second = sorted(self.angles, key=lambda it: it.times)
        given, times = first.number + second.number, first.times + second.times
        equal = (first.number - second.number) / (second.times - first.times or 1)
        wrong = [("equal-or-supplementary", it) for it in (equal, (180 - given) / times)]
        wrong += [("wrong-total", (it - given) / times) for it in (90, 360)]
        wrong += [("lost-exchange", (it - given) / times) for it in (190, 170)]
        slips = [(rule, written(it, DEGREES, self.notation)) for rule, it in wrong if it > 0]
        return Fact(written(self.unknown, DEGREES, self.notation), slips)
