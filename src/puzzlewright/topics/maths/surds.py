"""Surds."""

from operator import ne

from puzzlewright.topics.model import ANY, Form, Forms, Request

ANSWERS = ANY._replace(like="√2")
_FREE, _SMALL = (2, 3, 5, 6, 7), range(2, 6)
_PRIMES = (2, 3, 5, 7)


def easy(ask: Request) -> Forms:
    simplify = ask.say("simplify", "√{a^2*b}")
    yield Form(simplify, (2, 3, 4, 5, 6, 10), _FREE, turns=3, when=lambda a, b: a * a * b <= 200)
    like = ask.say("simplify", "{a}√{d} {b} {c}√{d}")
    yield Form(like, range(4, 10), "+−", (2, 3), _FREE)
    yield Form(ask.say("simplify", "√{a} × √{b}"), _PRIMES, (3, 5, 7, 11))


def medium(ask: Request) -> Forms:
    unlike = ask.say("simplify", "√{a^2*d} {b} √{c^2*d}")
    yield Form(unlike, _SMALL, "+−", range(1, 5), (2, 3, 5), turns=2, when=lambda a, b, c, d: a > c)
    yield Form(
        ask.say("simplify", "√{a*b} × √{a*c}"),
        (2, 3, 5),
        (1, 2, 3),
        _PRIMES,
        when=lambda a, b, c: a != b and a != c and b != c,
    )
    yield Form(ask.say("simplify", "{a}√{b} × {c}√{d}"), _SMALL, (2, 3), _SMALL, (2, 3, 5))
    yield Form(ask.say("rationalise", "{a*b}/√{b}"), _SMALL, _FREE)
    yield Form(ask.say("rationalise", "{a}/√{b}"), range(1, 6), _PRIMES, when=lambda a, b: a % b)


def hard(ask: Request) -> Forms:
    brackets = ask.say("expand", "({a} + √{d})({b} {c} √{d})")
    yield Form(brackets, range(1, 6), range(1, 7), "+−", _PRIMES, turns=2)
    yield Form(ask.say("expand", "({a} {b} √{c})^2"), range(1, 6), "+−", _FREE)
    yield Form(ask.say("expand", "(√{a} + √{b})^2"), _PRIMES, _PRIMES, when=ne)
    conjugate = ask.say("rationalise", "{d*(a^2-c)}/({a} {b} √{c})")
    yield Form(
        conjugate,
        range(2, 5),
        "+−",
        _PRIMES,
        range(1, 4),
        turns=2,
        when=lambda a, b, c, d: 0 < d * (a * a - c) <= 14,
    )
