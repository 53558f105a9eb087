"""A level's forms -> rows whose answers all differ in value, each with its wrong answers."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, tee
from math import prod
from typing import Any

from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.rows import Row
from puzzlewright.topics.model import Form, Item


def draw_items(forms: Sequence[Form], count: int, chance: Chance) -> list[Item]:
    """Fewer than `count` only when every question has been tried, so as many for every code."""
    taken: set[Hashable] = set()
    streams = [_new_items(form, taken, chance.fork(place)) for place, form in enumerate(forms)]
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


def _new_items(form: Form, taken: set[Hashable], chance: Chance) -> Iterator[Item]:
    for index in _shuffled_range(prod(map(len, form.axes)), chance):
        numbers = []
        for axis in form.axes:
            index, place = divmod(index, len(axis))
            numbers.append(axis[place])
        item = form.make(*numbers)
        if item and item.style.fits(item.value):
            worth = item.style.worth(item.value)
            if worth not in taken:
                taken.add(worth)
                yield item


def _shuffled_range(size: int, chance: Chance) -> Iterator[int]:
    """A shuffle that costs only as much as is taken from it."""
    moved: dict[int, int] = {}
    for last in range(size - 1, -1, -1):
        place = chance.below(last + 1)
        yield moved.get(place, place)
        moved[place] = moved.get(last, last)


def rows_of(items: Sequence[Item], chance: Chance) -> tuple[Row, ...]:
    answers = {item.style.worth(item.value) for item in items}
    return tuple(
        Row(row, item.question, item.style.write(item.value), _wrong(item, answers, chance))
        for row, item in enumerate(items, 1)
    )


def _wrong(item: Item, answers: set[Hashable], chance: Chance) -> tuple[str, ...]:
    """The answer's place in order of size is drawn first, so that its place gives nothing away."""
    style = item.style
    offered = chain(item.slips, style.near(item.value, item.step))
    usable = tee(it for it in offered if style.fits(it) and style.worth(it) not in answers)
    chosen: list[Any] = []
    below = (value for value in usable[0] if value < item.value and value not in chosen)
    above = (value for value in usable[1] if value > item.value and value not in chosen)
    lower = chance.between(0, MOST_WRONG)
    for side in chance.shuffled([below] * lower + [above] * (MOST_WRONG - lower)):
        chosen += islice(chain(side, below, above), 1)
    return tuple(map(style.write, chosen))
