"""Changing the subject of a formula."""

from math import gcd

from puzzlewright.topics.model import ANY, Form, Forms, Request, either_sign

ANSWERS = ANY._replace(like="x = y/2")
_SMALL, _EITHER = range(2, 10), either_sign(1, 9)


def _for_x(ask: Request, *formulas: str) -> tuple[str, ...]:
    """Always x, so that the letters of an answer do not show which question it is for."""
    return tuple(ask.say("subject", "x", it) for it in formulas)


def _is_lowest(a: int, b: int) -> bool:
    return gcd(a, b) == 1


def easy(ask: Request) -> Forms:
    yield Form(_for_x(ask, "y = x {a:+}"), either_sign(2, 12), turns=2)
    yield Form(_for_x(ask, "y = {a}x"), _SMALL)
    yield Form(_for_x(ask, "y = x/{a}"), _SMALL)


def medium(ask: Request) -> Forms:
    yield Form(_for_x(ask, "y = {a}x {b:+}"), _SMALL, _EITHER, turns=2, when=_is_lowest)
    yield Form(_for_x(ask, "y = x/{a} {b:+}"), range(2, 6), _EITHER)
    yield Form(_for_x(ask, "y = (x {b:+})/{a}"), range(2, 6), _EITHER)
    yield Form(_for_x(ask, "y = ax + b", "y = ax − b", "y = (x + a)/b", "y = (x − a)/b"))


def hard(ask: Request) -> Forms:
    sizes = range(2, 6), either_sign(1, 5)
    yield Form(_for_x(ask, "y = {b} − {a}x"), range(2, 6), range(1, 10), when=_is_lowest)
    yield Form(_for_x(ask, "y = {a}/(x {b:+})"), *sizes)
    yield Form(_for_x(ask, "y = √(x {a:+})"), _EITHER)
    yield Form(_for_x(ask, "xy = {a}x + {b}"), range(2, 6), range(1, 10))
    twice = _for_x(ask, "y = (x {a:+})/(x {b:+})")
    yield Form(twice, range(1, 6), either_sign(1, 5), when=lambda a, b: a != b)
