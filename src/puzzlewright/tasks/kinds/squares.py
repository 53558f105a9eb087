"""A quadratic's completed square or turning point: `Complete the square: x^2 + 6x + 5`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.polynomials import coefficients_of, collected
from puzzlewright.maths.tree import Node, Operation
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.writing import signed_sum
from puzzlewright.tasks.algebra import (
    Evaluated,
    Place,
    equations_in,
    judge_expression,
    last_side,
    named_like,
    readings_of,
    spelling_of,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import UNFINISHED, WRONG, Slip, Task, Verdict


@dataclass(frozen=True)
class Square(Task):
    """lead(x + shift)² + rest."""

    node: Node
    letter: str
    lead: Fraction
    shift: Fraction
    rest: Fraction
    shape: Node | None = None
    """The form that is asked for, as (x + a)² + b."""

    def _text(self, shift: Fraction, rest: Fraction, key: Cell, manner: Manner) -> str:
        inside = manner.terms(collected([((self.letter,), Fraction(1)), ((), shift)]))
        front = "" if abs(self.lead) == 1 else manner.number(abs(self.lead))
        square = (f"({front})" if "/" in front else front) + manner.power(f"({inside})", 2)
        return named_like(
            key, signed_sum([(self.lead, square), (rest, manner.number(abs(rest)))], manner)
        )

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(self.shift, self.rest, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        values = {spelling_of(it.sides[0]): it.sides[1] for it in equations_in(given)}
        if self.shape and set(values) == tree.unknowns(self.shape) - {self.letter}:
            return judge_expression([self.node], [substituted(self.shape, values)])
        readings = readings_of(last_side(given))
        if not readings or not tree.unknowns(readings[0]):
            return None
        verdict = judge_expression([self.node], readings)
        if verdict == WRONG and not self.shape and self.rest == -self.lead * self.shift**2:
            # In x² + 6x, it may be the missing 9 that is wanted.
            return judge_expression(
                [self.node, Operation(self.node, "+", tree.number_node(-self.rest))], readings
            )
        letters = sum(isinstance(it, tree.Variable) for it in tree.walk(readings[0]))
        return UNFINISHED if verdict and verdict.is_right and letters > 1 else verdict

    def wrong(self) -> Iterator[tuple[str, Fraction, Fraction]]:
        shift, rest = self.shift, self.rest
        constant = rest + self.lead * shift**2
        yield "square-not-subtracted", shift, constant
        yield "square-not-subtracted", shift, constant + self.lead * shift**2
        yield "sign-lost", -shift, rest
        yield "not-halved", 2 * shift, constant - 4 * self.lead * shift**2
        yield "first-term-only", shift, constant - shift**2
        yield "sign-lost", shift, -rest

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if len(equations_in(key)) < 2:
            yield from (
                Slip(rule, self._text(shift, rest, key, manner))
                for rule, shift, rest in self.wrong()
            )


def recognise(asked: Asked) -> Task | None:
    cell = asked.slots["quadratic"]
    readings = readings_of(last_side(cell))
    if not readings or len(tree.unknowns(node := readings[0])) != 1:
        return None
    (letter,) = tree.unknowns(node)
    if isinstance(cell.node, tree.Relation) and spelling_of(cell.node.sides[0]) not in (
        "y",
        *(it + letter for it in "fgh"),
    ):
        return None
    shape = last_side(asked.slots["shape"]).node if "shape" in asked.slots else None
    if "shape" in asked.slots and not _is_a_square(shape, letter):
        return None
    if not (sizes := coefficients_of(node, letter, 2)) or not sizes[2]:
        return None
    last, middle, lead = sizes
    shift = middle / (2 * lead)
    square = Square(node, letter, lead, shift, rest := last - lead * shift**2, shape)
    if asked.phrase == "complete":
        return square if shift else None
    if asked.phrase == "symmetry":
        return Axis(
            value=-shift,
            missteps=[("sign-lost", shift), ("not-halved", -2 * shift), ("values-swapped", rest)],
        )
    wrong = [
        ("sign-lost", (shift, rest)),
        ("values-swapped", (rest, -shift)),
        ("sign-lost", (shift, -rest)),
    ]
    return Place((-shift, rest), [*wrong, *((rule, (-x, y)) for rule, x, y in square.wrong())])


@dataclass(frozen=True, kw_only=True)
class Axis(Evaluated):
    def answer(self, key: Cell, manner: Manner) -> str | None:
        return super().answer(key, manner) if key.items else f"x = {super().answer(key, manner)}"


def _is_a_square(shape: Node | None, letter: str) -> bool:
    """Whether the form asked for is like (x + a)² + b."""
    parts = list(tree.walk(shape)) if shape else []
    bases = [it.left for it in parts if isinstance(it, Operation) and it.sign == "^"]
    return parts.count(tree.Variable(letter)) == 1 and any(
        isinstance(it, tree.Bracketed) for it in bases
    )
