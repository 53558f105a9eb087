"""Order of operations: in each question, working in the wrong order gives a different number."""

from puzzlewright.topics.model import Form, Topic, at_level, worded

_SMALL, _DIGITS = range(2, 6), range(2, 10)
_BRACKETS = ("({0} {1} {2}) × {3}", "{3} × ({0} {1} {2})")


def _bracket(first: int, sign: str, second: int, factor: int, wording: str) -> str | None:
    inside = first + second if sign == "+" else first - second
    return worded(wording, first, sign, second, factor) if 1 < inside <= 12 else None


def _quotient_last(shares: int, sign: str, quotient: int, divisor: int) -> str:
    """The first number is a multiple of the divisor, so that left to right works out too."""
    return f"{shares * divisor} {sign} {quotient * divisor} ÷ {divisor}"


TOPIC = Topic(
    "order-of-operations",
    "Order of operations",
    {
        "medium": "Up to three operations, with division and brackets: 5 + 4 × 6 − 3",
        "easy": "Two operations on small numbers: 2 + 3 × 4",
        "hard": "Powers, brackets and three or more steps: (7 − 2)^2 + 3 × 4",
    },
    at_level(
        easy=(
            Form("{} + {} × {}", _DIGITS, _DIGITS, _SMALL, turns=2),
            Form("{} − {} × {}", range(12, 31), _SMALL, _SMALL),
            Form("{} × {} {} {}", _SMALL, _DIGITS, "+−", _SMALL),
            Form(_bracket, _DIGITS, "+−", _SMALL, _SMALL, _BRACKETS, turns=2),
        ),
        medium=(
            Form(_quotient_last, _DIGITS, "+−", _DIGITS, range(2, 7)),
            Form("{} × {} {} {} × {}", range(4, 10), range(3, 10), "+−", _SMALL, range(3, 7)),
            Form("{} + {} × {} − {}", range(3, 12, 2), range(3, 10), range(4, 10), _SMALL),
            Form(_bracket, range(4, 19), "+−", range(3, 9), range(6, 10), _BRACKETS),
            Form("{} − {} + {}", range(21, 50, 3), range(6, 14), range(3, 8)),
            Form(
                lambda a, b, c, d: f"{a} + ({b * c + d} − {d}) ÷ {c}",
                range(4, 21, 4),
                _DIGITS,
                _SMALL,
                range(4, 13, 2),
            ),
        ),
        hard=(
            Form("{} + {} × {}^2", _DIGITS, _SMALL, range(3, 7)),
            Form("{} − {} × {}^2", range(50, 101, 5), _SMALL, range(3, 6)),
            Form(
                lambda a, b, c, d: f"({a + b} − {b})^2 + {c} × {d}",
                range(3, 10),
                _SMALL,
                _SMALL,
                range(3, 9),
                turns=2,
            ),
            Form(
                lambda a, b, c, d: f"{a} − {b} × ({c + d} − {d})",
                range(30, 81, 5),
                range(3, 7),
                range(3, 9),
                _SMALL,
            ),
            Form(
                lambda a, b, c, d: f"{a} + {b * c * d} ÷ {c} × {d}",
                range(6, 25, 3),
                range(2, 5),
                _SMALL,
                range(2, 5),
            ),
        ),
    ),
    other_names=("bidmas", "bodmas", "pemdas", "bedmas"),
)
