"""Naming the fraction of a shape that is shaded."""

from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, FRACTION, WHOLE, Form, Forms, Request, proper

ANSWERS = FRACTION
_SHAPES = ("bar", "circle")


def easy(ask: Request) -> Forms:
    shaded = ask.say("shaded", "[fraction {a:/} {b}]")
    yield Form(shaded, proper(2, 3, 4), _SHAPES, turns=2)
    yield Form(shaded, proper(5, 6, 8), _SHAPES)


def medium(ask: Request) -> Forms:
    picture = "[fraction {a:/} {b}]"
    yield Form(ask.say("shaded", picture), proper(5, 6, 7, 8, 9, 10), _SHAPES, turns=2)
    yield Form(ask.say("shaded", picture), proper(8, 9, 10, 12), ["grid"])
    yield Form(ask.say("unshaded", picture), proper(3, 4, 5, 6, 8, 10), _SHAPES)


def hard(ask: Request) -> Forms:
    mixed = [whole + it for whole in (1, 2) for it in proper(2, 3, 4, 5, 6, 8)]
    yield Form(ask.say("mixed", "[fraction {a:/} {b}]"), mixed, _SHAPES)
    yield Form(
        ask.say("simplest", "[fraction {a}/{b} grid]"),
        range(2, 20),
        (8, 12, 15, 16, 18, 20),
        when=lambda a, b: a < b and Fraction(a, b).denominator < b,
    )
    yield Form(ask.say("decimal", "[fraction {a}/100]"), range(3, 100), answers=DECIMAL)
    yield Form(
        ask.say("percentage", "[fraction {a}/{b} grid]"),
        range(1, 25),
        (10, 20, 25),
        when=lambda a, b: a < b,
        answers=WHOLE._replace(like="1%"),
    )
