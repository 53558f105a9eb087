"""Solving quadratic equations, completing the square, and turning points."""

from math import gcd

from puzzlewright.topics.model import ANY, Answers, Form, Forms, Request, either_sign

_ROOTS = either_sign(1, 8)


def _roots(ask: Request) -> Answers:
    return ANY._replace(like=ask.say("either", "x = 1/2", "x = 2"))


def _are_unlike(a: int, b: int) -> bool:
    return abs(a) != abs(b)


def _has_three_terms(a: int, b: int) -> bool:
    return a < b != -a


def easy(ask: Request) -> Forms:
    factorised = ask.say("solve", "(x {a:+})(x {b:+}) = 0")
    yield Form(factorised, _ROOTS, _ROOTS, turns=3, when=_are_unlike, answers=_roots(ask))
    yield Form(ask.say("solve", "x(x {a:+}) = 0"), _ROOTS, answers=_roots(ask))
    squares = (ask.say("solve", "x^2 = {a^2}"), ask.say("solve", "x^2 − {a^2} = 0"))
    yield Form(squares, range(2, 13), turns=2, answers=_roots(ask))


def medium(ask: Request) -> Forms:
    monic = ask.say("solve", "x^2 {a+b:+}x {a*b:+} = 0")
    yield Form(monic, _ROOTS, _ROOTS, turns=5, when=_has_three_terms, answers=_roots(ask))
    yield Form(ask.say("solve", "x^2 {a:+}x = 0"), either_sign(2, 9), answers=_roots(ask))


def hard(ask: Request) -> Forms:
    leading = ask.say("solve", "{a}x^2 {a*c+b:+}x {b*c:+} = 0")
    numbers = (2, 3, 5), either_sign(1, 5), either_sign(1, 4)
    yield Form(leading, *numbers, turns=2, when=lambda a, b, _: gcd(a, b) == 1, answers=_roots(ask))
    moved = ask.say("solve", "x^2 {a+b:+}x = {-a*b}")
    yield Form(moved, _ROOTS, _ROOTS, when=_has_three_terms, answers=_roots(ask))
    quadratic, sizes = "x^2 {2*a:+}x {b:+}", (either_sign(1, 5), either_sign(1, 9))
    for wording in (ask.say("complete", quadratic), ask.say("turning", "y = " + quadratic)):
        yield Form(wording, *sizes, when=lambda a, b: a * a != b, answers=ANY)
