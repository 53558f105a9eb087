"""`[triangle 50° 60° x]`, `[triangle 3 4 x]`: a triangle, by its angles, sides or height."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.cells.diagrams.geometry import corners
from puzzlewright.cells.diagrams.geometry.placing import (
    Figure,
    along,
    heading,
    is_clear,
    measured,
    square_corner,
    to_scale,
)
from puzzlewright.cells.diagrams.geometry.sizes import (
    DEGREES,
    Size,
    asks_for,
    one_of,
    sizes_in,
    with_units,
    written,
)
from puzzlewright.cells.diagrams.marks import Line, Mark, Point, beside, towards
from puzzlewright.core.notation import Notation

_SIDES = ("opposite", "adjacent", "hypotenuse")
_RIGHT_ANGLE = Size("90", Fraction(90), DEGREES)
_Three = Sequence[Size | None]


def read(values: str, notation: Notation) -> "Triangle":
    sizes = sizes_in(values, notation, ("base", "height", "angle", *_SIDES))
    names = {it.name for it in sizes}
    if names == {"base", "height"} and len(sizes) == 2:
        return _by_height(*with_units(sorted(sizes, key=lambda it: it.name)))
    if len(sizes) != 3 or names & {"base", "height"}:
        raise BadValues
    if names & set(_SIDES):
        return _by_ratio(sizes)
    if "angle" in names or any(it.unit == DEGREES for it in sizes):
        return _by_angles(corners.as_angles(sizes), notation)
    return _by_sides(with_units(sizes), notation)


@dataclass(frozen=True)
class Triangle(Figure):
    sort: str
    sizes: Sequence[Size]
    facts: Mapping[str, Fact]
    """That of its letter has no name."""

    def seen(self, language: str) -> str:
        words = self.words(language)
        named = (words[it.name].format(it.text) for it in self.sizes if self.sort == "ratio")
        return words[self.sort].format(*(it.text for it in self.sizes), sides=", ".join(named))

    def fact(self, asked: str = "", slots: Mapping[str, Cell] | None = None) -> Fact | None:
        if asked == "hypotenuse":
            is_it = self.sort == "right" and self.sizes[2].letter
            asked = (
                "" if is_it or any(it.letter and it.name == asked for it in self.sizes) else asked
            )
        return self.facts.get("" if asks_for(self.sizes, asked, slots) else asked)


def _by_angles(angles: Sequence[Size], notation: Notation) -> Triangle:
    unknown = corners.unknown_in(angles, 180)
    lengths = [math.sin(math.radians(corners.degrees_of(it, unknown))) for it in angles]
    facts = {"": corners.missing("of a triangle", angles, 180, notation)} if unknown else {}
    return Triangle(_drawn(lengths, [None] * 3, angles), "angles", angles, facts)


def _by_sides(sides: Sequence[Size], notation: Notation) -> Triangle:
    """With a letter among them it is right-angled, and the last is its hypotenuse."""
    known = [it for it in sides if not it.letter]
    if len(known) < 2 or not all(it.is_a_letter for it in sides if it.letter):
        raise BadValues("one-side")
    unit, facts = known[0].unit, {}
    squares = [(it.length / one_of(unit)) ** 2 for it in sides]
    texts = [it.text for it in sides]
    if len(known) == 2:
        at = next(at for at, it in enumerate(sides) if it.letter)
        squares[at] = sum(squares, Fraction(0)) if at == 2 else squares[2] - squares[1 - at]
        if squares[at] <= 0:
            raise BadValues("hypotenuse")
        root = Fraction(*map(math.isqrt, squares[at].as_integer_ratio()))
        texts[at] = written(root, unit, notation) if root**2 == squares[at] else ""
        asking = "Hypotenuse of a right-angled triangle with legs {} and {}"
        asking = asking if at == 2 else "One leg is {} and the hypotenuse is {}. Find the other leg"
        facts[""] = Fact(texts[at], question=asking.format(*(it.text for it in known)))
    lengths = [math.sqrt(it) for it in squares]
    if len(known) == 3 and 2 * max(it.length for it in sides) >= sum(it.length for it in sides):
        raise BadValues("too-long")
    is_right = squares[0] + squares[1] == squares[2]
    if all(texts):
        whole = f"of a triangle with sides {' and '.join(texts)}"
        facts |= {it: Fact(question=f"{it} {whole}") for it in ("perimeter", "area")}
    if is_right and all(texts[:2]):
        facts["area"] = _area(*texts[:2])
    angles = [None, None, _RIGHT_ANGLE if is_right else None]
    return Triangle(_drawn(lengths, sides, angles), "right" if is_right else "sides", sides, facts)


def _by_ratio(sizes: Sequence[Size]) -> Triangle:
    """An angle and two sides of a right-angled triangle, of which one is a letter."""
    angles = corners.as_angles([it for it in sizes if it.name not in _SIDES])
    sides = {it.name: it for it in with_units([it for it in sizes if it.name in _SIDES])}
    if len(angles) != 1 or len(sides) != 2 or any(it.unit == DEGREES for it in sides.values()):
        raise BadValues
    sizes = [angle := angles[0]._replace(name="angle"), *sides.values()]
    if [it.is_a_letter for it in sizes if it.letter] != [True]:
        raise BadValues("one-unknown")
    if angle.letter:
        o, a, h = (float(sides[it].length) if it in sides else 0 for it in _SIDES)
        if h and h <= o + a:
            raise BadValues("hypotenuse")
        turn = math.atan2(o, a) if not h else math.asin(o / h) if o else math.acos(a / h)
    elif (turn := math.radians(angle.number)) >= math.pi / 2:
        raise BadValues("not-acute")
    given = ", ".join(f"{it.name} = {it.text}" for it in sizes if not it.letter)
    fact = Fact(question=f"{given}. Find the {next(it.name for it in sizes if it.letter)}")
    lengths, labels = [math.sin(turn), math.cos(turn), 1], [sides.get(it) for it in _SIDES]
    return Triangle(
        _drawn(lengths, labels, [angle, None, _RIGHT_ANGLE]), "ratio", sizes, {"": fact}
    )


def _by_height(base: Size, height: Size) -> Triangle:
    if any(it.letter or it.unit == DEGREES for it in (base, height)):
        raise BadValues

    def draw(scale: float) -> Iterator[Mark]:
        """The height is marked outside a triangle that is too narrow for its label."""
        across, up = scale * float(base.length), scale * float(height.length)
        foot, top = (0.3 * across, 0.0), (0.3 * across, up)
        yield (outline := Line(((0, 0), (across, 0), top), closed=True))
        yield along((0, 0), (across, 0), base)
        square = square_corner(foot, 0, 0.55)
        label = beside((foot[0], max(0.35 * up, 1.2)), 0, height.text)
        if up > 2.5 and across > 4 and is_clear(label, [outline, square]):
            yield from (Line((foot, top), "thin", dashed=True), square, label)
        else:
            yield from measured((across + 0.7, 0), (across + 0.7, up), height)
            for x, y in (top, (across, 0)):
                yield Line(((x, y), (across + 1, y)), "thin", dashed=True)

    drawn = to_scale(draw, [float(base.length), float(height.length)], 8)
    return Triangle(drawn, "upright", [base, height], {"area": _area(base.text, height.text)})


def _area(base: str, height: str) -> Fact:
    return Fact(question=f"Area of a triangle with base {base} and height {height}")


def _drawn(lengths: Sequence[float], sides: _Three, angles: _Three) -> tuple[Mark, ...]:
    """Each side faces the angle in its place. It stands on its longest side, or its longer leg."""
    standing = [at for at in range(3) if angles[at] != _RIGHT_ANGLE]
    base = max(reversed(standing), key=lambda at: round(lengths[at] / max(lengths), 9))
    left, right = (at for at in range(3) if at != base)
    across, rising = lengths[base], lengths[right]
    cosine = (across**2 + rising**2 - lengths[left] ** 2) / (2 * across * rising)
    slope = math.degrees(math.acos(max(-1, min(1, cosine))))

    def draw(scale: float) -> Iterator[Mark]:
        points: list[Point] = [(0, 0), (scale * across, 0), towards((0, 0), slope, scale * rising)]
        yield (outline := Line(tuple(points), closed=True))
        for place, at in enumerate((left, right, base)):
            corner, after, before = points[place], points[place - 2], points[place - 1]
            if side := sides[at]:
                yield along(after, before, side)
            if angle := angles[at]:
                start = heading(corner, after)
                sweep = (heading(corner, before) - start) % 360
                near, far = math.dist(corner, after), math.dist(corner, before)
                inside = 2 * near * far * math.cos(math.radians(sweep / 2)) / (near + far)
                yield from corners.marked(
                    corner, start, sweep, angle, [outline], 0.52 * inside, 0.9
                )

    height = rising * math.sin(math.radians(slope))
    return to_scale(draw, [*lengths, max(height, across / 100)], 8.5 if all(angles) else 7)
