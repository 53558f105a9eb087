"""Number bonds."""

from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, GAPS, Answers, Form, Forms, Request

_ANY = (*GAPS, "{a} − {b}")
_FROM_ZERO = Answers(lambda value: value >= 0 and value % 1 == 0)


def easy(ask: Request) -> Forms:
    total = min(ask.up_to or 20, 20)
    yield Form(_ANY, [10], range(1, 10), answers=_FROM_ZERO)
    yield Form(_ANY, [total], range(1, total), turns=2, answers=_FROM_ZERO)
    yield Form(GAPS, [total], (0, total), turns=0, answers=_FROM_ZERO)


def medium(ask: Request) -> Forms:
    yield Form(_ANY, [100], range(4, 97), turns=3)
    yield Form(GAPS, [100], range(5, 100, 5))
    yield Form(GAPS, [50], range(4, 47))


def hard(ask: Request) -> Forms:
    yield Form(_ANY, [1000], range(105, 900, 5))
    yield Form(GAPS, [1000], range(112, 900, 7))
    yield Form(GAPS, [1], [Fraction(it, 100) for it in range(4, 97)], answers=DECIMAL)
    yield Form(GAPS, [10], [Fraction(it, 10) for it in range(4, 97)], answers=DECIMAL)
