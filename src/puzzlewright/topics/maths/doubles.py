"""Doubles and halves."""

from puzzlewright.topics.model import DECIMAL, Form, Forms, Request, in_parts


def easy(ask: Request) -> Forms:
    yield Form(ask.say("double"), range(1, 11), turns=3)
    yield Form(ask.say("half", "{2*a}"), range(1, 11), turns=2)
    yield Form("{a} + {a}", range(2, 11))
    yield Form(ask.say("double"), range(11, 16), turns=0)


def medium(ask: Request) -> Forms:
    yield Form(ask.say("double"), range(12, 50), turns=3)
    yield Form(ask.say("half", "{2*a}"), range(11, 50), turns=3)
    yield Form(ask.say("half", "__ = {a}"), range(12, 50))


def hard(ask: Request) -> Forms:
    yield Form(ask.say("double"), range(115, 500, 5), turns=2)
    yield Form(ask.say("half", "{2*a}"), range(55, 500, 5), turns=2)
    yield Form(ask.say("double"), in_parts(range(15, 100), 10), answers=DECIMAL)
    yield Form(ask.say("half"), range(11, 100, 2), answers=DECIMAL)
