"""The value of an expression, given its letters' values."""

from operator import ne

from puzzlewright.topics.model import SIGNED, Form, Forms, Request, either_sign

_SMALL, _DIGITS, _NEGATIVE = range(2, 6), range(2, 10), range(-6, -1)


def _of_one(ask: Request, expression: str) -> tuple[str, ...]:
    """Its x is {a}, and may go by another letter."""
    return tuple(ask.say("one", expression.replace("x", it), it + " = {a}") for it in "xnt")


def _of_two(ask: Request, expression: str) -> str:
    return ask.say("two", expression, "a = {a}", "b = {b}")


def easy(ask: Request) -> Forms:
    yield Form(_of_one(ask, "x {b:+}"), range(10, 21), either_sign(2, 9))
    yield Form(_of_one(ask, "{b}x"), _DIGITS, _DIGITS)
    yield Form(_of_one(ask, "{b}x {c:+}"), _DIGITS, _SMALL, either_sign(1, 9), turns=2)


def medium(ask: Request) -> Forms:
    pair = _DIGITS, _DIGITS
    linear = _of_two(ask, "{c}a {d:+}b")
    yield Form(linear, *pair, _SMALL, either_sign(1, 5), turns=2, when=lambda a, b, *_: a != b)
    yield Form(_of_two(ask, "ab {c:+}"), *pair, either_sign(1, 9), when=lambda a, b, _: a != b)
    yield Form(_of_one(ask, "{b}(x {c:+})"), _DIGITS, _SMALL, either_sign(1, 6))
    yield Form(_of_one(ask, "x^2 {b:+}"), range(3, 11), either_sign(1, 9))
    yield Form(_of_one(ask, "{b}x^2"), range(3, 7), _SMALL)


def hard(ask: Request) -> Forms:
    signed = either_sign(2, 6)
    yield Form(_of_one(ask, "{b} − {c}x"), _NEGATIVE, range(1, 13), _SMALL, answers=SIGNED)
    yield Form(_of_one(ask, "{b}x^2 {c:+}x"), _NEGATIVE, (1, 2, 3), signed, answers=SIGNED)
    yield Form(_of_two(ask, "{c}a {d:+}b"), _DIGITS, _NEGATIVE, _SMALL, signed, answers=SIGNED)
    products = tuple(_of_two(ask, it) for it in ("a^2 − ab", "(a − b)^2", "ab + b^2", "2ab"))
    yield Form(products, signed, _NEGATIVE, when=ne, answers=SIGNED)
