"""The third side of a right-angled triangle."""

from math import isqrt

from puzzlewright.topics.model import DECIMAL, WHOLE, Form, Forms, Request, in_parts

ANSWERS = DECIMAL
_TRIPLES = [
    (a, b, c)
    for b in range(4, 49)
    for a in range(b // 4, b)
    if (c := isqrt(a * a + b * b)) ** 2 == a * a + b * b and c <= 52
]
_LONGEST = "[triangle {a} cm {b} cm x]"


def _needs_rounding(square: int) -> bool:
    return square > 0 and isqrt(square) ** 2 != square


def easy(ask: Request) -> Forms:
    yield Form(ask.say("find", _LONGEST), _TRIPLES, answers=WHOLE)


def medium(ask: Request) -> Forms:
    shorter = ("[triangle x {b} cm {c} cm]", "[triangle {a} cm x {c} cm]")
    yield Form(tuple(ask.say("find", it) for it in shorter), _TRIPLES, answers=WHOLE)
    sides = range(3, 10), range(4, 13)
    yield Form(ask.say("rounded", _LONGEST), *sides, when=lambda a, b: _needs_rounding(a**2 + b**2))


def hard(ask: Request) -> Forms:
    yield Form(
        ask.say("rounded", "[triangle {a} cm x {b} cm]"),
        range(4, 15),
        range(7, 21),
        when=lambda a, b: a + 1 < b < 3 * a and _needs_rounding(b**2 - a**2),
        turns=2,
    )
    tenths = in_parts(range(35, 100), 10)
    yield Form(ask.say("rounded", "[triangle {a} m {b} m x]"), tenths, tenths)
    yield Form(
        ask.say("diagonal", "[rectangle {a} cm {b} cm]"),
        range(9, 19),
        range(4, 9),
        when=lambda a, b: _needs_rounding(a**2 + b**2),
    )
