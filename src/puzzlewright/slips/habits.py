"""A list's rows -> how it writes its numbers, so that made answers do not stand out."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.core.rows import Row
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.signs import CURRENCIES, DASH, MINUS, VULGAR

_NEGATIVE = regex(rf"(?:\A|[(,+×*÷/=] ?|{DASH} ?|[^\W\d] ){DASH}[{CURRENCIES}]?[0-9.{VULGAR}]")


class Habits(NamedTuple):
    decimal: DecimalMark
    minus: str
    group: str
    """What stands between thousands."""
    has_negatives: bool


def habits_of(rows: Sequence[Row], decimal: DecimalMark) -> Habits:
    negative = [row.answer for row in rows if _is_negative(row.answer, decimal)]
    models = negative or [row.question for row in rows]
    numerals = [found.numeral for row in rows if (found := read_quantity(row.answer, decimal))]
    return Habits(
        decimal,
        minus=MINUS if any(MINUS in text for text in models) else "-",
        group=next((numeral.style.group for numeral in numerals if numeral.style.group), ""),
        has_negatives=bool(negative) or any(_NEGATIVE.search(row.question) for row in rows),
    )


def _is_negative(answer: str, decimal: DecimalMark) -> bool:
    quantity = read_quantity(answer, decimal)
    return quantity is not None and quantity.numeral.value < 0
