"""Order of operations: in each question, working in the wrong order gives a different number."""

from fractions import Fraction

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import WAYS

_SMALL, _DIGITS = range(2, 6), range(2, 10)


def _product_last(first: int, sign: str, second: int, third: int) -> Item:
    way = WAYS[sign]
    slips = ((first + way * second) * third, first + way * (second + third))
    return Item(f"{first} {sign} {second} × {third}", first + way * second * third, slips)


def _product_first(first: int, second: int, sign: str, third: int) -> Item:
    way = WAYS[sign]
    slips = (first * (second + way * third), first + second + way * third)
    return Item(f"{first} × {second} {sign} {third}", first * second + way * third, slips)


def _bracket(first: int, sign: str, second: int, factor: int, bracket_first: bool) -> Item | None:
    way = WAYS[sign]
    inside, bracket = first + way * second, f"({first} {sign} {second})"
    question = f"{bracket} × {factor}" if bracket_first else f"{factor} × {bracket}"
    ignored = first + way * second * factor if bracket_first else factor * first + way * second
    slips = (ignored, inside + factor)
    return Item(question, inside * factor, slips, step=factor) if 1 < inside <= 12 else None


def _quotient_last(shares: int, sign: str, quotient: int, divisor: int) -> Item:
    """The first number is a multiple of the divisor, so that left to right works out too."""
    way, first = WAYS[sign], shares * divisor
    slips = (shares + way * quotient, first - way * quotient)
    return Item(f"{first} {sign} {quotient * divisor} ÷ {divisor}", first + way * quotient, slips)


def _two_products(first: int, second: int, sign: str, third: int, fourth: int) -> Item:
    way = WAYS[sign]
    slips = ((first * second + way * third) * fourth, first * second - way * third * fourth)
    question = f"{first} × {second} {sign} {third} × {fourth}"
    return Item(question, first * second + way * third * fourth, slips)


def _product_between(first: int, second: int, third: int, last: int) -> Item:
    slips = (
        (first + second) * third - last,
        (first + second) * (third - last),
        first + second * (third - last),
    )
    return Item(f"{first} + {second} × {third} − {last}", first + second * third - last, slips)


def _left_to_right(first: int, taken: int, added: int) -> Item:
    """For pupils who learnt that adding comes before subtracting."""
    slips = (first - taken - added, first + taken + added)
    return Item(f"{first} − {taken} + {added}", first - taken + added, slips)


def _bracket_shared(first: int, quotient: int, divisor: int, taken: int) -> Item:
    top = quotient * divisor + taken
    slips = (Fraction(first + top - taken, divisor), first + top - Fraction(taken, divisor))
    return Item(f"{first} + ({top} − {taken}) ÷ {divisor}", first + quotient, slips)


def _times_a_square(first: int, sign: str, factor: int, base: int) -> Item:
    way = WAYS[sign]
    slips = (
        first + way * (factor * base) ** 2,
        (first + way * factor) * base**2,
        first + way * factor * base * 2,
    )
    return Item(f"{first} {sign} {factor} × {base}^2", first + way * factor * base**2, slips)


def _squared_bracket(inside: int, taken: int, second: int, third: int) -> Item:
    first, product = inside + taken, second * third
    slips = ((inside**2 + second) * third, 2 * inside + product, first**2 - taken**2 + product)
    return Item(f"({first} − {taken})^2 + {second} × {third}", inside**2 + product, slips)


def _bracket_taken(first: int, factor: int, inside: int, taken: int) -> Item:
    top = inside + taken
    slips = ((first - factor) * inside, first - factor * top - taken, first - factor * top + taken)
    return Item(f"{first} − {factor} × ({top} − {taken})", first - factor * inside, slips)


def _divide_then_multiply(first: int, shares: int, divisor: int, factor: int) -> Item:
    """For pupils who learnt that multiplying comes before dividing."""
    top = shares * divisor * factor
    slips = (first + shares, Fraction(first + top, divisor) * factor)
    return Item(f"{first} + {top} ÷ {divisor} × {factor}", first + shares * factor**2, slips)


ORDER_OF_OPERATIONS = Topic(
    "order-of-operations",
    "Order of operations",
    {
        "medium": "Up to three operations, with division and brackets: 5 + 4 × 6 − 3",
        "easy": "Two operations on small numbers: 2 + 3 × 4",
        "hard": "Powers, brackets and three or more steps: (7 − 2)^2 + 3 × 4",
    },
    at_level(
        easy=(
            Form(_product_last, _DIGITS, "+", _DIGITS, _SMALL, turns=2),
            Form(_product_last, range(12, 31), "−", _SMALL, _SMALL),
            Form(_product_first, _SMALL, _DIGITS, "+−", _SMALL),
            Form(_bracket, _DIGITS, "+−", _SMALL, _SMALL, (True, False), turns=2),
        ),
        medium=(
            Form(_quotient_last, _DIGITS, "+−", _DIGITS, range(2, 7)),
            Form(_two_products, range(4, 10), range(3, 10), "+−", _SMALL, range(3, 7)),
            Form(_product_between, range(3, 12, 2), range(3, 10), range(4, 10), _SMALL),
            Form(_bracket, range(4, 19), "+−", range(3, 9), range(6, 10), (True, False)),
            Form(_left_to_right, range(21, 50, 3), range(6, 14), range(3, 8)),
            Form(_bracket_shared, range(4, 21, 4), _DIGITS, _SMALL, range(4, 13, 2)),
        ),
        hard=(
            Form(_times_a_square, _DIGITS, "+", _SMALL, range(3, 7)),
            Form(_times_a_square, range(50, 101, 5), "−", _SMALL, range(3, 6)),
            Form(_squared_bracket, range(3, 10), _SMALL, _SMALL, range(3, 9), turns=2),
            Form(_bracket_taken, range(30, 81, 5), range(3, 7), range(3, 9), _SMALL),
            Form(_divide_then_multiply, range(6, 25, 3), range(2, 5), _SMALL, range(2, 5)),
        ),
    ),
    other_names=("bidmas", "bodmas", "pemdas", "bedmas"),
)
