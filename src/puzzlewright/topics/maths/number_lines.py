"""The number that an arrow points to."""

from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, FRACTION, SIGNED, Form, Forms, Request, proper

_TENTH = Fraction(1, 10)
_TEN_STEPS = "[numberline {10*a*b} to {10*a*(b+1)} at {a*(10*b+c)} step {a}]"
"""In steps of a, from the b-th multiple of ten of them, with the arrow c steps along."""
_ALONG = range(1, 10)


def easy(ask: Request) -> Forms:
    yield Form(_TEN_STEPS, [1], (0, 1), _ALONG)


def medium(ask: Request) -> Forms:
    yield Form(_TEN_STEPS, [1], range(2, 10), _ALONG)
    yield Form(_TEN_STEPS, (2, 5), (0, 1), _ALONG)
    yield Form(_TEN_STEPS, [10], range(5), _ALONG)
    yield Form(_TEN_STEPS, (20, 50, 100), [0], _ALONG)


def hard(ask: Request) -> Forms:
    yield Form(_TEN_STEPS, [_TENTH], range(10), _ALONG, answers=DECIMAL)
    yield Form(_TEN_STEPS, [_TENTH**2], range(30), _ALONG, answers=DECIMAL)
    yield Form(_TEN_STEPS, (1, 2, 5), (-2, -1), _ALONG, answers=SIGNED)
    fractions = [whole + it for whole in (0, 1) for it in proper(3, 4, 6, 8)]
    yield Form(ask.say("fraction", "[numberline 0 to 2 at {a:/}]"), fractions, answers=FRACTION)
