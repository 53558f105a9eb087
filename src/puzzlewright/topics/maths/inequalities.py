"""Solving linear inequalities. In each form, {a} is the sign and {b} the solution's bound."""

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

ANSWERS = SIGNED._replace(like="x > 1")
_SIGNS, _SMALL, _EITHER = "<>≤≥", range(2, 7), either_sign(1, 9)


def easy(ask: Request) -> Forms:
    bounds = range(2, 16)
    added = ask.say("solve", "x {c:+} {a} {b+c}")
    yield Form(added, _SIGNS, bounds, _EITHER, turns=2, when=lambda _, b, c: b + c > 0)
    yield Form(ask.say("solve", "{c}x {a} {b*c}"), _SIGNS, range(2, 13), _SMALL)
    yield Form(ask.say("solve", "x/{c} {a} {b}"), _SIGNS, range(2, 9), range(2, 6))


def medium(ask: Request) -> Forms:
    numbers = _SIGNS, range(1, 11), _SMALL, _EITHER
    yield Form(ask.say("solve", "{c}x {d:+} {a} {b*c+d}"), *numbers, turns=3)
    yield Form(ask.say("solve", "{c}(x {d:+}) {a} {c*(b+d)}"), *numbers)
    divided = ask.say("solve", "x/{c} {d:+} {a} {b+d}")
    yield Form(divided, _SIGNS, range(2, 8), (2, 3, 4), either_sign(1, 5))


def hard(ask: Request) -> Forms:
    turned = ask.say("solve", "{d} − {c}x {a} {d-b*c}")
    yield Form(turned, _SIGNS, _EITHER, _SMALL, range(1, 13), turns=2)
    yield Form(
        ask.say("solve", "{c}x {e:+} {a} {d}x {(c-d)*b+e:+}"),
        *(_SIGNS, either_sign(1, 6), range(3, 9), range(1, 6), _EITHER),
        turns=2,
        when=lambda _, b, c, d, e: c > d and (c - d) * b + e,
    )
    double = tuple(
        ask.say("solve", f"{{a*c+d}} {low} {{c}}x {{d:+}} {high} {{b*c+d}}")
        for low, high in ("<≤", "≤<", "<<")
    )
    yield Form(double, range(-4, 2), range(2, 7), (2, 3, 4), either_sign(1, 5))
