"""Rounding positive numbers, with halves going up."""

from fractions import Fraction

from puzzlewright.core.wording import counted
from puzzlewright.topics.model import DECIMAL, Form, Topic, at_level, worded


def _round(digits: int, given_places: int, power: int, words: str) -> str | None:
    """To a multiple of 10 to the `power`, unless it is one."""
    number = Fraction(digits, 10**given_places)
    return worded("Round {} to {}", number, words) if number % Fraction(10) ** power else None


def _nearest(digits: int, given_places: int, power: int) -> str | None:
    words = f"the nearest {10**power if power else 'whole number'}"
    return _round(digits, given_places, power, words)


def _places(digits: int, given_places: int, places: int) -> str | None:
    return _round(digits, given_places, -places, counted(places, "decimal place"))


def _figures(digits: int, given_places: int, figures: int) -> str | None:
    # 0.0996 to 2 figures is 0.10, which has fewer places than its neighbours.
    if str(digits).startswith("9" * figures):
        return None
    power = len(str(digits)) - given_places - figures
    return _round(digits, given_places, power, counted(figures, "significant figure"))


TOPIC = Topic(
    "rounding",
    "Rounding",
    {
        "medium": "To 100, 1000, a whole number or 1 decimal place: Round 3.46 to 1 decimal place",
        "easy": "To the nearest 10 or 100: Round 47 to the nearest 10",
        "hard": "Decimal places and significant figures: Round 4736 to 2 significant figures",
    },
    at_level(
        easy=(
            Form(_nearest, range(12, 100), [0], [1]),
            Form(_nearest, range(101, 700), [0], [1], turns=2),
            Form(_nearest, range(112, 990, 7), [0], [2]),
        ),
        medium=(
            Form(_nearest, range(1012, 9900, 37), [0], [2]),
            Form(_nearest, range(1120, 30000, 173), [0], [3]),
            Form(_nearest, range(23, 600, 3), [1], [0]),
            Form(_places, range(104, 1500, 7), [2], [1], turns=2, answers=DECIMAL),
        ),
        hard=(
            Form(_places, range(1013, 20000, 97), [3], [2], answers=DECIMAL),
            Form(_places, range(10007, 99000, 613), [4], (2, 3), answers=DECIMAL),
            Form(_figures, range(1234, 60000, 419), [0], (1, 2, 3)),
            Form(_figures, range(123, 990, 7), [4], (1, 2), answers=DECIMAL),
            Form(_figures, range(1013, 9900, 83), (2, 3), (2, 3), answers=DECIMAL),
        ),
    ),
)
