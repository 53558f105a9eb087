"""The mean, median, mode and range of a list."""

from collections.abc import Sequence
from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, SIGNED, Answers, Form, Forms, Request

_LISTS = 120
_TENTHS = Answers(lambda value: DECIMAL.include(value) and value * 10 % 1 == 0)


def _lists(
    ask: Request, values: Sequence[int | Fraction], lengths: Sequence[int], repeats: int = 0
) -> list[list[int | Fraction]]:
    """Shuffled lists of different values, but for one that comes again `repeats` times."""
    chance = ask.chance.fork("lists", len(values), *lengths, repeats)
    values = [it for it in values if not ask.up_to or -ask.up_to <= it <= ask.up_to]
    picked = (chance.shuffled(values)[: it - repeats] for it in lengths for _ in range(_LISTS))
    return [chance.shuffled(it + it[:1] * repeats) for it in picked if len(it) > 2]


def easy(ask: Request) -> Forms:
    yield Form(ask.say("mean"), _lists(ask, range(1, 16), (3, 4)))
    yield Form(ask.say("median"), _lists(ask, range(1, 21), (5,)))
    yield Form(ask.say("mode"), _lists(ask, range(1, 21), (5, 6), repeats=1))
    yield Form(ask.say("range"), _lists(ask, range(1, 21), (4, 5)))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("mean"), _lists(ask, range(2, 26), (5, 6)), turns=2)
    yield Form(ask.say("median"), _lists(ask, range(2, 31), (4, 6)), turns=2, answers=_TENTHS)
    yield Form(ask.say("mode"), _lists(ask, range(11, 31), (7,), repeats=2))
    yield Form(ask.say("range"), _lists(ask, range(8, 61), (6,)))


def hard(ask: Request) -> Forms:
    signed, tenths = range(-9, 10), [Fraction(it, 10) for it in range(11, 70) if it % 10]
    below_zero = [it for it in _lists(ask, signed, (5,)) if min(it) < 0]
    yield Form(ask.say("mean"), below_zero, answers=SIGNED)
    yield Form(ask.say("range"), below_zero)
    yield Form((ask.say("mean"), ask.say("median")), _lists(ask, tenths, (4,)), answers=_TENTHS)
    missing = _lists(ask, range(2, 19), (3, 4)), range(6, 13)
    yield Form(ask.say("missing"), *missing, turns=2, when=lambda a, b: b * len(a) + b > sum(a))
