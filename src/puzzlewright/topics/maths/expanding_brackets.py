"""Expanding brackets."""

from operator import ne

from puzzlewright.topics.model import Form, Forms, Request, either_sign

_SMALL, _EITHER = range(2, 6), either_sign(1, 7)


def _keeps_both_terms(a: int, b: int, c: int, d: int) -> bool:
    return a + c != 0 and a * b + c * d != 0


def easy(ask: Request) -> Forms:
    yield Form(ask.say("expand", "{a}(x {b:+})"), range(2, 10), range(1, 10), turns=2)
    yield Form(ask.say("expand", "{a}(x {b:+})"), range(2, 10), range(-9, 0))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("expand", "{a}({b}x {c:+})"), range(2, 9), _SMALL, _EITHER, turns=2)
    yield Form(ask.say("expand", "{a}({b}x {c:+})"), range(-6, -1), range(1, 5), _EITHER)
    yield Form(ask.say("expand", "x({a}x {b:+})"), range(1, 4), _EITHER)
    yield Form(ask.say("expand", "{a}x({b}x {c:+})"), _SMALL, range(1, 4), _EITHER)


def hard(ask: Request) -> Forms:
    yield Form(ask.say("expand", "(x {a:+})(x {b:+})"), _EITHER, _EITHER, turns=2, when=ne)
    yield Form(ask.say("expand", "({a}x {b:+})(x {c:+})"), (2, 3), _EITHER, _EITHER)
    yield Form(ask.say("expand", "({a}x {b:+})^2"), range(1, 4), _EITHER)
    numbers = range(3, 7), range(1, 6), either_sign(2, 3), either_sign(1, 5)
    yield Form(ask.say("simplify", "{a}(x {b:+}) {c:+}(x {d:+})"), *numbers, when=_keeps_both_terms)
