"""Expanding brackets."""

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import EXPRESSION, Terms, decimal, expression

_SMALL, _DIGITS = range(2, 6), range(1, 10)
_EITHER_SIGN = (*range(-7, 0), *range(1, 8))


def _bracket(linear: int, number: int) -> str:
    return f"({expression((0, linear, number))})"


def _single(factor: int, linear: int, number: int) -> Item:
    front, back = factor * linear, factor * number
    added = factor + number if min(factor, number) > 0 else -back
    slips = [(0, front, number), (0, front, added), (0, linear, back)]
    if linear > 1 and factor > 0:
        slips += [(0, factor + linear, back), (0, factor + linear, added)]
    if factor < 0:
        slips = [(0, front, -back), (0, -front, back), (0, -front, -back), *slips]
    question = f"Expand {decimal(factor)}{_bracket(linear, number)}"
    return Item(question, (0, front, back), slips, EXPRESSION, abs(factor))


def _times_x(factor: int, linear: int, number: int) -> Item:
    front, back = factor * linear, factor * number
    slips = (
        (front, 0, number),
        (0, front, back),
        (front, number, 0),
        (front, 0, back),
        (factor + linear, back, 0),
        (front, -back, 0),
    )
    question = f"Expand {expression((0, factor, 0))}{_bracket(linear, number)}"
    return Item(question, (front, back, 0), slips, EXPRESSION, factor)


def _two_singles(first: int, inner: int, second: int, other: int) -> Item:
    linear, number = first + second, first * inner + second * other
    slips = (
        (0, linear, first * inner - second * other),
        (0, linear, inner + other),
        (0, first - second, number),
        (0, linear, first * inner + other),
    )
    joined = f"{'+' if second > 0 else '−'} {abs(second)}{_bracket(1, other)}"
    question = f"Expand and simplify {first}{_bracket(1, inner)} {joined}"
    return Item(question, (0, linear, number), slips, EXPRESSION)


def _double(linear: int, first: int, second: int) -> Item:
    middle, last = linear * second + first, first * second
    slips: list[Terms] = [
        (linear, 0, last),
        (linear, first + second, last),
        (linear, middle, -last),
        (linear, last, middle),
        (linear, middle, first + second),
        (linear, -middle, last),
        (linear, linear * second - first, last),
    ]
    brackets = (_bracket(linear, first), _bracket(1, second))
    product = f"{brackets[0]}^2" if brackets[0] == brackets[1] else "".join(brackets)
    return Item(f"Expand {product}", (linear, middle, last), slips, EXPRESSION)


def _square(linear: int, number: int) -> Item:
    front, middle, last = linear**2, 2 * linear * number, number**2
    slips = (
        (front, 0, last),
        (front, middle // 2, last),
        (linear, middle, last),
        (front, middle, 2 * number),
        (front, middle, -last),
        (front, -middle, last),
    )
    return Item(f"Expand {_bracket(linear, number)}^2", (front, middle, last), slips, EXPRESSION)


EXPANDING_BRACKETS = Topic(
    "expanding-brackets",
    "Expanding brackets",
    {
        "medium": "One bracket, with negatives or x outside: Expand −3(2x − 5)",
        "easy": "A number times a simple bracket: Expand 3(x + 2)",
        "hard": "Two brackets, and squares: Expand (x + 3)(x − 5)",
    },
    at_level(
        easy=(
            Form(_single, range(2, 10), [1], _DIGITS, turns=2),
            Form(_single, range(2, 10), [1], range(-9, 0)),
        ),
        medium=(
            Form(_single, range(2, 9), _SMALL, _EITHER_SIGN, turns=2),
            Form(_single, range(-6, -1), range(1, 5), _EITHER_SIGN),
            Form(_times_x, [1], range(1, 4), _EITHER_SIGN),
            Form(_times_x, _SMALL, range(1, 4), _EITHER_SIGN),
        ),
        hard=(
            Form(_double, [1], _EITHER_SIGN, _EITHER_SIGN, turns=2),
            Form(_double, (2, 3), _EITHER_SIGN, _EITHER_SIGN),
            Form(_square, range(1, 4), _EITHER_SIGN),
            Form(_two_singles, range(3, 7), range(1, 6), (-3, -2, 2, 3), _EITHER_SIGN[2:-2]),
        ),
    ),
    other_names=("expand", "expansion"),
)
