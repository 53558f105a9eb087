"""A formula to give another subject: `Make x the subject of y = 2x + 6`."""

from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import list_in, name_and_rest
from puzzlewright.maths.tree import Relation, Variable, unknowns
from puzzlewright.maths.undoing import after, method_for, missteps, with_other_root
from puzzlewright.tasks.algebra import Formula, equations_in, judge_expression, readings_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import Verdict


@dataclass(frozen=True)
class Rearranging(Formula):
    def judge(self, given: Cell) -> Verdict | None:
        """The subject may stand on either side, and a root may have ± before it."""
        given = next(iter(list_in(given)), given) if "±" in given.line else given
        if isinstance(given.node, Relation):
            left, *rest = given.node.sides
            if Variable(self.name) not in (left, rest[-1]) or set(given.node.signs) != {"="}:
                return None
            side = rest[-1] if left == Variable(self.name) else left
            given = given.of([given.items[0].side(side)])
        elif name_and_rest(given)[0] not in ("", self.name.casefold()):
            return None
        return judge_expression([self.node, *self.also], readings_of(name_and_rest(given)[1]))


def recognise(asked: Asked) -> Rearranging | None:
    letter, cell = asked.letter("subject"), asked.slots["formula"]
    equations = equations_in(cell)
    if not letter or len(equations) != 1 or not unknowns(equations[0]) > {letter}:
        return None
    if not (method := method_for(letter, *equations[0].sides)):
        return None
    node = after(*method)
    others = (
        equations_in(cell.holding(it.node)) for it in (cell.maths.others if cell.maths else ())
    )
    methods = (method_for(letter, *it[0].sides) for it in others if it)
    also = [with_other_root(node), *(after(*it) for it in methods if it)]
    return Rearranging(node, letter, list(missteps(*method)), also)
