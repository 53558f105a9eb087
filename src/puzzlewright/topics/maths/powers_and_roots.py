"""Powers and roots."""

from puzzlewright.topics.model import FRACTION, SIGNED, Form, Forms, Request

_INDICES = ((1, 2), (1, 3), (1, 4), (2, 3), (3, 2), (3, 4), (4, 3), (5, 2))


def _is_small(base: int, index: int) -> bool:
    return bool(base**index <= 250)


def easy(ask: Request) -> Forms:
    yield Form("{a}^2", range(2, 13), turns=2)
    yield Form("√{a^2}", range(2, 13), turns=2)
    yield Form("{a}^2 {b} {c}", range(3, 11), "+−", (1, 2, 3, 4, 5, 10))


def medium(ask: Request) -> Forms:
    bases = (2, 3, 4, 5, 6, 10)
    yield Form("{a}^{b}", bases, range(3, 7), turns=2, when=lambda a, b: a**b <= 1024 or a == 10)
    yield Form("{a}^2", range(11, 21))
    yield Form("√{a^2}", range(8, 21))
    yield Form(ask.say("cube-root", "{a^3}"), bases)
    yield Form("{a}^2 {b} {c}^2", range(3, 11), "+−", range(2, 8), when=lambda a, _, c: a != c)


def hard(ask: Request) -> Forms:
    yield Form("{a^c}^({b}/{c})", range(2, 16), _INDICES, when=lambda a, *it: a ** max(it) <= 225)
    yield Form("{a}^(−{b})", range(2, 11), range(1, 5), answers=FRACTION)
    yield Form("(−{a})^{b}", range(2, 13), range(2, 6), when=_is_small, answers=SIGNED)
    law, numbers = "{a}^{b} {c} {a}^{d} = {a}^n", ((2, 3, 5, 7), range(3, 13), "×÷", range(2, 8))
    yield Form(ask.say("find-n", law), *numbers, when=lambda _, b, c, d: c == "×" or b - d > 1)
    yield Form("{a}^3 {b} {c}^2", range(3, 7), "+−", range(4, 13), when=lambda a, _, c: a != c)
    yield Form("{a} × √{b^2}", range(3, 9), range(11, 16))
