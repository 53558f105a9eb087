"""One part of a division: `the remainder when 17 is divided by 5`, `the quotient of 17 and 5`."""

from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.shapes import ratio_in, remainder_in
from puzzlewright.core.locales import entries, in_any_language, words_of
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.tree import Operation, number_node
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.kinds.sums import Sum
from puzzlewright.tasks.methods import fact_of
from puzzlewright.tasks.numbers import Worked
from puzzlewright.tasks.task import TOLERATED, UNFINISHED, WRONG, Task, Verdict
from puzzlewright.tasks.wholes import whole_in


@dataclass(frozen=True, kw_only=True)
class Division(Worked):
    both: tuple[int, int]

    def judge(self, given: Cell) -> Verdict | None:
        """The key may give both parts, or say `r 2`."""
        if both := remainder_in(given):
            return TOLERATED if both == self.both else WRONG
        if len(given.items) == 2 and given.words[0] in in_any_language("maths", "remainder"):
            given = given.of(given.items[1:])
        return super().judge(given)


@dataclass(frozen=True, kw_only=True)
class WithRemainder(Sum):
    model: Cell
    """How the answer is set out, if the key does not show it."""

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return super().answer(key if remainder_in(key) else self.model, manner)

    def judge(self, given: Cell) -> Verdict | None:
        verdict = super().judge(given)
        is_short = self.value % 1 and not remainder_in(given)
        return UNFINISHED if verdict and verdict.is_right and is_short else verdict


def recognise(asked: Asked) -> Task | None:
    number, divisor = _numbers(asked)
    if number is None or not divisor:
        return None
    whole, left = both = divmod(number, divisor)
    exact = Fraction(number, divisor)
    if asked.phrase == "both":
        notation = next(iter(asked.slots.values())).notation
        word = entries(words_of("maths", notation.language)["remainder"])[0]
        node = Operation(number_node(number), "÷", number_node(divisor))
        return WithRemainder(value=exact, node=node, model=cell_of(f"1 {word} 1", notation))
    if asked.phrase == "remainder":
        missteps = [("quotient-for-remainder", whole), ("remainder-counted-up", divisor - left)]
        missteps += [("remainder-as-decimal", int(exact % 1 * 10))]
        missteps += [("remainder-miscounted", it) for it in (left + 1, left - 1) if it >= 0]
        return Division(value=Fraction(left), both=both, missteps=missteps)
    missteps = [("quotient-for-remainder", left)] * bool(left)
    missteps += [("table-neighbour", it) for it in (whole + 1, whole - 1) if it > 0]
    if asked.phrase == "quotient":
        return Division(value=Fraction(whole), both=both, missteps=missteps, also=[exact])
    return Division(value=exact, both=both, missteps=missteps, also=[whole])


def _numbers(asked: Asked) -> tuple[int | None, int | None]:
    if "division" not in asked.slots:
        return whole_in(asked.slots["a"], least=0), whole_in(asked.slots["b"])
    cell = asked.slots["division"]
    if len(parts := ratio_in(cell)) == 2:
        return whole_in(parts[0], least=0), whole_in(parts[1])
    if cell.node and (fact := fact_of(cell.node)) and fact.sign == "÷":
        return whole_in(cell.holding(fact.node.left), 0), whole_in(cell.holding(fact.node.right))
    return None, None
