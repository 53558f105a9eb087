"""Drawn questions -> rows, each with a few of the wrong answers that a typed list would get."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import chain, islice

from msgspec.structs import replace

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.compare import Index
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.check.decoys import with_wrong_answers
from puzzlewright.check.lookalikes import form_of
from puzzlewright.check.model import Question
from puzzlewright.check.near_numbers import ROUND_RULES, WRONG_OPERATION, is_worked, zeros_in
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.maths.signs import PRICE_SIGNS
from puzzlewright.maths.tree import unknowns
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.accepting import Askers
from puzzlewright.tasks.marking import as_answer, task_of
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.topics.drawing import Item, is_within

_Sizes = dict[str, Fraction]
_FAR = ("times-ten", "divided-by-ten", WRONG_OPERATION)


def rows_of(
    items: Sequence[Item], notation: Notation, up_to: int | None, chance: Chance
) -> tuple[Row, ...]:
    rows = [Row(row, item.question, item.answer) for row, item in enumerate(items, 1)]
    answers: Index[int] = Index(notation)
    for row in rows:
        answers.add(row.answer, row.row)
    askers = Askers(rows, notation)

    def is_wrong(text: str) -> bool:
        is_small = is_within(up_to, notation, text)
        return is_small and not answers.like(text) and not askers.accepting(text)

    questions, _ = with_wrong_answers(rows, "likely", notation)
    return tuple(
        Row(it.row, it.question, it.answer, _chosen(it, item, is_wrong, chance))
        for it, item in zip(questions, items, strict=True)
    )


def bounded(question: Question, notation: Notation, up_to: int) -> Question:
    """Without the wrong answers that have a larger number than a pupil is to meet."""
    wrong, slips = (
        tuple(it for it in each if is_within(up_to, notation, it.text))
        for each in (question.wrong, question.slips)
    )
    return replace(question, wrong=wrong, slips=slips)


def _chosen(
    question: Question, item: Item, is_wrong: Callable[[str], bool], chance: Chance
) -> tuple[str, ...]:
    """The answer's place in order of size is drawn first, so that its place gives nothing away."""
    right, (near, far) = _size(question.answer, item), _offers(question, item)
    below = (it for it, size in near.items() if size < right and is_wrong(it))
    above = (it for it, size in near.items() if size > right and is_wrong(it))
    unsized = (it for it, size in near.items() if size == right)
    rest = chain(below, above, filter(is_wrong, chain(unsized, far)))
    lower = chance.between(0, MOST_WRONG)
    sides = chance.shuffled([below] * lower + [above] * (MOST_WRONG - lower))
    chosen = [it for side in sides for it in islice(chain(side, rest), 1)]
    if not item.number:  # A riddle takes the first, and an expression is judged by its look.
        chosen.sort(key=lambda it: form_of(it) != form_of(question.answer))
    return tuple(chosen)


def _offers(question: Question, item: Item) -> tuple[_Sizes, _Sizes]:
    """With their sizes: those that could pass for the answer, and those for want of better."""
    near: _Sizes = {}
    far: _Sizes = {}
    notation, is_number = item.key.notation, bool(item.number)
    task = task_of(item.question, notation)
    is_round = any(it.rule in ROUND_RULES for it in question.slips)
    # Ten times an answer is believable only where it lies among the list's answers.
    for it in (*question.wrong, *(it for it in question.slips if it.rule != "times-ten")):
        size = _size(it.text, item)
        is_untidy = is_round and not is_worked(it.rule) and not zeros_in(size)
        text = it.text.removesuffix("s") if is_number and size == 1 else it.text
        if text in near or text in far or (is_number and not item.answers.include(size)):
            continue
        cell = as_answer(text, notation)
        if (not task or task.allows(cell)) and not _is_a_broken_price(cell):
            (far if is_untidy or it.rule in _FAR else near)[text] = size
    return near, far


def _is_a_broken_price(cell: Cell) -> bool:
    """£69.9, which lies near £70."""
    amount = amount_given(cell)
    places = amount and amount.numeral and amount.numeral.style.places
    return bool(amount and amount.name in PRICE_SIGNS and places == 1)


def _size(text: str, item: Item) -> Fraction:
    """Expressions go by their highest power first. A name or a time has none, and gets 0."""
    cell = as_answer(text, item.key.notation)
    if item.number and (number := quantity_in(cell)):
        return number.numeral.value
    value = cell.node and evaluate(cell.node, dict.fromkeys(unknowns(cell.node), Fraction(1000)))
    return Fraction(value or 0)
