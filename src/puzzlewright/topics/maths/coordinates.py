"""Reading points from a grid, and finding midpoints and distances."""

from puzzlewright.topics.model import SIGNED, WHOLE, Form, Forms, Request

ANSWERS = SIGNED
_STEPS = ((3, 4), (4, -3), (6, 8), (8, -6), (5, 12), (12, 5), (9, 12), (15, 8))


def easy(ask: Request) -> Forms:
    yield Form(ask.say("read", "[point A {a},{b}]"), range(7), range(7), when=lambda a, b: a != b)


def medium(ask: Request) -> Forms:
    point = ask.say("read", "[point A {a},{b} from -5 to 5]")
    yield Form(point, range(-5, 6), range(-5, 6), when=lambda a, b: min(a, b) < 0 and a != b)


def hard(ask: Request) -> Forms:
    start, near = f"({ask.listed('{a}', '{b}')})", range(-6, 7)
    midpoint = ask.say("midpoint", start, f"({ask.listed('{a+2*c}', '{b+2*d}')})")
    yield Form(midpoint, near, near, range(1, 6), (-4, -3, -2, -1, 1, 2, 3, 4), turns=2)
    distance = ask.say("distance", start, f"({ask.listed('{a+c}', '{b+d}')})")
    yield Form(distance, near, near, _STEPS, answers=WHOLE)
