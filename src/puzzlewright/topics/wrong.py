"""Drawn questions -> rows, each with a few of the wrong answers that a typed list would get."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import chain, islice

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.check.decoys import with_wrong_answers
from puzzlewright.check.model import Question
from puzzlewright.check.near_numbers import ROUND_RULES, WRONG_OPERATION, is_worked, zeros_in
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.rows import Row
from puzzlewright.maths.tree import unknowns
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.accepting import Askers
from puzzlewright.topics.drawing import Item, worth_of
from puzzlewright.topics.wording import NOTATION

_Sizes = dict[str, Fraction]
_FAR = ("times-ten", "divided-by-ten", WRONG_OPERATION)


def rows_of(items: Sequence[Item], chance: Chance) -> tuple[Row, ...]:
    rows = [Row(row, item.question, item.key.typed) for row, item in enumerate(items, 1)]
    answers, askers = {worth_of(row.answer) for row in rows}, Askers(rows, NOTATION)

    def is_wrong(text: str) -> bool:
        return worth_of(text) not in answers and not askers.accepting(text)

    questions, _ = with_wrong_answers(rows, "likely", NOTATION)
    return tuple(
        Row(it.row, it.question, it.answer, _chosen(it, item, is_wrong, chance))
        for it, item in zip(questions, items, strict=True)
    )


def _chosen(
    question: Question, item: Item, is_wrong: Callable[[str], bool], chance: Chance
) -> tuple[str, ...]:
    """The answer's place in order of size is drawn first, so that its place gives nothing away."""
    right, (near, far) = _size(question.answer, item), _offers(question, item)
    below = (it for it, size in near.items() if size < right and is_wrong(it))
    above = (it for it, size in near.items() if size > right and is_wrong(it))
    rest, lower = chain(below, above, filter(is_wrong, far)), chance.between(0, MOST_WRONG)
    sides = chance.shuffled([below] * lower + [above] * (MOST_WRONG - lower))
    return tuple(it for side in sides for it in islice(chain(side, rest), 1))


def _offers(question: Question, item: Item) -> tuple[_Sizes, _Sizes]:
    """With their sizes: those that could pass for the answer, and those for want of better."""
    near: _Sizes = {}
    far: _Sizes = {}
    is_round = any(it.rule in ROUND_RULES for it in question.slips)
    for it in (*question.wrong, *question.slips):
        size = _size(it.text, item)
        is_untidy = is_round and not is_worked(it.rule) and not zeros_in(size)
        text = it.text.removesuffix("s") if size == 1 else it.text
        if text not in near | far and (not item.number or item.answers.include(size)):
            (far if is_untidy or it.rule in _FAR else near)[text] = size
    return near, far


def _size(text: str, item: Item) -> Fraction:
    """Expressions go by their highest power first."""
    cell = cell_of(text, NOTATION)
    if item.number and (number := quantity_in(cell)):
        return number.numeral.value
    value = cell.node and evaluate(cell.node, dict.fromkeys(unknowns(cell.node), Fraction(1000)))
    return Fraction(value or 0)
