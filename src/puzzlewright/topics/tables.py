"""Times tables and division, which can both be kept to the tables that a teacher chooses."""

import re
from collections.abc import Sequence
from fractions import Fraction

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Refused, error
from puzzlewright.topics.model import Form, Item, Request, Topic
from puzzlewright.topics.styles import DECIMAL, Decimals

HIGHEST_TABLE = 20
_USUAL = {"easy": (2, 3, 4, 5, 10), "medium": (3, 4, 5, 6, 7, 8, 9, 11, 12)}
_HARDEST = (6, 7, 8, 9, 12)
_RUN = regex(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")
_PRODUCTS = ("{times} × {table}", "{table} × {times}")
_FACTORS = ("__ × {table} = {product}", "{table} × __ = {product}")
_SHARES = ("{product} ÷ {table}",)
_FACTS = range(2, 13)
_TENS = range(20, 100, 10)


def read_tables(typed: str) -> tuple[int, ...]:
    """The tables in `6,7,8`, `2-5` or a mixture of the two, in order."""
    text = re.sub(r" ?(?:[-–−]|to) ?", "-", " ".join(typed.lower().split()))
    tables: set[int] = set()
    for part in re.split(r"(?:[,; ]|and)+", text.strip(", ")):
        run = _RUN.fullmatch(part)
        if not run or not 1 <= int(run[1]) <= int(run[2] or run[1]) <= HIGHEST_TABLE:
            raise Refused(error("bad-setting.tables", typed=typed, highest=HIGHEST_TABLE))
        tables.update(range(int(run[1]), int(run[2] or run[1]) + 1))
    return tuple(sorted(tables))


def neighbours(first: int, second: int) -> tuple[int, ...]:
    """The table facts on each side of this one."""
    value = first * second
    return (value - first, value + first, value - second, value + second)


def _product(pattern: str, table: int, times: int) -> Item:
    question = pattern.format(table=table, times=times)
    return Item(question, table * times, neighbours(table, times), step=table)


def _factor(pattern: str, table: int, times: int) -> Item:
    question = pattern.format(table=table, product=table * times)
    return Item(question, times, (times + 1, times - 1), step=1)


def _tens_product(pattern: str, table: int, times: int) -> Item:
    value = table * times
    slips = (value - times, value + times, value // 10, value * 10)
    return Item(pattern.format(table=table, times=times), value, slips, step=10 * table)


def _long_product(pattern: str, table: int, times: int) -> Item | None:
    tens, ones = divmod(times, 10)
    lost_carry, tens_only = 10 * tens * table + ones * table % 10, 10 * tens * table + ones
    item = _product(pattern, table, times)
    return item._replace(slips=(lost_carry, *item.slips, tens_only)) if ones > 1 else None


def _tens_factor(pattern: str, table: int, times: int) -> Item:
    slips = (times + 10, times - 10, times // 10, times * 10)
    return _factor(pattern, table, times)._replace(slips=slips, step=10)


def _short_division(table: int, times: int) -> Item | None:
    if times % 10 == 0:
        return None
    digits = str(table * times)
    remainders_lost = int("".join(str(int(digit) // table) for digit in digits))
    slips = [remainders_lost] if 2 * remainders_lost > times else []
    slips += [int(str(times).replace("0", "")), times + 10, times - 10]
    return Item(f"{digits} ÷ {table}", times, slips)


def _no_exchange(table: int, tens: int, ones: int) -> Item | None:
    """Each digit divides by itself, as in 69 ÷ 3."""
    if max(tens, ones) * table > 9:
        return None
    times = 10 * tens + ones
    slips = (10 * tens + ones * table, 10 * tens * table + ones, times - 10, times + 10)
    return Item(f"{table * times} ÷ {table}", times, slips)


def _decimal_quotient(table: int, shared: int) -> Item | None:
    whole, left = divmod(shared, table)
    value = Fraction(shared, table)
    if not left or not whole or not Decimals(most_places=2).fits(value):
        return None
    # The remainder written after the point: 27 ÷ 4 as 6.3.
    slips = (whole + Fraction(left, 10), value + 1, value - 1, whole + Fraction(table, 10))
    step = Fraction(1, max(value.denominator, 4)) if value.denominator != 2 else 1
    return Item(f"{shared} ÷ {table} as a decimal", value, slips, DECIMAL, step)


def _dividend(table: int, times: int) -> Item:
    item = _product(f"__ ÷ {table} = {times}", table, times)
    return item._replace(slips=(Fraction(times, table), *item.slips))


def _times_forms(request: Request) -> Sequence[Form]:
    tables = request.tables or _USUAL.get(request.level, _HARDEST)
    if request.level == "easy":
        return (
            Form(_product, _PRODUCTS, tables, _FACTS, turns=4),
            Form(_product, ["{times} lots of {table}"], tables, _FACTS),
            Form(_product, _PRODUCTS, tables, [1], turns=0),
            Form(_factor, _FACTORS, tables, range(1, 13), turns=0),
        )
    if request.level == "medium":
        return (
            Form(_product, _PRODUCTS, tables, range(3, 13), turns=5),
            Form(_factor, _FACTORS, tables, range(3, 13)),
            Form(_product, _PRODUCTS, tables, (1, 2), turns=0),
        )
    return (
        Form(_product, _PRODUCTS, tables, _HARDEST),
        Form(_factor, _FACTORS, tables, _HARDEST),
        Form(_tens_product, _PRODUCTS, tables, _TENS),
        Form(_tens_factor, _FACTORS, tables, _TENS),
        Form(_long_product, _PRODUCTS, tables, range(13, 40), turns=2),
    )


def _division_forms(request: Request) -> Sequence[Form]:
    tables = request.tables or _USUAL.get(request.level, _HARDEST)
    # A teacher who names tables wants their facts before anything that goes beyond them.
    beyond, backwards = (0, 1) if request.tables else (1, 0)
    if request.level == "easy":
        return (
            Form(_factor, _SHARES, tables, _FACTS, turns=3),
            Form(_no_exchange, tables, range(1, 5), range(1, 5), turns=beyond),
            Form(_tens_factor, _SHARES, [it for it in tables if it < 5], (20, 30), turns=0),
            Form(_short_division, [it for it in tables if it == 10], range(13, 50), turns=beyond),
            Form(_dividend, tables, range(2, 13), turns=backwards),
        )
    if request.level == "medium":
        return (
            Form(_factor, _SHARES, tables, range(3, 13), turns=3),
            Form(_dividend, tables, range(3, 13)),
            Form(_tens_factor, _SHARES, tables, _TENS, turns=beyond),
            Form(_short_division, [it for it in tables if it < 10], range(13, 30), turns=beyond),
        )
    return (
        Form(_short_division, tables, range(23, 140), turns=3),
        Form(_short_division, request.tables or (13, 14, 15, 16, 18, 21, 24, 25), range(12, 40)),
        Form(_decimal_quotient, request.tables or (4, 5, 8), range(13, 99)),
        Form(_dividend, tables, range(13, 40)),
    )


TIMES_TABLES = Topic(
    "times-tables",
    "Times tables",
    {
        "medium": "Facts up to 12 × 12, some with a missing number: 7 × 8",
        "easy": "The 2, 3, 4, 5 and 10 times tables: 4 × 5",
        "hard": "The hardest facts, stretched to tens and two-digit numbers: 70 × 8",
    },
    _times_forms,
    takes_tables=True,
    other_names=("multiplication", "multiply", "multiplying", "multiplication-tables"),
)

DIVISION = Topic(
    "division",
    "Division",
    {
        "medium": "Facts up to 144 ÷ 12, and a little beyond: 56 ÷ 7",
        "easy": "Dividing by 2, 3, 4, 5 and 10: 35 ÷ 5",
        "hard": "Short and long division, some with decimal answers: 476 ÷ 7",
    },
    _division_forms,
    takes_tables=True,
    other_names=("divide", "dividing"),
)
