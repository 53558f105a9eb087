"""Roman numerals, read and written."""

from collections.abc import Sequence

from puzzlewright.tasks.kinds.roman import roman
from puzzlewright.topics.model import Form, Forms, Request


def _both_ways(ask: Request, numbers: Sequence[int]) -> Forms:
    """No number goes both ways, or one question would give away another's answer."""
    mixed = ask.chance.fork("ways").shuffled(numbers)
    yield Form(ask.say("write"), mixed[::2])
    yield Form(lambda number: ask.say("read", roman(number)), mixed[1::2])


def easy(ask: Request) -> Forms:
    yield from _both_ways(ask, range(1, 21))


def medium(ask: Request) -> Forms:
    yield from _both_ways(ask, range(21, 101))


def hard(ask: Request) -> Forms:
    for numbers in (range(101, 1000), range(1900, 2031)):
        yield from _both_ways(ask, [it for it in numbers if len(roman(it)) <= 8])
