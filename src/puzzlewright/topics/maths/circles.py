"""The radius, diameter, circumference and area of circles, and of parts of them."""

from puzzlewright.topics.model import DECIMAL, WHOLE, Form, Forms, Request

ANSWERS = DECIMAL
_RADIUS, _DIAMETER = "[circle {a} cm]", "[circle diameter {2*a} cm]"


def easy(ask: Request) -> Forms:
    yield Form(ask.say("diameter", _RADIUS), range(3, 26), answers=WHOLE)
    yield Form(ask.say("radius", _DIAMETER), range(3, 26), answers=WHOLE)
    yield Form(ask.say("circumference", "[circle diameter {a} cm]"), range(3, 21))


def medium(ask: Request) -> Forms:
    for asked in ("circumference", "area"):
        yield Form((ask.say(asked, _RADIUS), ask.say(asked, _DIAMETER)), range(3, 16))


def hard(ask: Request) -> Forms:
    yield Form((ask.say("exact-area", _RADIUS), ask.say("exact-area", _DIAMETER)), range(3, 13))
    yield Form(ask.say("semicircle"), range(4, 21, 2))
    turns = (30, 40, 45, 60, 120, 135, 150)
    yield Form(ask.say("sector"), range(4, 13), turns, when=lambda a, b: a * a * b % 360 == 0)
    yield Form(ask.say("arc"), range(4, 19), turns, when=lambda a, b: a * b % 180 == 0)
