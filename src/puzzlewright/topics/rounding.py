"""Rounding positive numbers, with halves going up."""

from fractions import Fraction

from puzzlewright.core.wording import counted
from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import Decimals, Number, decimal


def _rounded(number: Number, unit: Number) -> Number:
    return (2 * number + unit) // (2 * unit) * unit


def _round(number: Fraction, power: int, words: str) -> Item | None:
    """To a multiple of 10 to the `power`."""
    unit = 10**power if power >= 0 else Fraction(1, 10**-power)
    if number % unit == 0:
        return None
    value, down = _rounded(number, unit), number // unit * unit
    wrong_way = down + unit if value == down else down
    slips = (wrong_way, _rounded(number, unit * 10), _rounded(number, Fraction(unit, 10)))
    places = max(0, -power)
    style = Decimals(most_places=places + 1 if places else 0, least_places=places)
    slips_kept = [slip for slip in slips if slip != number]
    return Item(f"Round {decimal(number)} to {words}", value, slips_kept, style, unit)


def _nearest(digits: int, given_places: int, power: int) -> Item | None:
    words = f"the nearest {10**power if power else 'whole number'}"
    return _round(Fraction(digits, 10**given_places), power, words)


def _places(digits: int, given_places: int, places: int) -> Item | None:
    return _round(Fraction(digits, 10**given_places), -places, counted(places, "decimal place"))


def _figures(digits: int, given_places: int, figures: int) -> Item | None:
    power = len(str(digits)) - given_places - figures
    # 0.0996 to 2 figures is 0.10, which has fewer places than its neighbours.
    if str(digits).startswith("9" * figures):
        return None
    return _round(Fraction(digits, 10**given_places), power, counted(figures, "significant figure"))


ROUNDING = Topic(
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
            Form(_places, range(104, 1500, 7), [2], [1], turns=2),
        ),
        hard=(
            Form(_places, range(1013, 20000, 97), [3], [2]),
            Form(_places, range(10007, 99000, 613), [4], (2, 3)),
            Form(_figures, range(1234, 60000, 419), [0], (1, 2, 3)),
            Form(_figures, range(123, 990, 7), [4], (1, 2)),
            Form(_figures, range(1013, 9900, 83), (2, 3), (2, 3)),
        ),
    ),
)
