"""A sum of powers to differentiate, or its gradient at a point: `Differentiate 4x^3 - 2x`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import sizes_of
from puzzlewright.maths import tree
from puzzlewright.maths.calculus import derivative, wrong_derivatives
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.powers import Powers, powers_of, tree_of
from puzzlewright.maths.tree import Node, Operation, Relation
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import evaluate
from puzzlewright.maths.writing import powers_text
from puzzlewright.tasks.algebra import (
    Evaluated,
    judge_expression,
    last_side,
    named_like,
    points_in,
    readings_of,
    spelling_in,
    spelling_of,
    values_of,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import Slip, Task, Verdict

_PRIMES = {"'": 1, "′": 1, '"': 2, "″": 2}


@dataclass(frozen=True)
class Derivative(Task):
    readings: list[Powers]
    """What is differentiated last, as it is typed and as it may have been meant."""
    letter: str
    wrong: list[tuple[str, Powers]]

    def answer(self, key: Cell, manner: Manner) -> str:
        return _text(derivative(self.readings[0], self.letter), key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        nodes = [tree_of(derivative(it, self.letter)) for it in self.readings]
        return judge_expression(nodes, readings_of(last_side(given)))

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return (Slip(rule, _text(terms, key, manner)) for rule, terms in self.wrong if terms)


def _text(terms: Powers, key: Cell, manner: Manner) -> str:
    return named_like(key, powers_text(terms, manner, last_side(key).node))


def recognise(asked: Asked) -> Task | None:
    cell, letter = asked.slots["given"], asked.letter("letter")
    order, place = 1 + (asked.phrase == "second"), None
    if asked.phrase == "maths":
        if not (found := _operated_on(cell)):
            return None
        cell, letter = found
    name = _name(cell)
    readings = readings_of(last_side(cell))
    if (
        name is None
        or not readings
        or len(letters := tree.unknowns(readings[0]) | {*(letter or "")}) > 1
    ):
        return None
    letter = min(letters, default="x")
    if not letters and not name and asked.phrase != "first":
        return None
    if "wanted" in asked.slots:
        order, place = _wanted(asked.slots["wanted"], name, letter)
    if "more" in asked.slots and (place := _place(asked.slots["more"], letter)) is None:
        return None
    sums = [powers_of(it) for it in readings]
    if not order or sums[0] is None or letter == "e":
        return None
    start = sums[0]
    each = [derivative(it, letter) if order == 2 else it for it in sums if it is not None]
    wrong = [("step-short", each[0])] * (order == 2) + list(wrong_derivatives(each[0], letter))
    if place is None:
        return Derivative(each, letter, wrong)
    point = {letter: tree.number_node(place)}
    node, *also = (substituted(tree_of(derivative(it, letter)), point) for it in each)
    slips = values_of(
        (rule, substituted(tree_of(it), point))
        for rule, it in [("not-differentiated", start), *wrong]
    )
    value = evaluate(node, {})
    return (
        None
        if value is None
        else Evaluated(value=value, form=asked.form, missteps=slips, readings=also)
    )


def _operated_on(cell: Cell) -> tuple[Cell, str] | None:
    """What follows d/dx, and the x."""

    def rest(node: Node) -> tuple[Node, str] | None:
        match node:
            case Operation(Operation(_, "/", _) as first, "", body) if (
                spelling_of(first)[:-1] == "dd"
            ):
                return body, spelling_of(first)[-1]
            case Operation(left, sign, right, shown) if found := rest(left):
                return Operation(found[0], sign, right, shown), found[1]
        return None

    found = rest(cell.node) if cell.node else None
    return found and (cell.holding(found[0]), found[1])


def _name(cell: Cell) -> str | None:
    """The y of `y =` or the f of `f(x) =`. None for any other equation."""
    match cell.node:
        case Relation(
            (
                tree.Variable(name)
                | Operation(tree.Variable(name), "", tree.Bracketed(tree.Variable())),
                body,
            )
        ):
            return None if name in tree.unknowns(body) else name
    return None if "=" in cell.line else ""


def _wanted(cell: Cell, name: str, letter: str) -> tuple[int, Fraction | None]:
    """How often dy/dx, f''(x) or f'(2) differentiates, and at what. Never, if it is none such."""
    spellings = ("", f"d{name}d{letter}", f"d2{name}d{letter}2")
    if (spelling := spelling_in(cell)) in spellings:
        return spellings.index(spelling), None
    order = sum(_PRIMES.get(it, 0) for it in cell.words)
    first, *rest = [it for it in cell.items if it.word not in _PRIMES] or cell.items
    if first.word != name.lower() or order > 2 or len(rest) > 1:
        return 0, None
    if not rest or rest[0].node == tree.Bracketed(tree.Variable(letter)):
        return order, None
    sizes = sizes_of([cell.of(rest)])
    return (order, sizes[0]) if sizes else (0, None)


def _place(cell: Cell, letter: str) -> Fraction | None:
    """`x = 2`, `(2, 5)` or `2`."""
    if points := points_in(cell):
        return points[0][0] if len(points) == 1 else None
    if isinstance(cell.node, Relation) and cell.node.sides[0] != tree.Variable(letter):
        return None
    return next(iter(sizes_of([last_side(cell)])), None)
