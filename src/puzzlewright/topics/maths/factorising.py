"""Factorising into one bracket or two."""

from math import gcd
from operator import lt

from puzzlewright.topics.model import Form, Forms, Request, either_sign

_EITHER = either_sign(1, 7)
_MONIC = "x^2 {a+b:+}x {a*b:+}"


def _is_lowest(a: int, b: int, c: int) -> bool:
    return gcd(b, c) == 1


def easy(ask: Request) -> Forms:
    yield Form(ask.say("factorise", "{a}x {a*b:+}"), range(2, 10), either_sign(2, 7))
    both = ask.say("factorise", "{a*b}x {a*c:+}")
    yield Form(both, range(2, 7), range(2, 6), _EITHER, when=_is_lowest)


def medium(ask: Request) -> Forms:
    yield Form(ask.say("factorise", "x^2 {a:+}x"), either_sign(2, 12))
    both = ask.say("factorise", "{a*b}x^2 {a*c:+}x")
    yield Form(both, range(2, 7), range(1, 5), _EITHER, turns=2, when=_is_lowest)
    yield Form(ask.say("factorise", _MONIC), range(1, 7), range(2, 9), turns=2, when=lt)


def hard(ask: Request) -> Forms:
    monic = ask.say("factorise", _MONIC)
    yield Form(monic, range(-9, 0), _EITHER, turns=2, when=lambda a, b: a < b != -a)
    squares = ask.say("factorise", "{a^2}x^2 − {b^2}")
    yield Form(squares, range(1, 5), range(1, 11), when=lambda a, b: gcd(a, b) == 1)
    yield Form(
        ask.say("factorise", "{a}x^2 {a*c+b:+}x {b*c:+}"),
        (2, 3, 5),
        either_sign(1, 5),
        either_sign(1, 4),
        turns=2,
        when=lambda a, b, c: gcd(a, b) == 1,
    )
