"""Differentiating sums of powers of x."""

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

ANSWERS = SIGNED
_SMALL, _EITHER = range(1, 6), either_sign(1, 9)
_CUBIC = "{a}x^3 {b:+}x^2 {c:+}x"


def easy(ask: Request) -> Forms:
    yield Form(ask.say("first", "x^{a}"), range(2, 10))
    yield Form(ask.say("first", "{a}x^{b}"), range(2, 10), range(2, 6), turns=3)
    yield Form(ask.say("first", "{a}x^{b}"), range(-6, -1), range(2, 6))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("first", "{a}x^2 {b:+}x {c:+}"), _SMALL, _EITHER, _EITHER)
    yield Form(ask.say("first", _CUBIC), _SMALL, either_sign(1, 6), _EITHER)
    yield Form(ask.say("first", "{a}x^{d} {b:+}x^2 {c:+}"), _SMALL, _EITHER, _EITHER, (3, 4, 5))
    yield Form(ask.say("gradient", "y = {a}x^2 {b:+}x", "x = {c}"), (1, 2, 3), _EITHER, _SMALL)


def hard(ask: Request) -> Forms:
    yield Form(ask.say("first", "{a}/x^{b}"), range(1, 7), (2, 3, 4))
    yield Form(ask.say("first", "{a}x^2 + {b}/x"), _SMALL, range(1, 10))
    yield Form(ask.say("first", "({a}x {b:+})(x {c:+})"), (2, 3), _SMALL, either_sign(1, 5))
    yield Form(ask.say("first", "{2*a}√x"), range(2, 7))
    yield Form(ask.say("second", _CUBIC), _SMALL, either_sign(1, 6), _EITHER)
    gradient = ask.say("gradient", "y = x^3 {a:+}x^2 {b:+}", "x = {c}")
    yield Form(gradient, either_sign(1, 4), _EITHER, either_sign(1, 3))
