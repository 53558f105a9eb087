"""Fractions. Answers are in lowest terms, and mixed numbers when they are more than 1."""

from fractions import Fraction
from math import gcd, lcm

from puzzlewright.topics.model import FRACTION, WHOLE, Form, Forms, Request, proper

ANSWERS = FRACTION
_SIMPLE, _COMMON = proper(2, 3, 4, 5), proper(2, 3, 4, 5, 6, 8, 10, 12)
_MIXED = [whole + part for whole in (1, 2, 3) for part in _SIMPLE]
_NOT_UNITS = [part for part in proper(3, 4, 5, 6, 7, 8, 10) if part.numerator > 1]
_TOPS_AND_BOTTOMS = [part.as_integer_ratio() for part in _NOT_UNITS]
_SUMS = ("{a:/} + {b:/}", "{a:/} − {b:/}")


def _needs_no_cancelling(first: int, sign: str, second: int, bottom: int) -> bool:
    top = first + second if sign == "+" else first - second
    return max(first, second, top) < bottom and gcd(top, bottom) == 1


def _related(first: Fraction, second: Fraction) -> bool:
    least, most = sorted((first.denominator, second.denominator))
    return least < most and most % least == 0


def _unrelated(first: Fraction, second: Fraction) -> bool:
    bottoms = first.denominator, second.denominator
    return max(bottoms) < lcm(*bottoms) <= 30


def easy(ask: Request) -> Forms:
    yield Form(ask.say("of", "1/{a}", "{a*b}"), (2, 3, 4, 5, 10), range(2, 13), answers=WHOLE)
    for tops, sign in ((range(1, 8), "+"), (range(2, 12), "−")):
        numbers = tops, sign, range(1, 6), range(4, 13)
        yield Form("{a}/{d} {b} {c}/{d}", *numbers, when=_needs_no_cancelling)


def medium(ask: Request) -> Forms:
    yield Form(ask.say("of", "{a}/{b}", "{b*c}"), _TOPS_AND_BOTTOMS, range(3, 13), answers=WHOLE)
    yield Form("{a}/{b} = __/{b*c}", _TOPS_AND_BOTTOMS, range(2, 7), answers=WHOLE)
    lowest = [part.as_integer_ratio() for part in proper(*range(3, 11))]
    yield Form(ask.say("simplify", "{a*c}/{b*c}"), lowest, range(2, 7))
    yield from (Form(wording, _COMMON, _COMMON, when=_related) for wording in _SUMS)
    yield Form("{a:/} × {b}", proper(3, 4, 5, 7, 8), range(2, 7))


def hard(ask: Request) -> Forms:
    yield Form(_SUMS, _COMMON, _COMMON, when=_unrelated)
    yield Form(_SUMS, _MIXED, _SIMPLE + _MIXED[:9], turns=2, when=_unrelated)
    firsts = _NOT_UNITS + _MIXED[:9]
    yield Form("{a:/} × {b:/}", firsts, _NOT_UNITS, when=lambda a, b: (a * b).denominator <= 30)
    yield Form("{a:/} ÷ {b:/}", firsts, _SIMPLE, when=lambda a, b: (a / b).denominator <= 20)
    wording = ask.say("of", "{a}/{b}", "__ = {a*c}")
    yield Form(wording, _TOPS_AND_BOTTOMS, range(3, 13), answers=WHOLE)
