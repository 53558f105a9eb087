"""Ratio."""

from math import gcd

from puzzlewright.topics.model import DECIMAL, PRICE, Form, Forms, Request

_UNITS = (("cm", 100, "m"), ("g", 1000, "kg"), ("m", 1000, "km"))
_GAPS = ("{a} : {b} = {a*c} : __", "{a} : {b} = __ : {b*c}")


def _lowest(most: int) -> list[tuple[int, int]]:
    parts = range(1, most + 1)
    return [(a, b) for a in parts for b in parts if a != b and gcd(a, b) == 1]


def _is_lowest(*parts: int) -> bool:
    return gcd(*parts[:3]) == 1 and len(set(parts[:3])) == 3


def easy(ask: Request) -> Forms:
    yield Form(ask.say("simplify", "{a*c} : {b*c}"), _lowest(5), (2, 3, 4, 5, 10), turns=2)
    yield Form(tuple(ask.say("complete", it) for it in _GAPS), _lowest(5), range(2, 6))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("simplify", "{a*c} : {b*c}"), _lowest(9), range(3, 10))
    yield Form(tuple(ask.say("complete", it) for it in _GAPS), _lowest(9), range(3, 10))
    share = ask.say("share", "{(a+b)*c:$}", "{a} : {b}")
    yield Form(share, _lowest(7), range(3, 13), turns=2, answers=PRICE)


def hard(ask: Request) -> Forms:
    three = range(1, 6), range(1, 7), range(2, 8)
    yield Form(ask.say("simplify", "{a*d} : {b*d} : {c*d}"), *three, range(3, 9), when=_is_lowest)
    share = ask.say("share", "{(a+b+c)*d}", "{a} : {b} : {c}")
    yield Form(share, *three, (4, 5, 6, 8, 12, 15, 20), when=_is_lowest)
    units = ask.say("simplify", "{b*d/100} {a} : {e} {c}")
    yield Form(units, _UNITS, (20, 25, 40, 50, 60, 75, 80), range(1, 4))
    yield Form(ask.say("simplify", "{a*c/10} : {b*c/10}"), _lowest(7), (3, 4, 5, 15))
    unitary, like = ask.say("unitary", "{a} : {b}"), DECIMAL._replace(like="1 : 2.5")
    yield Form(unitary, (2, 4, 5, 10), range(3, 24), when=lambda a, b: b % a, answers=like)
