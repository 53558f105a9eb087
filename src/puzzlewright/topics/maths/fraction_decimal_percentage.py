"""One number as a fraction, a decimal and a percentage."""

from collections.abc import Sequence
from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, FRACTION, Form, Forms, Request, proper


def _every_way(ask: Request, fractions: Sequence[Fraction], others: Sequence[Fraction]) -> Forms:
    """`others` go only between decimals and percentages."""
    fraction, decimal, percentage = "{a:/}", "{a}", ask.say("per-cent", "{100*a}")
    yield Form(ask.say("decimal", fraction), fractions, answers=DECIMAL)
    yield Form(ask.say("percentage", fraction), fractions, answers=DECIMAL)
    yield Form(ask.say("fraction", decimal), fractions, answers=FRACTION)
    yield Form(ask.say("fraction", percentage), fractions, answers=FRACTION)
    yield Form(ask.say("percentage", decimal), others, answers=DECIMAL)
    yield Form(ask.say("decimal", percentage), others, answers=DECIMAL)


def easy(ask: Request) -> Forms:
    yield from _every_way(ask, proper(2, 4, 5, 10), proper(100)[4:])


def medium(ask: Request) -> Forms:
    yield from _every_way(
        ask,
        proper(5, 20, 25, 50),
        [Fraction(it, 100) for it in (*range(1, 10), *range(10, 100, 10))],
    )


def hard(ask: Request) -> Forms:
    mixed = [whole + it for whole in (1, 2) for it in proper(4, 5)]
    others = [Fraction(it, 1000) for it in (*range(5, 200, 10), *range(1050, 2500, 150))]
    yield from _every_way(ask, proper(8) + proper(40)[:3] + mixed, others)
