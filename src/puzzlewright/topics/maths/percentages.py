"""Percentages: of amounts, as changes, in reverse, and written in other ways."""

from fractions import Fraction
from math import gcd

from puzzlewright.topics.model import DECIMAL, Form, Topic, at_level, worded

_FIVES = (5, 15, 20, 30, 35, 40, 45, 60, 65, 70, 75, 80, 90)
_CHANGES = (5, 10, 15, 20, 25, 30, 40, 60, 75)
_AMOUNTS = range(40, 320, 20)
_OF = "{}% of {}"


def _with_part(wording: str, percent: int, amount: int) -> str | None:
    """The wording's third number is that percentage of the amount."""
    part, left = divmod(percent * amount, 100)
    return None if left else worded(wording, percent, amount, part)


def _change(noun: str, start: int, percent: int) -> str | None:
    end = 100 + percent if noun == "rise" else 100 - percent
    return _with_part(f"Percentage {noun} from {{1}} to {{2}}", end, start)


def _fraction(top: int, bottom: int) -> str | None:
    return f"{top}/{bottom} as a percentage" if top < bottom and gcd(top, bottom) == 1 else None


TOPIC = Topic(
    "percentages",
    "Percentages",
    {
        "medium": "Multiples of 5%, and fractions and decimals as percentages: 15% of 80",
        "easy": "50%, 25%, 10% and 1% of an amount: 25% of 60",
        "hard": "Any percentage, increases, decreases and working back: Increase 80 by 15%",
    },
    at_level(
        easy=(
            Form(_OF, [50], range(8, 122, 2), turns=2),
            Form(_OF, [25], (*range(8, 84, 4), 100, 120, 160, 200), turns=2),
            Form(_OF, [10], range(20, 500, 10), turns=2),
            Form(_OF, [1], range(200, 1000, 100)),
        ),
        medium=(
            Form(_OF, _FIVES, (*range(20, 200, 10), 200, 240, 300, 400), turns=4),
            Form(_fraction, range(1, 25), (4, 5, 10, 20, 25, 50)),
            Form(
                "{} as a percentage", [Fraction(it, 100) for it in range(2, 100)], answers=DECIMAL
            ),
        ),
        hard=(
            Form(
                _OF,
                (3, 4, 6, 8, 12, 16, 18, 24, 32),
                (30, 40, 60, 70, 80, 150, 250),
                answers=DECIMAL,
            ),
            Form("Increase {} by {}%", _AMOUNTS, _CHANGES),
            Form("Decrease {} by {}%", _AMOUNTS, _CHANGES),
            Form(
                _with_part,
                ["{2} out of {1} as a percentage"],
                _FIVES,
                (20, 25, 30, 40, 60, 80, 120),
            ),
            Form(_with_part, ["{0}% of __ = {2}"], _CHANGES, _AMOUNTS),
            Form(_change, ("rise", "fall"), (20, 40, 50, 60, 80, 120), _CHANGES),
        ),
    ),
    other_names=("percents",),
)
