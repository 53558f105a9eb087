"""A number to write as one power: `Write 2^3 × 2^4 as a single power`, `32 as a power of 2`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, index_of
from puzzlewright.maths.tree import Node, Operation
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.algebra import judge_expression, last_side, readings_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.kinds import rewriting
from puzzlewright.tasks.misreadings import misreadings
from puzzlewright.tasks.task import UNFINISHED, Slip, Task, Verdict


@dataclass(frozen=True)
class OnePower(Task):
    node: Node
    base: Fraction
    index: int
    names_its_base: bool

    def answer(self, key: Cell, manner: Manner) -> str:
        return f"{self.base}{manner.raised(self.index)}"

    def judge(self, given: Cell) -> Verdict | None:
        readings = readings_of(last_side(given))
        verdict = judge_expression([self.node], readings)
        if not verdict or not verdict.is_right:
            return None if readings and value_of(readings[0]) == self.index else verdict
        match readings[0]:
            case Operation(base, "^", _) if not self.names_its_base or value_of(base) == self.base:
                return verdict
        return verdict if self.index == 1 else UNFINISHED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, misread in misreadings(self.node):
            value = value_of(misread) if rule.startswith("indices") else None
            if value and (index := index_of(value, self.base)):
                yield Slip(rule, f"{self.base}{manner.raised(index)}")
        match self.node:
            case Operation(Operation(_, "^", _), "×", Operation(_, "^", _)):
                yield Slip("bases-multiplied", f"{self.base**2}{manner.raised(self.index)}")
        if self.index < 0:
            yield Slip("sign-lost", f"{self.base}{manner.raised(-self.index)}")


def recognise(asked: Asked) -> Task | None:
    if not (node := asked.node("expression")):
        return None
    if isinstance(node, tree.Number) and "base" not in asked.slots:
        return None  # 360 in index form is a product of primes.
    if tree.unknowns(node):
        is_alike = "base" not in asked.slots or tree.unknowns(node) == {asked.letter("base")}
        return rewriting.recognise(asked._replace(phrase="simplify")) if is_alike else None
    raised = (it.left for it in tree.walk(node) if isinstance(it, Operation) and it.sign == "^")
    bases = [*map(value_of, raised), *(it.numeral.value for it in tree.numbers_in(node)[:1])]
    base = asked.number("base") if "base" in asked.slots else min(filter(None, bases), default=None)
    if not base or not (value := value_of(node)) or (index := index_of(value, base)) is None:
        return None
    return OnePower(node, base, index, "base" in asked.slots)
