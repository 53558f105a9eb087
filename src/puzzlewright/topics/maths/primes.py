"""Prime numbers, and products of them."""

from itertools import combinations

from puzzlewright.topics.model import WHOLE, Form, Forms, Request

_PRODUCT = WHOLE._replace(like="2^2 × 3")


def _is_prime(number: int) -> bool:
    return all(number % it for it in range(2, number))


def _among_lookalikes(ask: Request, least: int, most: int, turns: int) -> Form:
    """A prime, with odd numbers near it that are not. Past 50, none ends in a telltale 5."""
    odd = [it for it in range(least, most, 2) if it < 50 or it % 5]
    others = [it for it in odd if not _is_prime(it)]
    options = [
        (prime, *three)
        for prime in filter(_is_prime, odd)
        for three in combinations(sorted(others, key=lambda it: abs(it - prime))[:4], 3)
    ]
    return Form(ask.in_any_order("which", "{a}", "{b}", "{c}", "{d}"), options, turns=turns)


def easy(ask: Request) -> Forms:
    yield _among_lookalikes(ask, 3, 50, turns=2)
    yield Form(ask.say("next"), range(2, 47))
    yield Form(ask.say("before"), range(6, 51))
    yield Form(ask.say("product"), (6, 10, 14, 15, 21, 22, 26, 33, 35), answers=_PRODUCT)


def medium(ask: Request) -> Forms:
    yield _among_lookalikes(ask, 41, 100, turns=1)
    yield Form(ask.say("next"), range(30, 97))
    smooth = [it for it in range(12, 101) if 2**6 * 3**4 * 5**2 * 7**2 % it == 0]
    yield Form(ask.say("product"), smooth, turns=2, answers=_PRODUCT)
    yield Form(ask.say("largest", "{a*b}"), (4, 6), (5, 7, 11, 13, 17))


def hard(ask: Request) -> Forms:
    yield _among_lookalikes(ask, 101, 200, turns=1)
    smooth = [it for it in range(120, 1001) if 2**4 * 3**3 * 5**2 * 7 * 11 % it == 0]
    yield Form(ask.say("product"), smooth, turns=3, answers=_PRODUCT)
    yield Form(ask.say("next"), range(100, 190, 5))
    yield Form(ask.say("largest", "{a*b}"), (6, 10, 12, 14, 15), (11, 13, 17, 19, 23))
