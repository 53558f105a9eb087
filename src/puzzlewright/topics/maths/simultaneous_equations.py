"""Pairs of linear equations, whose solution is x = {a} and y = {b}."""

from math import gcd

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

ANSWERS = SIGNED._replace(like="x = 1, y = 2")
_FIRST, _SECOND = "{c}x {d:+}y = {a*c+b*d}", "{e}x {f:+}y = {a*e+b*f}"
_POSITIVE, _SMALL = range(1, 9), range(2, 6)


def _is_a_fair_pair(a: int, b: int, c: int, d: int, e: int, f: int) -> bool:
    """It has one solution, in which x and y differ, and neither equation cancels down."""
    return a != b and c * f != d * e and gcd(c, d) == gcd(e, f) == 1


def _form(ask: Request, sizes: list[tuple[int, int, int, int]], turns: int = 1) -> Form:
    values = either_sign(1, 5) if ask.level == "hard" else _POSITIVE
    wording = ask.say("solve", _FIRST, _SECOND)
    return Form(wording, values, values, sizes, turns=turns, when=_is_a_fair_pair)


def easy(ask: Request) -> Forms:
    yield _form(ask, [(c, d, e, d) for c in _SMALL for d in (1, 2) for e in range(1, c)])
    yield _form(ask, [(c, d, e, -d) for c in (1, 2, 3) for d in (1, 2) for e in (1, 2, 3)])


def medium(ask: Request) -> Forms:
    sizes = [(c, d, e, f) for c in _SMALL for d in (2, 3, 4) for e in (1, 2, 3) for f in (1, -1)]
    yield _form(ask, [it for it in sizes if it[0] != it[2]], turns=2)
    substituted = ask.say("solve", "y = {c}x {b-a*c:+}", "{d}x + y = {a*d+b}")
    numbers = range(1, 6), _POSITIVE, (1, 2, 3), (1, 2, 3)
    yield Form(substituted, *numbers, when=lambda a, b, c, _: b not in (a, a * c))


def hard(ask: Request) -> Forms:
    unlike = [(one, other) for one in _SMALL for other in _SMALL if gcd(one, other) == 1]
    for sign in (1, -1):
        yield _form(ask, [(c, d, e, sign * f) for c, e in unlike for d, f in unlike])
