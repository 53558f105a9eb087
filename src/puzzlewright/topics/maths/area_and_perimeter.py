"""The area and perimeter of figures with straight sides."""

from puzzlewright.topics.model import Form, Forms, Request

_RECTANGLE, _L = "[rectangle {a} cm {b} cm]", "[L-shape {a+c} {b+d} {a} {b} cm]"
_TRIANGLE = "[triangle base {a} cm height {b} cm]"


def _is_oblong(a: int, b: int) -> bool:
    return b < a <= 4 * b


def easy(ask: Request) -> Forms:
    for asked in ("area", "perimeter"):
        yield Form(ask.say(asked, _RECTANGLE), range(3, 11), range(2, 7), when=_is_oblong)


def medium(ask: Request) -> Forms:
    both = ask.say("area", _RECTANGLE), ask.say("perimeter", _RECTANGLE)
    yield Form(both, range(8, 16), range(4, 10), when=_is_oblong)
    yield Form(ask.say("area", _TRIANGLE), range(6, 15), range(4, 10), when=_is_oblong)
    for asked in ("area", "perimeter"):
        yield Form(ask.say(asked, _L), range(3, 6), range(2, 5), range(3, 7), range(2, 5))


def hard(ask: Request) -> Forms:
    yield Form(ask.say("area", _L), range(4, 9), range(4, 8), range(5, 10), range(4, 7))
    yield Form(ask.say("trapezium", "{a}", "{a+b}", "{c}"), range(3, 10), (2, 4, 6), range(3, 10))
    yield Form(ask.say("parallelogram"), range(6, 16), range(4, 10), when=_is_oblong)
    yield Form(ask.say("square", "{a*a}"), range(5, 13))
    yield Form(ask.say("height", "{a*b/2}", "{a}"), range(4, 15, 2), range(3, 13))
