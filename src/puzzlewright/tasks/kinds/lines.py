"""Straight lines and points: a gradient, an intercept, a midpoint, a distance or an equation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import sizes_of
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.polynomials import collected, polynomial_of
from puzzlewright.maths.tree import MINUS, Node, Operation, Relation, Variable
from puzzlewright.tasks.algebra import (
    Evaluated,
    Place,
    Point,
    equations_in,
    last_side,
    length_of,
    points_in,
    readings_of,
    spelling_of,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, UNFINISHED, WRONG, Slip, Task, Verdict

_Wrong = list[tuple[str, Fraction]]
_ZERO = Fraction(0)


class _Line(NamedTuple):
    gradient: Fraction
    intercept: Fraction
    wrong_gradients: _Wrong
    wrong_intercepts: _Wrong


def _sizes(equation: Node) -> tuple[Fraction, Fraction, Fraction] | None:
    """Of x, y and the constant, with all on the left. f(x) stands for y."""
    left, right = tree.children(equation)
    left = Variable("y") if spelling_of(left) in ("fx", "gx") else left
    terms = polynomial_of(Operation(left, MINUS, right))
    if not terms or not set(terms) <= {("x",), ("y",), ()} or set(terms) == {()}:
        return None
    return terms.get(("x",), _ZERO), terms.get(("y",), _ZERO), terms.get((), _ZERO)


def _line_in(cell: Cell) -> _Line | None:
    """From its equation, or from two points. An upright line has no gradient, and is left alone."""
    if len(points := points_in(cell)) == 2:
        (x1, y1), (x2, y2) = points
        if x1 == x2:
            return None
        gradient = (y2 - y1) / (x2 - x1)
        wrong = [("run-over-rise", 1 / gradient)] if gradient else []
        wrong += [("sign-lost", -gradient), ("step-short", y2 - y1)]
        wrong += [("coordinates-combined", (y2 + y1) / (x2 + x1))] if x1 + x2 else []
        return _Line(gradient, y1 - gradient * x1, wrong, _wrong_intercepts(gradient, points[0]))
    equations = equations_in(cell)
    if len(equations) != 1 or not (sizes := _sizes(equations[0])) or not sizes[1]:
        return None
    x, y, constant = sizes
    gradient, intercept = -x / y, -constant / y
    return _Line(
        gradient,
        intercept,
        [
            ("gradient-for-intercept", intercept),
            ("sign-lost", -gradient),
            ("not-rearranged", -x),
            ("not-rearranged", x),
        ],
        [
            ("gradient-for-intercept", gradient),
            ("sign-lost", -intercept),
            ("not-rearranged", -constant),
        ],
    )


def _wrong_intercepts(gradient: Fraction, point: Point) -> _Wrong:
    x, y = point
    return [
        ("point-as-intercept", y),
        ("sign-lost", y + gradient * x),
        ("values-swapped", x - gradient * y),
    ]


@dataclass(frozen=True)
class LineEquation(Task):
    gradient: Fraction
    intercept: Fraction
    wrong: Sequence[tuple[str, Fraction, Fraction]]
    takes_any_intercept: bool = False
    needs_y_alone: bool = False

    @property
    def is_open(self) -> bool:
        return self.takes_any_intercept

    def answer(self, key: Cell, manner: Manner) -> str:
        return _text(self.gradient, self.intercept, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        if not isinstance(given.node, Relation) or len(equations_in(given)) != 1:
            return None
        sides = readings_of(last_side(given))
        readings = [_sizes(Relation((equations_in(given)[0].sides[0], it), ("=",))) for it in sides]
        for x, y, constant in filter(None, readings):
            if y and -x / y == self.gradient and (self.is_open or self.intercept == -constant / y):
                return (
                    UNFINISHED
                    if self.needs_y_alone and Variable("y") not in given.node.sides
                    else RIGHT
                )
        return WRONG if any(readings) else None

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """One with a fraction that the answer lacks would give itself away."""
        bottom = max(self.gradient.denominator, self.intercept.denominator)
        for rule, gradient, intercept in self.wrong:
            if intercept.denominator <= bottom:
                yield Slip(rule, _text(gradient, intercept, key, manner))


def _text(gradient: Fraction, intercept: Fraction, key: Cell, manner: Manner) -> str:
    equals = "=" if "=" in key.typed and " = " not in key.typed else " = "
    name = key.typed[:4] if key.typed[1:4] == "(x)" else "y"
    return name + equals + manner.terms(collected([(("x",), gradient), ((), intercept)]))


@dataclass(frozen=True)
class Intercept(Task):
    """It may be given as a number or as a point."""

    number: Evaluated
    place: Place

    def _like(self, cell: Cell) -> Task:
        return self.place if "(" in cell.words else self.number

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return self._like(key).answer(key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        return self._like(given).judge(given)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return self._like(key).slips(key, manner)


def recognise(asked: Asked) -> Task | None:
    if "name" in asked.slots and not (
        asked.slots["name"].line.isupper() and len(asked.slots["name"].line) < 5
    ):
        return None
    task = _task(asked)
    if "shape" not in asked.slots:
        return task
    is_usual = (shape := asked.slots["shape"].node) and spelling_of(shape) in (
        "ymxc",
        "ymxb",
        "yaxb",
        "ymxn",
        "ymxp",
    )
    return (
        replace(task, needs_y_alone=True) if is_usual and isinstance(task, LineEquation) else None
    )


def _task(asked: Asked) -> Task | None:
    cells = [asked.slots[it] for it in ("line", "end") if it in asked.slots]
    if asked.phrase in ("midpoint", "distance"):
        lists = [points_in(it) for it in cells]
        points = [point for each in lists for point in each]
        if len(points) != 2 or not all(lists):
            return None
        steps = [end - start for start, end in zip(*points, strict=True)]
        return _midpoint(*points) if asked.phrase == "midpoint" else length_of(steps, asked.form)
    if asked.phrase == "from-gradient":
        return _from_gradient(asked)
    if len(cells) == 2:
        cells = [cells[0].of([*cells[0].items, *cells[1].items])]
    if not (line := _line_in(cells[0])):
        return None
    way, _, wanted = asked.phrase.rpartition("-")
    if wanted == "intercept":
        return _intercept(line, is_across=way == "x")
    if way == "perpendicular":
        if not line.gradient:
            return None
        wrong = [("half-perpendicular", 1 / line.gradient), ("half-perpendicular", -line.gradient)]
        line = line._replace(
            gradient=-1 / line.gradient, wrong_gradients=[*wrong, ("step-short", line.gradient)]
        )
    elif way and line.gradient:
        line = line._replace(
            wrong_gradients=[
                ("parallel-as-perpendicular", -1 / line.gradient),
                *line.wrong_gradients,
            ]
        )
    if wanted == "gradient":
        return Evaluated(value=line.gradient, form=asked.form, missteps=line.wrong_gradients)
    if not way:
        return _equation(line) if points_in(cells[0]) else None
    if "point" not in asked.slots:
        return LineEquation(
            line.gradient,
            line.intercept + 1,
            [(rule, it, line.intercept + 1) for rule, it in line.wrong_gradients],
            True,
        )
    return _through(line.gradient, asked.slots["point"], line.wrong_gradients)


def _equation(line: _Line) -> LineEquation:
    gradient, intercept = line.gradient, line.intercept
    wrong = [(rule, it, intercept) for rule, it in line.wrong_gradients[:2]]
    wrong += [(rule, gradient, it) for rule, it in line.wrong_intercepts]
    return LineEquation(
        gradient, intercept, [*wrong, ("gradient-for-intercept", intercept, gradient)]
    )


def _through(gradient: Fraction, cell: Cell, wrong: _Wrong) -> LineEquation | None:
    if len(points := points_in(cell)) != 1:
        return None
    ((x, y),) = points
    slips = [(rule, it, y - it * x) for rule, it in wrong[:3]]
    found = _equation(_Line(gradient, y - gradient * x, [], _wrong_intercepts(gradient, points[0])))
    return LineEquation(gradient, found.intercept, [*slips, *found.wrong])


def _from_gradient(asked: Asked) -> LineEquation | None:
    sizes = {name: sizes_of([last_side(cell)]) for name, cell in asked.slots.items()}
    if not sizes["gradient"]:
        return None
    (gradient,) = sizes["gradient"]
    if not sizes.get("intercept"):
        return _through(gradient, asked.slots.get("point") or asked.slots["intercept"], [])
    (intercept,) = sizes["intercept"]
    return _equation(
        _Line(gradient, intercept, [("sign-lost", -gradient)], [("sign-lost", -intercept)])
    )


def _intercept(line: _Line, is_across: bool) -> Intercept | None:
    if is_across and not line.gradient:
        return None
    value, wrong = line.intercept, line.wrong_intercepts
    if is_across:
        value = -line.intercept / line.gradient
        wrong = [
            ("sign-lost", -value),
            ("values-swapped", line.intercept),
            ("step-short", -line.intercept),
        ]
    order = -1 if is_across else 1
    points = [(rule, (_ZERO, it)[::order]) for rule, it in wrong]
    place = Place((_ZERO, value)[::order], [("values-swapped", (value, _ZERO)[::order]), *points])
    return Intercept(Evaluated(value=value, missteps=wrong), place)


def _midpoint(*points: Point) -> Place:
    (x1, y1), (x2, y2) = points
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    wrong: list[tuple[str, Point]] = [
        ("coordinates-combined", (abs(x2 - x1) / 2, abs(y2 - y1) / 2)),
        ("not-halved", (2 * x, 2 * y)),
        ("values-swapped", (y, x)),
        ("coordinates-combined", ((x2 - x1) / 2, (y2 - y1) / 2)),
        ("sign-lost", ((abs(x1) + abs(x2)) / 2, (abs(y1) + abs(y2)) / 2)),
        ("coordinates-combined", (x2 - x1, y2 - y1)),
    ]
    return Place((x, y), wrong)
