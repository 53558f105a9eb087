"""Probability: a bag of balls, dice and coins."""

from fractions import Fraction

from puzzlewright.topics.model import Answers, Form, Forms, Request

ANSWERS = Answers(lambda value: 0 < value < 1, like="1/2")
_DECIMAL = ANSWERS._replace(like="0.5")


def easy(ask: Request) -> Forms:
    yield Form(ask.say("two-colours"), range(2, 10), range(2, 10), ("red", "blue"), turns=2)
    yield Form(ask.say("die"), ("even", "odd", "six"))
    yield Form(tuple(ask.say("die", ask.say(it)) for it in ("over", "under")), range(2, 6))


def medium(ask: Request) -> Forms:
    counts, events = [range(2, 8)] * 3, ("green", "not-red", "not-blue", "red-or-green")
    yield Form(ask.say("three-colours"), *counts, events, turns=2)
    tests = (ask.say(it, "{b}") for it in ("over", "under", "multiple"))
    yield Form(tuple(ask.say("large-die", "{a}", it) for it in tests), (8, 10, 12, 20), range(3, 7))
    hundredths = [Fraction(it, 100) for it in range(5, 96) if it != 50]
    yield Form(ask.say("opposite"), hundredths, answers=_DECIMAL)


def hard(ask: Request) -> Forms:
    yield Form(ask.say("total"), range(2, 13))
    yield Form((ask.say("total-over"), ask.say("total-under")), range(4, 11))
    coins = (ask.say("exactly"), ask.say("at-least"))
    yield Form(coins, (2, 3, 4), (1, 2, 3), when=lambda a, b: b < a)
