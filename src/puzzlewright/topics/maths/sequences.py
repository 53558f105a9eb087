"""Sequences: the next term, a missing or distant one, and the nth."""

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

_FORMULA = SIGNED._replace(like="2n + 1")
_STEPS = ("{a}", "{a+b}", "{a+2*b}", "{a+3*b}")


def easy(ask: Request) -> Forms:
    following = ask.say("next", ask.listed(*_STEPS))
    yield Form(following, range(1, 21), (2, 3, 4, 5, 6, 10), turns=2)
    yield Form(following, range(25, 61), (-2, -3, -4, -5, -10))
    shown = (*_STEPS, "{a+4*b}")
    gapped = (ask.listed(*shown[:at], "__", *shown[at + 1 :]) for at in (1, 2, 3))
    yield Form(tuple(ask.say("missing", it) for it in gapped), range(1, 21), range(2, 10))


def medium(ask: Request) -> Forms:
    terms, numbers = ask.listed(*_STEPS), (range(1, 13), range(2, 10))
    yield Form(ask.say("nth", terms), *numbers, turns=2, answers=_FORMULA)
    yield Form(ask.say("term", terms, "{c}"), *numbers, (10, 20, 50, 100))


def hard(ask: Request) -> Forms:
    falling = ask.say("nth", ask.listed(*_STEPS))
    yield Form(falling, range(5, 31), range(-7, -1), answers=_FORMULA)
    quadratic = ask.listed(*(f"{{{n * n}*a+{n}*b+c}}" for n in range(1, 6)))
    numbers = (1, 2, 3), range(4), either_sign(1, 5)
    yield Form(ask.say("nth", quadratic), *numbers, turns=2, answers=_FORMULA)
    geometric = ask.say("next", ask.listed("{a}", "{a*b}", "{a*b^2}", "{a*b^3}"))
    yield Form(geometric, range(2, 8), (2, 3, -2), answers=SIGNED)
