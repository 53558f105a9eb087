"""The four operations with decimals. Numbers are drawn as whole tenths or hundredths."""

from fractions import Fraction

from puzzlewright.topics.adding import smaller_from_larger, without_carrying
from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import DECIMAL, WAYS, Number, decimal


def _counted(counts: range, parts: int) -> tuple[Fraction, ...]:
    """Numbers that need all their decimal places."""
    return tuple(Fraction(count, parts) for count in counts if count % 10)


_TENTHS = _counted(range(2, 10), 10)
_ONE_PLACE = _counted(range(11, 100, 3), 10)
_TWO_PLACES = _counted(range(105, 900, 37), 100)


def _digits(value: Number) -> int:
    return int(decimal(value).replace(".", ""))


def _sum(first: Fraction, sign: str, second: Fraction) -> Item:
    parts = max(10 ** len(decimal(value).partition(".")[2]) for value in (first, second))
    counts = (int(first * parts), int(second * parts))
    way = WAYS[sign]
    value = first + way * second
    by_column = without_carrying if sign == "+" else smaller_from_larger
    # Lining up the last digits, and not the points, makes 3.4 + 1.25 into 1.59.
    misaligned = Fraction(_digits(first) + way * _digits(second), parts)
    slips = (misaligned, Fraction(by_column(*counts), parts), value + 1, value - 1)
    return Item(f"{decimal(first)} {sign} {decimal(second)}", value, slips, DECIMAL)


def _by_tens(first: Fraction, sign: str, power: int) -> Item:
    larger, smaller = first * power, first / power
    value, other = (larger, smaller) if sign == "×" else (smaller, larger)
    slips = (value * 10, value / 10, other, value * 100, value / 100, value * 1000)
    return Item(f"{decimal(first)} {sign} {power}", value, slips, DECIMAL)


def _product(first: Fraction, second: Number) -> Item:
    value = first * second
    slips = [value * 10, value / 10, value + first, value - first]
    if first > 1 and second.denominator == 1:
        # Each side of the point by itself makes 2.4 × 3 into 6.12.
        slips.insert(0, Fraction(f"{first // 1 * second}.{_digits(first % 1) * second}"))
    return Item(f"{decimal(first)} × {decimal(second)}", value, slips, DECIMAL)


def _quotient(value: Number, divisor: Number) -> Item:
    slips = (value * 10, Fraction(value, 10))
    return Item(f"{decimal(value * divisor)} ÷ {decimal(divisor)}", value, slips, DECIMAL)


DECIMALS = Topic(
    "decimals",
    "Decimals",
    {
        "medium": "Hundredths, and multiplying and dividing by whole numbers: 3.4 + 1.25",
        "easy": "Adding and subtracting tenths, and × or ÷ 10: 1.6 + 0.7",
        "hard": "Multiplying and dividing by decimals: 4.8 ÷ 0.6",
    },
    at_level(
        easy=(
            Form(_sum, _counted(range(2, 60), 10), "+", _TENTHS, turns=2),
            Form(_sum, _counted(range(8, 60), 10), "−", _TENTHS, turns=2),
            Form(_by_tens, _counted(range(2, 100), 10), "×", [10]),
            Form(_by_tens, _counted(range(2, 100), 1), "÷", [10]),
        ),
        medium=(
            Form(_sum, _ONE_PLACE[::2], "+", _TWO_PLACES),
            Form(_sum, _ONE_PLACE[10:], "−", _TWO_PLACES[:10]),
            Form(_by_tens, _ONE_PLACE + _TWO_PLACES, "×÷", (10, 100)),
            Form(_product, _TENTHS + _ONE_PLACE[:12], range(3, 10), turns=2),
            Form(_quotient, _TENTHS + _ONE_PLACE[:6], range(3, 10)),
        ),
        hard=(
            Form(_product, _TENTHS + _ONE_PLACE[:12], _TENTHS, turns=2),
            Form(_product, _TWO_PLACES[:12], range(3, 10)),
            Form(_quotient, range(3, 16), _TENTHS + _counted(range(2, 10), 100)),
            Form(_quotient, _ONE_PLACE[:12], _TENTHS),
            Form(_sum, _counted(range(101, 200, 7), 10), "−", _TWO_PLACES),
        ),
    ),
)
