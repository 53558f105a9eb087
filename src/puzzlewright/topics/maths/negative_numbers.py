"""The four operations with negative numbers."""

from functools import partial

from puzzlewright.topics.model import SIGNED, Form, Topic, at_level, either_sign, worded

_Form = partial(Form, answers=SIGNED)


def _sum(first: int, sign: str, second: int) -> str | None:
    change = second if sign == "+" else -second
    is_signed = min(first, second, first + change) < 0 and first != -change
    return worded("{} {} {}", first, sign, second) if is_signed else None


def _quotient(times: int, divisor: int) -> str | None:
    return worded("{} ÷ {}", times * divisor, divisor) if min(times, divisor) < 0 else None


def _missing(first: int, sign: str, gap: int) -> str | None:
    total = first + gap if sign == "+" else first - gap
    return worded("{} {} __ = {}", first, sign, total) if min(first, total, gap) < 0 else None


TOPIC = Topic(
    "negative-numbers",
    "Negative numbers",
    {
        "medium": "Adding, subtracting, multiplying and dividing negatives: 5 − (−3)",
        "easy": "Counting up and down through zero: 3 − 8",
        "hard": "Two steps, squares and missing numbers: 4 − 3 × (−5)",
    },
    at_level(
        easy=(
            _Form(_sum, range(1, 13), "−", range(3, 21)),
            _Form(_sum, range(-15, 0), "+", range(2, 21), turns=2),
            _Form(_sum, range(-12, 0), "−", range(2, 13)),
        ),
        medium=(
            _Form(_sum, either_sign(2, 15), "+", range(-15, -1)),
            _Form(_sum, either_sign(2, 15), "−", range(-15, -1), turns=2),
            _Form(
                "{} × {}",
                either_sign(2, 9),
                either_sign(3, 9),
                turns=2,
                when=lambda *it: min(it) < 0,
            ),
            _Form(_quotient, either_sign(2, 12), either_sign(2, 9)),
        ),
        hard=(
            _Form(_sum, range(-68, -20, 3), "+−", range(-59, -15, 4)),
            _Form(_missing, either_sign(3, 15), "+−", either_sign(4, 15)),
            _Form("{} × {} × {}", range(-5, -1), either_sign(2, 5), either_sign(2, 6)),
            _Form("{} {} {} × {}", either_sign(2, 9), "+−", range(2, 7), range(-9, -1), turns=2),
            _Form("({})^2 − {}", range(-10, -2), either_sign(2, 12)),
        ),
    ),
    other_names=("negatives", "integers", "directed-numbers"),
)
