"""Levels' forms -> questions, each with its task's answer, no two of which clash."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice
from math import prod
from typing import Any, NamedTuple

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.compare import Index
from puzzlewright.cells.diagrams.finding import valued
from puzzlewright.cells.quantities import Quantity, quantity_in
from puzzlewright.core.chance import Chance
from puzzlewright.core.notation import Notation
from puzzlewright.maths.tree import numbers_in
from puzzlewright.tasks.accepting import Askers
from puzzlewright.tasks.marking import answer_to, as_answer, is_a_diagram, task_of
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.topics.model import Answers, Form, Request
from puzzlewright.topics.wording import numbers_shown, worded


class Item(NamedTuple):
    question: str
    answer: str
    key: Cell
    """The answer, with any diagram replaced by its value."""
    answers: Answers

    @property
    def number(self) -> Quantity | None:
        """None for an expression, even one like 3x^2 + x that holds a single number."""
        return quantity_in(self.key) if amount_given(self.key) else None

    @property
    def is_allowed(self) -> bool:
        """A recurring decimal is no quantity, but is a number all the same."""
        amount = self.number or amount_given(self.key)
        return not amount or not amount.numeral or self.answers.include(amount.numeral.value)


class Level(NamedTuple):
    forms: Sequence[Form]
    ask: Request


def draw_items(levels: Sequence[Level], count: int, chance: Chance) -> list[Item]:
    """The levels take turns. Fewer than `count` only when every question has been tried."""
    notation = levels[0].ask.audience.notation
    taken: Index[int] = Index(notation)
    drawn = _in_rounds([_of_level(level, taken) for level in levels], chance)
    items: list[Item] = []
    while more := list(islice(drawn, count - len(items))):
        items = _without_clashes(items + more, notation)
    return items


def _of_level(level: Level, taken: Index[int]) -> Iterator[Item]:
    chance = level.ask.chance.fork("questions")
    paired = [
        (form, _new(items_of(form, level.ask, chance.fork(at)), taken))
        for at, form in enumerate(level.forms)
    ]
    turns = [stream for form, stream in paired for _ in range(form.turns)]
    reserves = [stream for form, stream in paired if not form.turns]
    return chain(_in_rounds(turns, chance), _in_rounds(reserves, chance))


def _in_rounds(streams: Sequence[Iterator[Item]], chance: Chance) -> Iterator[Item]:
    while streams:
        waiting, streams = chance.shuffled(streams), []
        for stream in waiting:
            if item := next(stream, None):
                streams.append(stream)
                yield item


def _new(items: Iterator[Item], taken: Index[int]) -> Iterator[Item]:
    for item in items:
        if not taken.like(item.answer) and not taken.like(item.question):
            taken.add(item.answer, 0)
            taken.add(item.question, 0)
            yield item


def _without_clashes(items: Sequence[Item], notation: Notation) -> list[Item]:
    """Where one item's answer is right for another's question, the later of the two goes."""
    askers, places = Askers(items, notation), {it.question: at for at, it in enumerate(items)}
    pairs = {
        (max(at, other), min(at, other))
        for at, item in enumerate(items)
        for asker, _ in askers.accepting(item.answer)
        if (other := places[asker.question]) != at
    }
    gone = set()
    for later, earlier in sorted(pairs):
        if earlier not in gone:
            gone.add(later)
    return [item for at, item in enumerate(items) if at not in gone]


def items_of(form: Form, ask: Request, chance: Chance) -> Iterator[Item]:
    """All that the form can ask, shuffled. An axis may hold tuples, of values that go together."""
    for index in _shuffled_range(prod(map(len, form.axes)), chance):
        chosen: list[Any] = []
        for axis in form.axes:
            index, place = divmod(index, len(axis))
            chosen += it if isinstance(it := axis[place], tuple) else [it]
        wording, *values = chosen
        if not form.when(*values):
            continue
        wording = wording(*values) if callable(wording) else wording
        if ask.up_to and any(abs(it) > ask.up_to for it in numbers_shown(wording, values)):
            continue
        item = _answered(wording, values, form.answers or ask.answers, ask)
        if item.is_allowed and is_within(ask.up_to, item.key.notation, item.question, item.answer):
            yield item


def _answered(wording: str, values: Sequence[Any], answers: Answers, ask: Request) -> Item:
    question, like = (worded(it, values, ask.words, ask.audience) for it in (wording, answers.like))
    notation = ask.audience.notation
    if is_a_diagram(like, notation):
        answer = answer_to(question, notation, like)
    else:
        task = task_of(question, notation)
        manner = ask.audience.manner._replace(has_decimals="/" not in like)
        answer = task.answer(cell_of(like, notation), manner) if task else None
    if not answer:
        raise ValueError(f"No task answers {question!r}")
    return Item(question, answer, as_answer(answer, notation), answers)


def is_within(up_to: int | None, notation: Notation, *texts: str) -> bool:
    if not up_to:
        return True
    cells = [cell_of(valued(it, notation), notation) for it in texts]
    sizes: list[Fraction] = [it.numeral.value for it in map(quantity_in, cells) if it]
    sizes += (it.numeral.value for cell in cells for node in cell.nodes for it in numbers_in(node))
    return all(abs(size) <= up_to for size in sizes)


def _shuffled_range(size: int, chance: Chance) -> Iterator[int]:
    """A shuffle that costs only as much as is taken from it."""
    moved: dict[int, int] = {}
    for last in range(size - 1, -1, -1):
        place = chance.below(last + 1)
        yield moved.get(place, place)
        moved[place] = moved.get(last, last)
