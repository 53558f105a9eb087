"""Types of angle, and missing angles on lines, round points, in triangles and in polygons."""

from puzzlewright.topics.model import Form, Forms, Request

_POLYGONS = (5, 6, 8, 9, 10, 12, 15, 18, 20)


def easy(ask: Request) -> Forms:
    yield Form(ask.say("type", "[angle {a}]"), (30, 45, 60, 90, 120, 135, 150, 230, 300))
    line = ask.say("find", "[angles line {a} x]"), ask.say("find", "[angles line x {a}]")
    yield Form(line, range(25, 160, 5), when=lambda a: a != 90, turns=2)
    yield Form(ask.say("find", "[angles right {a} x]"), range(20, 75, 5))


def medium(ask: Request) -> Forms:
    triangle = ask.say("find", "[triangle {a}° {b}° x]")
    yield Form(triangle, range(35, 80), range(40, 95, 5), when=lambda a, b: a + b < 146, turns=2)
    yield Form(ask.say("find", "[angles line {a} x {b}]"), range(32, 75), range(35, 75, 5))
    yield Form(ask.say("find", "[angles point {a} {b} x]"), range(70, 150, 5), range(85, 160))
    yield Form(ask.say("find", "[angles opposite {a} x]"), range(35, 146), when=lambda a: a != 90)


def hard(ask: Request) -> Forms:
    pairs = ("alternate", "corresponding", "co-interior")
    parallel = ask.say("find", "[angles parallel {a} x {b}]")
    yield Form(parallel, (*range(48, 82), *range(99, 133)), pairs, turns=2)
    yield Form(ask.say("find", "[triangle {a}° x x]"), range(36, 112, 2), when=lambda a: a != 60)
    shared = ask.say("find", "[angles line {b}x {180-a*(b+1)} x]")
    yield Form(shared, range(24, 50), (2, 3, 4), when=lambda a, b: a * (b + 1) <= 150)
    yield Form((ask.say("interior"), ask.say("exterior")), _POLYGONS)
