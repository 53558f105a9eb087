"""Angles that make a total -> the size of each, their arcs and labels, and what they ask."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry.placing import Crowded, is_clear, square_corner
from puzzlewright.cells.diagrams.geometry.sizes import DEGREES, Size, written
from puzzlewright.cells.diagrams.marks import Label, Line, Mark, Point, arc, towards
from puzzlewright.core.notation import Notation

_STEP = 0.15


def as_angles(sizes: Sequence[Size]) -> list[Size]:
    """A number is given its degree sign. A letter is left as it was typed."""
    if any(it.unit not in ("", DEGREES) for it in sizes):
        raise BadValues
    if len({it.letter for it in sizes if it.letter}) > 1:
        raise BadValues("two-letters")
    return [it if it.letter else it._replace(unit=DEGREES) for it in sizes]


def unknown_in(angles: Sequence[Size], total: int) -> Fraction:
    """The value of the letter, or 0 if there is none."""
    given, times = sum(it.number for it in angles), sum(it.times for it in angles)
    if not times and given != total:
        raise BadValues("wrong-total", given=f"{float(given):g}", total=total)
    unknown = Fraction(total - given) / times if times else Fraction(0)
    if (times and unknown <= 0) or any(degrees_of(it, unknown) <= 0 for it in angles):
        raise BadValues("nothing-left", total=total)
    return unknown


def degrees_of(angle: Size, unknown: Fraction) -> float:
    return float(angle.times * unknown + angle.number)


def missing(where: str, angles: Sequence[Size], total: int, notation: Notation) -> Fact:
    def said(it: Size) -> str:
        return it.shown.replace(it.letter, "x") if it.letter else it.text

    value = written(unknown_in(angles, total), DEGREES, notation)
    return Fact(value, question=f"Angles {where} are {' and '.join(map(said, angles))}. Find x")


def marked(
    corner: Point,
    start: float,
    sweep: float,
    angle: Size,
    lines: Sequence[Mark],
    reach: float,
    radius: float = 1.1,
) -> Iterator[Mark]:
    """Its label stands inside it, as near as it can, and no further off than `reach`."""
    if not angle.letter and angle.number == 90:
        yield square_corner(corner, start)
        return
    radius += 0.4 * (sweep < 40)
    curve = Line(arc(corner, radius, start, start + sweep), "thin")
    for step in range(round((reach - radius) / _STEP)):
        centre = towards(corner, start + sweep / 2, radius + step * _STEP)
        if is_clear(label := Label(centre, angle.text, bool(angle.letter)), [curve, *lines]):
            # A narrow angle's label is far from its corner, so the arc goes out to meet it.
            further = max(radius, radius + step * _STEP - label.width / 2 - 0.5)
            yield from (Line(arc(corner, further, start, start + sweep), "thin"), label)
            return
    raise Crowded
