"""Counting what is drawn: dots in ten frames, tallies, base-ten blocks and arrays."""

from puzzlewright.topics.model import Form, Forms, Request


def easy(ask: Request) -> Forms:
    yield Form(ask.say("how-many", "[dots {a}]"), range(1, 11), turns=2)
    yield Form(ask.say("how-many", "[dots {a}]"), range(11, 21))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("how-many", "[dots {a}]"), range(11, 41))
    yield Form(ask.say("how-many", "[tally {a}]"), range(6, 31))
    yield Form(ask.say("number", "[blocks {a}]"), range(11, 60))


def hard(ask: Request) -> Forms:
    yield Form(ask.say("number", "[blocks {a}]"), range(41, 100))
    yield Form(ask.say("number", "[blocks {a}]"), range(101, 260))
    yield Form(ask.say("how-many", "[array {a}x{b}]"), range(2, 7), (2, 3, 5, 10))
    yield Form(ask.say("how-many", "[tally {a}]"), range(21, 60))
