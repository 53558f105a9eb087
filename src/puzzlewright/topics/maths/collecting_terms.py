"""Collecting like terms."""

from puzzlewright.topics.model import Form, Forms, Request, either_sign

_DIGITS, _EITHER = range(1, 10), either_sign(1, 7)


def _lettered(ask: Request, expression: str, *pairs: str) -> tuple[str, ...]:
    """With each pair of letters in place of X and Y."""
    return tuple(ask.say("simplify", expression.translate(str.maketrans("XY", it))) for it in pairs)


def _stays_positive(a: int, b: int, c: int, d: int) -> bool:
    return a + c > 0 and b + d > 0


def _has_a_negative(a: int, b: int, c: int, d: int) -> bool:
    return 0 not in (a + c, b + d) and min(a + c, b + d) < 0


def easy(ask: Request) -> Forms:
    letters = "xy", "ab", "nm", "yx"
    two = _lettered(ask, "{a}X {b:+}X", *letters)
    yield Form(two, range(2, 10), _DIGITS)
    yield Form(two, range(5, 13), range(-7, 0), when=lambda a, b: a + b > 1)
    three = _lettered(ask, "{a}X {b:+}X {c:+}X", *letters)
    numbers = range(2, 9), range(1, 7), _EITHER
    yield Form(three, *numbers, when=lambda a, b, c: a + b + c > 1 and -c not in (a, b))


def medium(ask: Request) -> Forms:
    numbers = range(2, 10), range(1, 8), _EITHER, _EITHER
    for expression in ("{a}X {b:+}Y {c:+}X {d:+}Y", "{a}X {b:+} {c:+}X {d:+}"):
        yield Form(_lettered(ask, expression, "xy", "ab"), *numbers, when=_stays_positive)


def hard(ask: Request) -> Forms:
    numbers = range(2, 8), either_sign(2, 7), either_sign(2, 7), either_sign(2, 7)
    for expression in (
        "{a}X {b:+}Y {c:+}X {d:+}Y",
        "{a}X^2 {b:+}X {c:+}X^2 {d:+}X",
        "{a}XY {b:+}X {c:+}XY {d:+}X",
    ):
        yield Form(_lettered(ask, expression, "xy", "ab"), *numbers, when=_has_a_negative)
