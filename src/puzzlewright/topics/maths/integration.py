"""Integrating sums of powers of x."""

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

ANSWERS = SIGNED._replace(like="x^2/2 + c")
_SMALL, _EITHER = range(1, 5), either_sign(1, 7)
_LIMITS = [(low, high) for low in range(3) for high in range(1, 5) if low < high]


def easy(ask: Request) -> Forms:
    yield Form(ask.say("integrate", "x^{a}"), range(2, 9))
    yield Form(ask.say("integrate", "{a*(b+1)}x^{b}"), range(1, 6), range(2, 6), turns=3)
    yield Form(ask.say("integrate", "{2*a}x"), range(1, 8))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("integrate", "{2*a}x {b:+}"), _SMALL, _EITHER)
    quadratic = ask.say("integrate", "{3*a}x^2 {2*b:+}x {c:+}")
    yield Form(quadratic, _SMALL, either_sign(1, 5), _EITHER, turns=2)
    yield Form(ask.say("integrate", "{4*a}x^3 {3*b:+}x^2"), _SMALL, either_sign(1, 4))


def hard(ask: Request) -> Forms:
    for integrand in ("{2*c}x {d:+}", "{3*c}x^2 {d:+}"):
        definite = ask.say("between", integrand, "{a}", "{b}")
        yield Form(definite, _LIMITS, (1, 2), _EITHER, answers=SIGNED)
    yield Form(ask.say("integrate", "{a*(b-1)}/x^{b}"), range(1, 7), (2, 3, 4))
    yield Form(ask.say("integrate", "{6*a}x(x {b:+})"), (1, 2), either_sign(1, 4))
