"""Direct and inverse proportion."""

from fractions import Fraction

from puzzlewright.topics.model import PRICE, Form, Forms, Request

_THINGS = ("pens", "books", "tickets", "cakes")


def _needs_two_steps(first: int, second: int, *_: object) -> bool:
    return bool(first % second and second % first)


def _moves(first: int, second: int, _: int) -> bool:
    return first != second


def easy(ask: Request) -> Forms:
    up, down = (
        ask.say("cost", *it, "{d}")
        for it in (("{a}", "{a*c:$}", "{a*b}"), ("{a*b}", "{a*b*c:$}", "{a}"))
    )
    numbers = range(2, 6), range(2, 5), range(2, 7), _THINGS
    yield Form(up, *numbers, turns=2, answers=PRICE)
    yield Form(down, *numbers, answers=PRICE)


def medium(ask: Request) -> Forms:
    cost, counts = ask.say("cost", "{a}", "{a*c:$}", "{b}", "{d}"), (range(2, 9), range(3, 13))
    prices = [Fraction(it, 100) for it in (40, 60, 80, 120, 150, 250, 300, 400, 700)]
    yield Form(cost, *counts, prices, _THINGS, turns=2, when=_needs_two_steps, answers=PRICE)
    work = ask.say("work", "{a}", "{b*c}", "{b}")
    yield Form(work, range(2, 9), range(2, 9), range(1, 4), when=_moves)


def hard(ask: Request) -> Forms:
    xs = range(2, 9), range(2, 11)
    direct = ask.say("direct", "x", "{a*c/2}", "{a}", "{b}")
    yield Form(direct, *xs, range(3, 15), when=lambda a, b, c: a != b and a * c % 2 == 0)
    square = ask.say("direct", "x^2", "{c*a^2}", "{a}", "{b}")
    yield Form(square, range(2, 6), range(2, 7), range(2, 6), when=_moves)
    inverse = ask.say("inverse", "x", "{b*c}", "{a}", "{b}")
    yield Form(inverse, *xs, range(1, 5), when=_moves)
    square = ask.say("inverse", "x^2", "{c*b^2}", "{a}", "{b}")
    yield Form(square, range(2, 6), range(2, 7), range(2, 5), when=_moves)
