"""Sides and angles of right-angled triangles, and the exact values that are learnt."""

from puzzlewright.topics.model import ANY, DECIMAL, Form, Forms, Request

ANSWERS = DECIMAL
_MULTIPLIED = (("hyp", "opp"), ("hyp", "adj"), ("adj", "opp"))
_DIVIDED = tuple((wanted, known) for known, wanted in _MULTIPLIED)
_SIDE = "[triangle {a}° {c} {b} cm {d} x]"
_ANGLE = "[triangle angle x {c} {a} cm {d} {b} cm]"


def _sides(ask: Request, angles: range, pairs: tuple[tuple[str, str], ...]) -> Form:
    """With 30°, 45° or 60°, there may be nothing to round."""
    return Form(ask.say("find", _SIDE), [it for it in angles if it % 15], range(5, 21), pairs)


def _angles(ask: Request) -> Form:
    sides = range(7, 20), range(4, 16), _MULTIPLIED
    return Form(ask.say("find", _ANGLE), *sides, when=lambda a, b, *_: b + 1 < a < 2 * b)


def easy(ask: Request) -> Forms:
    yield _sides(ask, range(25, 70, 5), _MULTIPLIED)


def medium(ask: Request) -> Forms:
    yield _sides(ask, range(25, 66), _MULTIPLIED)
    yield _angles(ask)


def hard(ask: Request) -> Forms:
    yield _sides(ask, range(25, 66), _DIVIDED)
    yield _angles(ask)
    exact = ANY._replace(like="1/2")
    yield Form(ask.say("exact", "{a} {b}°"), ("sin", "cos", "tan"), (30, 45, 60), answers=exact)
