"""The four operations with negative numbers."""

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

ANSWERS = SIGNED
_TO_9, _TO_15 = either_sign(2, 9), either_sign(2, 15)


def _has_negative(*numbers: int) -> bool:
    return min(numbers) < 0


def _off_zero(a: int, sign: str, b: int) -> bool:
    return a != (b if sign == "−" else -b)


def easy(ask: Request) -> Forms:
    yield Form("{a} − {b}", range(1, 13), range(3, 21), when=lambda a, b: a < b)
    yield Form("{a} {b} {c}", range(-15, 0), "+", range(2, 21), turns=2, when=_off_zero)
    yield Form("{a} − {b}", range(-12, 0), range(2, 13))


def medium(ask: Request) -> Forms:
    yield Form("{a} {b} {c}", _TO_15, "+", range(-15, -1), when=_off_zero)
    yield Form("{a} {b} {c}", _TO_15, "−", range(-15, -1), turns=2, when=_off_zero)
    yield Form("{a} × {b}", _TO_9, either_sign(3, 9), turns=2, when=_has_negative)
    yield Form("{a*b} ÷ {b}", either_sign(2, 12), _TO_9, when=_has_negative)


def hard(ask: Request) -> Forms:
    yield Form("{a} {b} {c}", range(-68, -20, 3), "+−", range(-59, -15, 4), when=_off_zero)
    gaps = ("{a} + __ = {a+b}", "{a} − __ = {a-b}")
    yield Form(gaps, either_sign(3, 15), either_sign(4, 15), when=_has_negative)
    yield Form("{a} × {b} × {c}", range(-5, -1), either_sign(2, 5), either_sign(2, 6))
    yield Form("{a} {b} {c} × {d}", _TO_9, "+−", range(2, 7), range(-9, -1), turns=2)
    yield Form("({a})^2 − {b}", range(-10, -2), either_sign(2, 12))
