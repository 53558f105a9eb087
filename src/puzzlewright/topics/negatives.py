"""The four operations with negative numbers."""

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import SIGNED, WAYS, decimal, operand


def _either_sign(least: int, most: int) -> tuple[int, ...]:
    return (*range(-most, 1 - least), *range(least, most + 1))


def _sum(first: int, sign: str, second: int) -> Item | None:
    change = second if sign == "+" else -second
    value = first + change
    if min(first, second, value) > 0 or not value:
        return None
    slips = (-value, first - change, change - first)
    return Item(f"{decimal(first)} {sign} {operand(second)}", value, slips, SIGNED, 1)


def _product(first: int, second: int) -> Item | None:
    value = first * second
    slips = (-value, value + first, value - first, first - value, first + second)
    item = Item(f"{decimal(first)} × {operand(second)}", value, slips, SIGNED, abs(second))
    return item if min(first, second) < 0 else None


def _quotient(value: int, divisor: int) -> Item | None:
    question = f"{decimal(value * divisor)} ÷ {operand(divisor)}"
    slips = (-value, value + 1, value - 1, 1 - value)
    return Item(question, value, slips, SIGNED, 1) if min(value, divisor) < 0 else None


def _missing(first: int, sign: str, value: int) -> Item | None:
    total = first + value if sign == "+" else first - value
    slips = (-value, total + first, -total - first)
    item = Item(f"{decimal(first)} {sign} __ = {decimal(total)}", value, slips, SIGNED, 1)
    return item if min(first, total, value) < 0 else None


def _three_factors(first: int, second: int, third: int) -> Item:
    value = first * second * third
    question = f"{decimal(first)} × {operand(second)} × {operand(third)}"
    slips = (-value, first * second + third, value + first * second, -value - first * second)
    return Item(question, value, slips, SIGNED, abs(first * second))


def _sum_with_product(first: int, sign: str, second: int, third: int) -> Item:
    way = WAYS[sign]
    value = first + way * second * third
    slips = (first - way * second * third, (first + way * second) * third, -value)
    return Item(f"{decimal(first)} {sign} {second} × {operand(third)}", value, slips, SIGNED)


def _square(base: int, taken: int) -> Item:
    value = base**2 - taken
    slips = (-(base**2) - taken, base**2 + taken, 2 * base - taken, -value)
    return Item(f"{operand(base)}^2 − {operand(taken)}", value, slips, SIGNED)


NEGATIVE_NUMBERS = Topic(
    "negative-numbers",
    "Negative numbers",
    {
        "medium": "Adding, subtracting, multiplying and dividing negatives: 5 − (−3)",
        "easy": "Counting up and down through zero: 3 − 8",
        "hard": "Two steps, squares and missing numbers: 4 − 3 × (−5)",
    },
    at_level(
        easy=(
            Form(_sum, range(1, 13), "−", range(3, 21)),
            Form(_sum, range(-15, 0), "+", range(2, 21), turns=2),
            Form(_sum, range(-12, 0), "−", range(2, 13)),
        ),
        medium=(
            Form(_sum, _either_sign(2, 15), "+", range(-15, -1)),
            Form(_sum, _either_sign(2, 15), "−", range(-15, -1), turns=2),
            Form(_product, _either_sign(2, 9), _either_sign(3, 9), turns=2),
            Form(_quotient, _either_sign(2, 12), _either_sign(2, 9)),
        ),
        hard=(
            Form(_sum, range(-68, -20, 3), "+−", range(-59, -15, 4)),
            Form(_missing, _either_sign(3, 15), "+−", _either_sign(4, 15)),
            Form(_three_factors, range(-5, -1), _either_sign(2, 5), _either_sign(2, 6)),
            Form(_sum_with_product, _either_sign(2, 9), "+−", range(2, 7), range(-9, -1), turns=2),
            Form(_square, range(-10, -2), _either_sign(2, 12)),
        ),
    ),
    other_names=("negatives", "integers", "directed-numbers"),
)
