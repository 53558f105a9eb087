"""The gradient, intercept and equation of a straight line, from its graph or from its points."""

from fractions import Fraction

from puzzlewright.topics.model import SIGNED, Answers, Form, Forms, Request, either_sign

ANSWERS = SIGNED
_FRACTION = Answers(lambda value: value % 1 != 0, like="1/2")
_LINE, _GRAPH = "y = {a}x {b:+}", "[graph y = {a}x {b:+}]"


def easy(ask: Request) -> Forms:
    yield Form(ask.say("gradient", _GRAPH), range(1, 5), either_sign(1, 3))
    yield Form(ask.say("intercept", _GRAPH), (1, 2), either_sign(1, 4))
    yield Form(ask.say("gradient-of", _LINE), range(2, 13), either_sign(1, 9))
    yield Form(ask.say("intercept-of", _LINE), range(2, 8), either_sign(1, 12))


def medium(ask: Request) -> Forms:
    yield Form(ask.say("equation", _GRAPH), either_sign(1, 3), either_sign(1, 4), turns=2)
    through = ask.say("gradient-through", *_two_points(ask))
    yield Form(through, either_sign(1, 6), range(-4, 6), range(1, 4), (2, 3, 4))
    yield Form(ask.say("from-gradient"), either_sign(2, 5), either_sign(1, 7))


def hard(ask: Request) -> Forms:
    slopes, heights = either_sign(2, 4), either_sign(1, 6)
    shallow = [Fraction(top, bottom) for top in (1, -1) for bottom in (2, 3)]
    yield Form(ask.say("equation", "[graph y = {a:/} x {b:+}]"), shallow, either_sign(1, 3))
    yield Form(ask.say("through", *_two_points(ask)), slopes, heights, range(1, 4), (2, 3))
    parallel = ask.say("parallel", "y = {a}x {d:+}", _two_points(ask)[0])
    yield Form(parallel, slopes, heights, range(1, 4), heights, when=lambda a, b, c, d: b != d)
    perpendicular = ask.say("perpendicular", _LINE)
    yield Form(perpendicular, either_sign(2, 6), heights, answers=_FRACTION)
    yield Form(ask.say("gradient-of", "{b}y {-a*b:+}x = {b*c}"), slopes, (2, 3), range(1, 7))


def _two_points(ask: Request) -> tuple[str, str]:
    """On y = ax + b, where x is c and c + d."""
    return f"({ask.listed('{c}', '{a*c+b}')})", f"({ask.listed('{c+d}', '{a*(c+d)+b}')})"
