"""Expanding brackets."""

from puzzlewright.topics.model import Form, Topic, at_level, either_sign, worded

_SMALL, _EITHER = range(2, 6), either_sign(1, 7)


def _x(count: int) -> str:
    return f"{count}x" if count > 1 else "x"


def _bracket(count: int, number: int) -> str:
    return f"({_x(count)} {'+' if number > 0 else '−'} {abs(number)})"


def _single(factor: int | str, count: int, number: int) -> str:
    return worded("Expand {}{}", factor, _bracket(count, number))


def _double(count: int, first: int, second: int) -> str:
    left, right = _bracket(count, first), _bracket(1, second)
    return f"Expand {left}{'^2' if left == right else right}"


def _two_singles(first: int, inner: int, second: int, other: int) -> str | None:
    joined = f"{'+' if second > 0 else '−'} {abs(second)}{_bracket(1, other)}"
    keeps_both_terms = first + second and first * inner + second * other
    return f"Expand and simplify {first}{_bracket(1, inner)} {joined}" if keeps_both_terms else None


TOPIC = Topic(
    "expanding-brackets",
    "Expanding brackets",
    {
        "medium": "One bracket, with negatives or x outside: Expand −3(2x − 5)",
        "easy": "A number times a simple bracket: Expand 3(x + 2)",
        "hard": "Two brackets, and squares: Expand (x + 3)(x − 5)",
    },
    at_level(
        easy=(
            Form(_single, range(2, 10), [1], range(1, 10), turns=2),
            Form(_single, range(2, 10), [1], range(-9, 0)),
        ),
        medium=(
            Form(_single, range(2, 9), _SMALL, _EITHER, turns=2),
            Form(_single, range(-6, -1), range(1, 5), _EITHER),
            Form(_single, "x", range(1, 4), _EITHER),
            Form(_single, [_x(it) for it in _SMALL], range(1, 4), _EITHER),
        ),
        hard=(
            Form(_double, [1], _EITHER, _EITHER, turns=2),
            Form(_double, (2, 3), _EITHER, _EITHER),
            Form(lambda a, b: f"Expand {_bracket(a, b)}^2", range(1, 4), _EITHER),
            Form(_two_singles, range(3, 7), range(1, 6), either_sign(2, 3), either_sign(1, 5)),
        ),
    ),
    other_names=("expand", "expansion"),
)
