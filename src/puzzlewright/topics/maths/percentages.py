"""Percentages: of amounts, as changes, in reverse, and written in other ways."""

from puzzlewright.topics.model import DECIMAL, Form, Forms, Request, proper

_FIVES = (5, 15, 20, 30, 35, 40, 45, 60, 65, 70, 75, 80, 90)
_CHANGES, _AMOUNTS = (5, 10, 15, 20, 25, 30, 40, 60, 75), range(40, 320, 20)


def _is_whole(percent: int, amount: int) -> bool:
    return percent * amount % 100 == 0


def easy(ask: Request) -> Forms:
    yield Form(ask.say("of"), [50], range(8, 122, 2), turns=2)
    yield Form(ask.say("of"), [25], (*range(8, 84, 4), 100, 120, 160, 200), turns=2)
    yield Form(ask.say("of"), [10], range(20, 500, 10), turns=2)
    yield Form(ask.say("of"), [1], range(200, 1000, 100))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("of"), _FIVES, (*range(20, 200, 10), 200, 240, 300, 400), turns=4)
    yield Form(ask.say("as-percentage", "{a:/}"), proper(4, 5, 10, 20, 25, 50))
    yield Form(ask.say("as-percentage", "{a/100}"), range(2, 100), answers=DECIMAL)


def hard(ask: Request) -> Forms:
    awkward = (3, 4, 6, 8, 12, 16, 18, 24, 32)
    yield Form(ask.say("of"), awkward, (30, 40, 60, 70, 80, 150, 250), answers=DECIMAL)
    yield Form(ask.say("increase"), _AMOUNTS, _CHANGES)
    yield Form(ask.say("decrease"), _AMOUNTS, _CHANGES)
    totals = (20, 25, 30, 40, 60, 80, 120)
    yield Form(ask.say("out-of", "{a*b/100}", "{b}"), _FIVES, totals, when=_is_whole)
    yield Form(ask.say("of", "{a}", "__ = {a*b/100}"), _CHANGES, _AMOUNTS, when=_is_whole)
    changes = ask.say("rise", "{a}", "{a+a*b/100}"), ask.say("fall", "{a}", "{a-a*b/100}")
    yield Form(changes, (20, 40, 50, 60, 80, 120), _CHANGES, when=_is_whole)
