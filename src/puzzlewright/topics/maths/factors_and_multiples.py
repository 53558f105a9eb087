"""Factors and multiples."""

from math import gcd, lcm

from puzzlewright.topics.model import Form, Forms, Request

_FEW_FACTORS = (4, 6, 8, 9, 10, 14, 15, 16, 21, 22, 25, 27, 33, 35)
_SIX_FACTORS = (12, 18, 20, 28, 32, 44, 45, 50)


def _are_coprime(common: int, first: int, second: int) -> bool:
    return first < second and gcd(first, second) == 1


def _are_awkward(*numbers: int) -> bool:
    """In rising order, with a factor in common, and none a multiple of all the rest."""
    is_rising = list(numbers) == sorted(set(numbers))
    return is_rising and numbers[-1] < lcm(*numbers) <= 180 and gcd(*numbers[:2]) > 1


def easy(ask: Request) -> Forms:
    yield Form(ask.say("factors"), _FEW_FACTORS, turns=2)
    for name in ("after", "before"):
        yield Form(ask.say(name), range(3, 10), range(20, 61, 5), when=lambda a, b: b % a)
    yield Form(ask.say("count"), _FEW_FACTORS + _SIX_FACTORS[:3])


def medium(ask: Request) -> Forms:
    numbers = range(2, 11), range(2, 6), range(3, 7)
    yield Form(ask.say("hcf", "{a*b}", "{a*c}"), *numbers, turns=2, when=_are_coprime)
    yield Form(
        ask.say("lcm"), range(2, 11), range(3, 13), turns=2, when=lambda a, b: a < b and b % a
    )
    yield Form(ask.say("factors"), _SIX_FACTORS)


def hard(ask: Request) -> Forms:
    numbers = (6, 8, 9, 12, 14, 15, 16, 18, 21, 24), range(2, 8), range(3, 9)
    yield Form(ask.say("hcf", "{a*b}", "{a*c}"), *numbers, turns=2, when=_are_coprime)
    larger = (12, 14, 15, 16, 18, 20, 21, 24, 25, 28, 30, 35, 36, 40, 45)
    yield Form(ask.say("lcm"), larger, larger, turns=2, when=_are_awkward)
    three = ask.say("lcm", "{a}, {b}", "{c}")
    yield Form(three, range(3, 9), range(4, 11), (9, 10, 12, 14, 15), when=_are_awkward)
    three = ask.say("hcf", "{a*b}, {a*c}", "{a*d}")
    yield Form(three, range(3, 13), ((2, 3, 5), (2, 4, 7), (3, 6, 8), (4, 6, 9), (2, 5, 6)))
