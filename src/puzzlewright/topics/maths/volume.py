"""The volume and surface area of cuboids, and the volume of prisms and round solids."""

from puzzlewright.topics.model import DECIMAL, Form, Forms, Request

_CUBOID, _CYLINDER = "[cuboid {a} {b} {c} cm]", "[cylinder {a} {b} cm]"


def easy(ask: Request) -> Forms:
    yield Form(ask.say("volume", _CUBOID), (3, 4, 5, 6, 7, 8, 10), range(2, 5), range(2, 6))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("volume", _CUBOID), range(6, 13), range(4, 8), range(3, 8), turns=2)
    yield Form(ask.say("surface", _CUBOID), range(4, 9), range(2, 5), range(2, 6))
    yield Form(ask.say("prism"), range(8, 31, 2), range(4, 13))
    yield Form(ask.say("edge", "{a^3}"), (2, 3, 4, 5, 6, 10))


def hard(ask: Request) -> Forms:
    rounded = ask.say("rounded", _CYLINDER)
    yield Form(rounded, range(3, 8), range(5, 13), answers=DECIMAL)
    yield Form(ask.say("exact", _CYLINDER), range(3, 7), range(4, 11))
    yield Form(ask.say("cone"), range(2, 10), range(4, 16), when=lambda a, b: a * b % 3 == 0)
    yield Form(ask.say("sphere"), range(2, 10), answers=DECIMAL)
