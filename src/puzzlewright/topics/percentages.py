"""Percentages: of amounts, as changes, in reverse, and written in other ways."""

from fractions import Fraction

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import DECIMAL, Decimals, Number, decimal, fraction

_PERCENT = Decimals(most_places=1, pattern="{}%", scale=Fraction(1, 100))
_FIVES = (5, 15, 20, 30, 35, 40, 45, 60, 65, 70, 75, 80, 90)
_CHANGES = (5, 10, 15, 20, 25, 30, 40, 60, 75)
_WAYS = {"Increase": 1, "Decrease": -1, "rise": 1, "fall": -1}


def _part(percent: Number, amount: Number) -> Fraction:
    return Fraction(percent * amount, 100)


def _of(percent: int, amount: int) -> Item:
    value = _part(percent, amount)
    slips = [Fraction(amount, percent), *([amount - value] if 20 <= percent <= 80 else [])]
    if percent in _FIVES:
        slips += [_part(percent + change, amount) for change in (5, -5, 10, -10)]
    slips += [value * 2, value / 2]
    return Item(f"{percent}% of {amount}", value, [slip for slip in slips if slip < amount])


def _awkward_of(percent: int, amount: int) -> Item:
    value = _part(percent, amount)
    slips = (value * 10, value / 10, amount - value, value + _part(1, amount))
    return Item(f"{percent}% of {amount}", value, slips, DECIMAL, _part(1, amount))


def _change(verb: str, amount: int, percent: int) -> Item:
    way, part = _WAYS[verb], _part(percent, amount)
    slips = (amount + way * percent, part, amount - way * part)
    question = f"{verb} {amount} by {percent}%"
    return Item(question, amount + way * part, slips, step=_part(5, amount))


def _fraction_as_percent(top: int, bottom: int) -> Item | None:
    part = Fraction(top, bottom)
    if part >= 1 or part.denominator != bottom:
        return None
    slips = (top, bottom, 10 * top + bottom if bottom < 10 else top * 10)
    question = f"{fraction(part)} as a percentage"
    step = Fraction(100, max(bottom, 20))
    return Item(question, 100 * part, [slip for slip in slips if slip < 100], _PERCENT, step)


def _decimal_as_percent(percent: int) -> Item:
    slips = (Fraction(percent, 10), percent * 10, 100 - percent)
    return Item(f"{decimal(_part(percent, 1))} as a percentage", percent, slips, _PERCENT)


def _one_as_percent_of(percent: int, amount: int) -> Item | None:
    part = _part(percent, amount)
    slips = (part, 100 - percent, amount - part)
    item = Item(f"{part} out of {amount} as a percentage", percent, slips, _PERCENT, 5)
    return item if part.denominator == 1 else None


def _whole_from_part(percent: int, amount: int) -> Item | None:
    part = _part(percent, amount)
    slips = (_part(percent, part), part * 10, _part(100 + percent, part), amount - part)
    item = Item(f"{percent}% of __ = {part}", amount, slips, step=20)
    return item if part.denominator == 1 else None


def _percent_change(noun: str, start: int, percent: int) -> Item | None:
    change = _part(percent, start)
    end = start + _WAYS[noun] * change
    slips = (100 * change / end, change, 100 * end / start)
    item = Item(f"Percentage {noun} from {start} to {end}", percent, slips, _PERCENT, 5)
    return item if end.denominator == 1 else None


PERCENTAGES = Topic(
    "percentages",
    "Percentages",
    {
        "medium": "Multiples of 5%, and fractions and decimals as percentages: 15% of 80",
        "easy": "50%, 25%, 10% and 1% of an amount: 25% of 60",
        "hard": "Any percentage, increases, decreases and working back: Increase 80 by 15%",
    },
    at_level(
        easy=(
            Form(_of, [50], range(8, 122, 2), turns=2),
            Form(_of, [25], (*range(8, 84, 4), 100, 120, 160, 200), turns=2),
            Form(_of, [10], range(20, 500, 10), turns=2),
            Form(_of, [1], range(200, 1000, 100)),
        ),
        medium=(
            Form(_of, _FIVES, (*range(20, 200, 10), 200, 240, 300, 400), turns=4),
            Form(_fraction_as_percent, range(1, 25), (4, 5, 10, 20, 25, 50)),
            Form(_decimal_as_percent, range(2, 100)),
        ),
        hard=(
            Form(_awkward_of, (3, 4, 6, 8, 12, 16, 18, 24, 32), (30, 40, 60, 70, 80, 150, 250)),
            Form(_change, ["Increase"], range(40, 320, 20), _CHANGES),
            Form(_change, ["Decrease"], range(40, 320, 20), _CHANGES),
            Form(_one_as_percent_of, _FIVES, (20, 25, 30, 40, 60, 80, 120)),
            Form(_whole_from_part, _CHANGES, range(40, 320, 20)),
            Form(_percent_change, ("rise", "fall"), (20, 40, 50, 60, 80, 120), _CHANGES),
        ),
    ),
    other_names=("percents",),
)
