"""Standard form."""

from collections.abc import Sequence
from fractions import Fraction

from puzzlewright.topics.model import ANY, Form, Forms, Request, either_sign, in_parts

ANSWERS = ANY._replace(like="2 × 10^3")
_DIGITS, _TENTHS = range(2, 10), in_parts(range(11, 100), 10)


def _both_ways(ask: Request, fronts: Sequence[Fraction | int], powers: Sequence[int]) -> Forms:
    yield Form(ask.say("standard", "{a*10^b}"), fronts, powers)
    yield Form(ask.say("ordinary", "{a} × 10^{b}"), fronts, powers, answers=ANY)


def easy(ask: Request) -> Forms:
    yield from _both_ways(ask, _DIGITS, range(2, 7))
    yield from _both_ways(ask, _TENTHS, range(2, 6))


def medium(ask: Request) -> Forms:
    yield from _both_ways(ask, in_parts(range(101, 1000, 7), 100), range(3, 7))
    yield from _both_ways(ask, _TENTHS, range(-5, 0))


def hard(ask: Request) -> Forms:
    powers = range(3, 9), either_sign(2, 6)
    product = ask.say("standard", "({a} × 10^{c}) × ({b} × 10^{d})")
    yield Form(product, _DIGITS, _DIGITS, *powers, when=lambda a, b, c, d: abs(c + d) > 1)
    quotient = ask.say("standard", "({a} × 10^{c}) ÷ ({b} × 10^{d})")
    yield Form(quotient, _DIGITS, (2, 4, 5), *powers, when=lambda a, b, c, d: a != b and c - d > 2)
    yield Form(
        ask.say("standard", "{a} × 10^{c+1} {d} {b} × 10^{c}"),
        _TENTHS[9:],
        _DIGITS,
        range(3, 7),
        "+−",
    )
    yield Form(
        ask.say("standard", "{a*b} × 10^{c}"),
        _TENTHS,
        (Fraction(1, 10), 10, 100),
        either_sign(4, 7),
    )
