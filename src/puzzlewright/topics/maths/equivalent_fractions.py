"""Equivalent fractions."""

from puzzlewright.topics.model import FRACTION, Form, Forms, Request, proper

_UP = ("{a}/{b} = __/{b*c}", "{a}/{b} = {a*c}/__")
_DOWN = ("{a*c}/{b*c} = __/{b}", "{a*c}/{b*c} = {a}/__")
_IMPROPER = FRACTION._replace(like="3/2")


def _lowest(*bottoms: int) -> list[tuple[int, int]]:
    return [it.as_integer_ratio() for it in proper(*bottoms)]


def easy(ask: Request) -> Forms:
    yield Form(_UP[0], _lowest(2, 3, 4, 5), range(2, 6), turns=2)
    yield Form(_UP[1], _lowest(2, 3, 4, 5), range(2, 6), turns=2)
    yield Form(ask.say("simplify", "{a*c}/{b*c}"), _lowest(2, 3, 4, 5), (2, 3), answers=FRACTION)


def medium(ask: Request) -> Forms:
    lowest = _lowest(3, 4, 5, 6, 7, 8, 10)
    yield Form(_UP, lowest, range(3, 9), turns=2)
    yield Form(_DOWN, lowest, range(2, 9))
    yield Form(ask.say("simplify", "{a*c}/{b*c}"), lowest, range(2, 8), turns=2, answers=FRACTION)


def hard(ask: Request) -> Forms:
    across = ("{a*c}/{b*c} = __/{b*d}", "{a*c}/{b*c} = {a*d}/__")
    factors = _lowest(3, 4, 5, 7), range(2, 7), range(2, 8)
    yield Form(across, *factors, turns=2, when=lambda a, b, c, d: c % d and d % c)
    simplify = ask.say("simplify", "{a*c}/{b*c}")
    yield Form(simplify, _lowest(5, 7, 8, 9, 12), (6, 8, 9, 12, 14, 15), turns=2, answers=FRACTION)
    parts = _lowest(3, 4, 5, 6, 8), range(1, 6)
    yield Form(ask.say("mixed", "{b*c+a}/{b}"), *parts, answers=FRACTION)
    yield Form(ask.say("improper", "{c+a/b:/}"), *parts, answers=_IMPROPER)
