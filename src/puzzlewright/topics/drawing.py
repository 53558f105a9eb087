"""A level's forms -> questions, each with its task's answer, no two of which have one value."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice
from math import prod
from typing import Any, NamedTuple

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.quantities import Quantity, quantity_in
from puzzlewright.core.chance import Chance
from puzzlewright.tasks.marking import task_of
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.topics.model import Answers, Form, Request
from puzzlewright.topics.wording import MANNER, NOTATION, worded


class Item(NamedTuple):
    question: str
    key: Cell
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


def draw_items(forms: Sequence[Form], ask: Request, count: int, chance: Chance) -> list[Item]:
    """Fewer than `count` only when every question has been tried, so as many for every code."""
    taken: set[Hashable] = set()
    streams = [_new_items(form, ask, taken, chance.fork(at)) for at, form in enumerate(forms)]
    paired = list(zip(forms, streams, strict=True))
    turns = [stream for form, stream in paired for _ in range(form.turns)]
    reserves = [stream for form, stream in paired if not form.turns]
    return list(islice(chain(_in_rounds(turns, chance), _in_rounds(reserves, chance)), count))


def _in_rounds(streams: Sequence[Iterator[Item]], chance: Chance) -> Iterator[Item]:
    while streams:
        waiting, streams = chance.shuffled(streams), []
        for stream in waiting:
            if item := next(stream, None):
                streams.append(stream)
                yield item


def _new_items(form: Form, ask: Request, taken: set[Hashable], chance: Chance) -> Iterator[Item]:
    """An axis may hold tuples, of values that go together."""
    for index in _shuffled_range(prod(map(len, form.axes)), chance):
        chosen: list[Any] = []
        for axis in form.axes:
            index, place = divmod(index, len(axis))
            chosen += it if isinstance(it := axis[place], tuple) else [it]
        wording, *values = chosen
        if form.when(*values):
            question = wording(*values) if callable(wording) else worded(wording, values, ask.words)
            item = _answered(question, form.answers or ask.answers)
            number, worth = item.number, worth_of(item.key.typed)
            # A bare 30 would answer a question whose key is 30%.
            marks = {
                worth,
                *([(number.numeral.value, ())] if number and number.after == "%" else []),
            }
            if not marks & taken and item.is_allowed:
                taken |= marks
                yield item


def worth_of(answer: str) -> Hashable:
    """Equal for 0.5 and 50%, or 1 m and 100 cm. A task writes an expression in only one way."""
    if not (amount := amount_given(cell_of(answer, NOTATION))):
        return answer
    unit = amount.unit
    return (Fraction(amount.size) * unit.factor, unit.dimension) if unit else (amount.size, ())


def _answered(question: str, answers: Answers) -> Item:
    task = task_of(question, NOTATION)
    answer = task and task.answer(cell_of(answers.like, NOTATION), MANNER)
    if not answer:
        raise ValueError(f"No task answers {question!r}")
    return Item(question, cell_of(answer, NOTATION), answers)


def _shuffled_range(size: int, chance: Chance) -> Iterator[int]:
    """A shuffle that costs only as much as is taken from it."""
    moved: dict[int, int] = {}
    for last in range(size - 1, -1, -1):
        place = chance.below(last + 1)
        yield moved.get(place, place)
        moved[place] = moved.get(last, last)
