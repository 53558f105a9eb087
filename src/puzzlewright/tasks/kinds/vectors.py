"""Column vectors and small matrices to combine, or to find the length or determinant of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import bracketed_in
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.tree import MINUS, Grid, Node, Operation
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.algebra import (
    Evaluated,
    equations_in,
    judge_numbers,
    last_side,
    length_of,
    point_text,
    points_in,
    spelling_of,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, WRONG, Slip, Task, Verdict

_Matrix = tuple[tuple[Fraction, ...], ...]
_Named = Mapping[str, _Matrix]
_MOST_ROWS = 4
_MOST_BITS = 200
_RULES = ("top-entry-only", "sign-lost", "wrong-way-round", "product-as-sum", "entries-paired")


@dataclass(frozen=True)
class Matrix(Task):
    node: Node
    named: _Named
    value: _Matrix

    def answer(self, key: Cell, manner: Manner) -> str:
        return _text(self.value, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        given = last_side(given)
        entries = [size for row in self.value for size in row]
        if isinstance(given.node, Grid):
            rows = given.node.rows
            if [len(it) for it in rows] != [len(it) for it in self.value]:
                return WRONG
            return judge_numbers(entries, [given.holding(it) for row in rows for it in row])
        if given.node and (found := _worked(given.node, {})):
            return RIGHT if found == self.value else WRONG
        return judge_numbers(entries, bracketed_in(given)) if len(self.value[0]) == 1 else None

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        found = [(rule, _worked(self.node, self.named, rule)) for rule in _RULES]
        *rest, last = self.value
        found += [
            ("values-swapped", self.value[::-1]),
            ("sign-lost", (*rest, tuple(-it for it in last))),
        ]
        found.append(("sign-lost", (tuple(-it for it in self.value[0]), *self.value[1:])))
        return (Slip(rule, _text(it, key, manner)) for rule, it in found if it)


def _text(matrix: _Matrix, key: Cell, manner: Manner) -> str:
    if "(" in key.words and len(matrix[0]) == 1:
        return point_text(tuple(it for (it,) in matrix), key, manner)
    is_square = any(isinstance(it, Grid) and it.open == "[" for it in key.nodes)
    name = "bmatrix" if is_square else "pmatrix"
    rows = r" \\ ".join(" & ".join(map(manner.number, row)) for row in matrix)
    return rf"$\begin{{{name}}} {rows} \end{{{name}}}$"


def _worked(node: Node, named: _Named, slip: str = "") -> _Matrix | None:
    match node:
        case Grid(rows, "(" | "[" | "") if max(len(rows), len(rows[0])) <= _MOST_ROWS:
            found = tuple(
                tuple(size for it in row if (size := value_of(it)) is not None) for row in rows
            )
            is_small = all(
                (it.numerator * it.denominator).bit_length() < _MOST_BITS
                for row in found
                for it in row
            )
            return found if is_small and all(len(it) == len(rows[0]) for it in found) else None
        case tree.Variable() | tree.Accent():
            return named.get(spelling_of(node))
        case tree.Bracketed(body):
            return _worked(body, named, slip)
        case tree.Signed("−", body):
            return _worked(Operation(tree.number_node(-1), "×", body), named, slip)
        case Operation(left, "" | "×", right) if (size := value_of(left)) is not None:
            matrix = _worked(right, named, slip)
            return matrix and _scaled(matrix, size, slip)
        case Operation(left, sign, right, shown) if shown != "·":
            first, second = _worked(left, named, slip), _worked(right, named, slip)
            return first and second and _combined(first, sign, second, slip)
    return None


def _scaled(matrix: _Matrix, size: Fraction, slip: str) -> _Matrix:
    if slip == "product-as-sum":
        return tuple(tuple(it + size for it in row) for row in matrix)
    scaled = tuple(tuple(it * size for it in row) for row in matrix)
    return scaled[:1] + matrix[1:] if slip == "top-entry-only" else scaled


def _combined(first: _Matrix, sign: str, second: _Matrix, slip: str) -> _Matrix | None:
    if slip == "wrong-way-round":
        first, second = second, first
    is_alike = (len(first), len(first[0])) == (len(second), len(second[0]))
    pairs = (
        [list(zip(*rows, strict=True)) for rows in zip(first, second, strict=True)]
        if is_alike
        else []
    )
    if sign in ("+", MINUS):
        way = 1 if sign == "+" else -1
        return (
            tuple(
                tuple(
                    one + way * (abs(other) if slip == "sign-lost" else other) for one, other in row
                )
                for row in pairs
            )
            or None
        )
    if sign not in ("", "×") or len(first[0]) != len(second):
        return None
    if slip == "entries-paired":
        return tuple(tuple(one * other for one, other in row) for row in pairs) or None
    columns = list(zip(*second, strict=True))
    return tuple(
        tuple(
            sum((a * b for a, b in zip(row, column, strict=True)), Fraction(0))
            for column in columns
        )
        for row in first
    )


def recognise(asked: Asked) -> Task | None:
    named = {}
    for equation in equations_in(asked.slots["given"]) if "given" in asked.slots else ():
        if matrix := _worked(equation.sides[1], {}):
            named[spelling_of(equation.sides[0])] = matrix
    if "more" in asked.slots or ("given" in asked.slots and not named):
        return None
    cell, phrase = asked.slots["wanted"], asked.phrase
    if phrase == "length" and len(points := points_in(cell)) == 1:
        return length_of(points[0], asked.form)
    node = (last_side(cell) if phrase in ("length", "determinant") else cell).node
    if isinstance(node, tree.Call) and node.name == "abs" and phrase != "length":
        node, phrase = node.body, "length"
    if not node or not (value := _worked(node, named)):
        return None
    if phrase == "length":
        return length_of([it for (it,) in value], asked.form) if len(value[0]) == 1 else None
    if phrase == "determinant":
        return _determinant(value)
    # Alone, a column leaves nothing to do, unless it is a binomial coefficient.
    return None if isinstance(tree.unbracketed(node), Grid) else Matrix(node, named, value)


def _determinant(matrix: _Matrix) -> Evaluated | None:
    match matrix:
        case (a, b), (c, d):
            wrong = [
                ("sign-lost", a * d + b * c),
                ("wrong-way-round", b * c - a * d),
                ("entries-paired", a * b - c * d),
            ]
            return Evaluated(value=a * d - b * c, missteps=wrong)
    return None
