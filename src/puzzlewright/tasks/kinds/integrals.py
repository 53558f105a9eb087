"""A sum of powers to integrate, between limits or not: `Integrate 6x^2`, `∫ 2x dx`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.shapes import sizes_of
from puzzlewright.maths import tree
from puzzlewright.maths.calculus import derivative, integral, wrong_integrals
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import with_letters
from puzzlewright.maths.powers import Powers, powers_of, tree_of
from puzzlewright.maths.signs import LOWERED
from puzzlewright.maths.tree import MINUS, Node, Operation, Variable, number_node
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import evaluate, value_of
from puzzlewright.maths.writing import powers_text
from puzzlewright.tasks.algebra import (
    Evaluated,
    last_side,
    named_like,
    readings_of,
    spelling_of,
    values_of,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, UNFINISHED, WRONG, Slip, Task, Verdict

_SIGN = "∫"
_CONSTANTS = frozenset("cCkK") | {"c_1", "C_1"}


@dataclass(frozen=True)
class Integral(Task):
    readings: list[Powers]
    """What is integrated, as it is typed and as it may have been meant."""
    letter: str
    needs_constant: bool

    @property
    def is_open(self) -> bool:
        """Any constant is as good as another."""
        return True

    def allows(self, given: Cell) -> bool:
        """No pupil ends with − c or + 2c."""
        node = last_side(given).node
        terms = (powers_of(node) if node else None) or {}
        return all(size == 1 for it, size in terms.items() if it and self.letter not in dict(it))

    def _text(self, terms: Powers, key: Cell, manner: Manner) -> str:
        model = last_side(key).node
        names = tree.unknowns(model) & _CONSTANTS if model else {"c"}
        ending = "".join(f"{manner.gap}+{manner.gap}{it}" for it in sorted(names - {self.letter}))
        return named_like(key, powers_text(terms, manner, model) + ending)

    def answer(self, key: Cell, manner: Manner) -> str:
        text = self._text(integral(self.readings[0], self.letter) or {}, key, manner)
        lacks_constant = self.needs_constant and text[-1] not in _CONSTANTS
        return text + f"{manner.gap}+{manner.gap}c" * lacks_constant

    def judge(self, given: Cell) -> Verdict | None:
        sums = [powers_of(it) for it in readings_of(last_side(given))]
        for terms in filter(None, sums):
            varying = {it: size for it, size in terms.items() if self.letter in dict(it)}
            if (
                all(len(it) == 1 for it in varying)
                and derivative(varying, self.letter) in self.readings
            ):
                has_constant = any(it for it in terms if it not in varying)
                return RIGHT if has_constant or not self.needs_constant else UNFINISHED
        names = {name for it in (sums[0] or {} if sums else {}) for name, _ in it}
        return (
            WRONG if sums and sums[0] is not None and names <= {self.letter, *_CONSTANTS} else None
        )

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        wrong = wrong_integrals(self.readings[0], self.letter)
        return (Slip(rule, self._text(terms, key, manner)) for rule, terms in wrong if terms)


def recognise(asked: Asked) -> Task | None:
    cell = asked.slots["function"]
    limits = [sizes_of([last_side(asked.slots[it])]) for it in ("from", "to") if it in asked.slots]
    if cell.words[0] == _SIGN and cell.typed[1:2] in ("_", "₋", *LOWERED):
        cell = cell_of(f"${cell.typed}$", cell.notation)  # Only a formula has limits on a sign.
    match cell.items[0].node:
        case Operation(tree.Subscript(tree.Word("∫"), low), "^", high):
            limits = [[size] if (size := value_of(it)) is not None else [] for it in (low, high)]
            cell = cell.of(cell.items[1:])
        case _ if cell.words[0] == _SIGN:
            cell = cell.of(cell.items[1:])
        case _ if asked.phrase == "maths":
            return None
    cell, letter = _without_differential(cell)
    if isinstance(cell.node, tree.Relation) and spelling_of(cell.node.sides[0])[:-1] not in (
        "",
        "f",
        "g",
    ):
        return None
    readings = readings_of(last_side(cell))
    letters = (
        tree.unknowns(readings[0]) | {*letter, *(asked.letter("letter") or "")}
        if readings
        else set()
    )
    if not readings or len(letters) > 1 or "e" in letters or not all(limits):
        return None
    letter = min(letters, default="x")
    sums = [powers_of(it) for it in readings]
    if not sums[0] or integral(sums[0], letter) is None:
        return None
    task = Integral(list(filter(None, sums)), letter, asked.phrase != "primitive")
    return _definite(task, limits[0][0], limits[1][0], asked) if limits else task


def _without_differential(cell: Cell) -> tuple[Cell, str]:
    """And the x of its dx, which may be a word, or the last two letters of a product."""
    for count in (1, 2):
        ending = "".join(spelling_of(it.node) if it.node else it.word for it in cell.items[-count:])
        if len(cell.items) > count and len(ending) == 2 and ending[0] == "d":
            return cell.of(cell.items[:-count]).trimmed, ending[1]

    def rest(node: Node) -> tuple[Node, str] | None:
        match node:
            case Operation(Operation(body, "", Variable("d")), "", Variable(letter)):
                return body, letter
            case tree.Signed(sign, body) if found := rest(body):
                return tree.Signed(sign, found[0]), found[1]
            case Operation(left, sign, right, shown) if found := rest(right):
                return Operation(left, sign, found[0], shown), found[1]
        return None

    found = rest(with_letters(cell.node)) if cell.node else None
    return (cell.holding(found[0]), found[1]) if found else (cell, "")


def _definite(task: Integral, low: Fraction, high: Fraction, asked: Asked) -> Evaluated | None:
    def at(terms: Powers | None, limit: Fraction) -> Node:
        return substituted(tree_of(terms or {}), {task.letter: number_node(limit)})

    def between(terms: Powers | None, sign: str = MINUS) -> Node:
        return Operation(at(terms, high), sign, at(terms, low))

    terms = task.readings[0]
    if low * high <= 0 and any(index < 0 for it in terms for _, index in it):
        return None
    right, *others = (integral(it, task.letter) for it in task.readings)
    wrong = [("lower-limit-lost", at(right, high)), ("sign-lost", between(right, "+"))]
    wrong += [
        ("step-short", between(terms)),
        ("wrong-way-round", tree.Signed(MINUS, between(right))),
    ]
    wrong += [(rule, between(it)) for rule, it in wrong_integrals(terms, task.letter)]
    if (value := evaluate(between(right), {})) is None:
        return None
    also = [between(it) for it in others if it]
    return Evaluated(value=value, form=asked.form, missteps=values_of(wrong), readings=also)
