"""A measure to put in another unit, or a number to put in another form -> what it becomes."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.doubts import is_rounding_of
from puzzlewright.maths.numerals import NUMBER, Numeral, Style, read_numeral, restyled
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import unwrapped
from puzzlewright.maths.questions.writing import manner_of
from puzzlewright.maths.signs import BLANK, LETTER
from puzzlewright.maths.units import find_unit

_VERB = "(?:(?:convert|change|write|express):? )?"
_UNIT = rf"{LETTER}+(?:[²³]|\^[23])?"
_MEASURE = rf"({NUMBER}) ?({_UNIT})"
_AMOUNT = rf"(?P<amount>{_MEASURE}(?:(?: \+ | and | ){_MEASURE})?)"
_TARGET = rf"(?P<target>{_UNIT})"
_CONVERSIONS = tuple(
    regex(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_VERB}{_AMOUNT}(?: (?:in|into|to|as|is how many) | ?(?:=|→) ?{BLANK}? ?){_TARGET}",
        rf"how many {_TARGET} (?:are there in|are in|in|is|make) {_AMOUNT}",
        rf"{BLANK} ?{_TARGET} ?= ?{_AMOUNT}",
    )
)
_FORM = regex(
    rf"{_VERB}(?P<number>{NUMBER})(?:(?: out of | ?÷ ?)(?P<total>{NUMBER})|(?P<percent> ?%))?"
    r" (?:as|to|into) (?:an? )?(?P<form>percent|decimal|fraction|mixed|improper)"
    r"(?:age| number| fraction)?(?P<simplest> in (?:its )?(?:simplest form|lowest terms))?",
    re.IGNORECASE,
)
_CHANGE = regex(
    r"(?:the )?percent(?:age)? (?:rise|fall|increase|decrease|change)"
    rf" from [£$€]?({NUMBER}) to [£$€]?({NUMBER})",
    re.IGNORECASE,
)
_STYLES = {"fraction": Style("fraction"), "improper": Style("fraction"), "mixed": Style("mixed")}


class Conversion(NamedTuple):
    amounts: tuple[tuple[Fraction, Fraction], ...]
    """Each number given, and what it must be multiplied by."""
    target: str

    @property
    def value(self) -> Fraction:
        return sum((number * factor for number, factor in self.amounts), Fraction(0))

    @property
    def is_metric(self) -> bool:
        """Other factors are often rounded, or differ from place to place."""
        parts = (factor.numerator * factor.denominator for _, factor in self.amounts)
        return all(str(part).rstrip("0") == "1" for part in parts)


def _factor(name: str, target: str) -> Fraction | None:
    start, end = find_unit(name), find_unit(target)
    if not start or not end or start.dimension != end.dimension:
        return None
    return Fraction(start.factor) / Fraction(end.factor)


@lru_cache(maxsize=4096)
def read_conversion(question: str, mark: DecimalMark) -> Conversion | None:
    typed, _ = unwrapped(question)
    if not (found := next(filter(None, (each.fullmatch(typed) for each in _CONVERSIONS)), None)):
        return None
    amounts = []
    for digits, name in re.findall(_MEASURE, found["amount"]):
        numeral, factor = read_numeral(digits, mark), _factor(name, found["target"])
        if not numeral or not factor:
            return None
        amounts.append((numeral.value, factor))
    return Conversion(tuple(amounts), found["target"])


def mark_conversion(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    asked, given = read_conversion(question, decimal), read_quantity(answer, decimal)
    if not asked or not given or given.before or given.currency:
        return None
    if not (factor := _factor(given.after.strip() or asked.target, asked.target)):
        return None
    if given.numeral.value * factor == asked.value:
        return Mark(True, answer) if factor == 1 else None
    if not asked.is_metric or is_rounding_of(asked.value / factor, given.numeral):
        return None
    style = Style(group=given.numeral.style.group)
    number = manner_of(question, answer, decimal).number(asked.value, style)
    return Mark(False, number + (given.after if factor == 1 else f" {asked.target}"))


def _number_asked(found: re.Match[str], mark: DecimalMark) -> Numeral | None:
    number, total = read_numeral(found["number"], mark), read_numeral(found["total"] or "1", mark)
    if not number or not total or not total.value:
        return None
    if found["total"]:
        return restyled(number.value / total.value, Style("fraction"))
    if found["percent"]:
        style = number.style._replace(places=number.style.places + 2)
        return Numeral(number.value / 100, style)
    return number


def mark_form(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """`3/4 as a percentage`, `Write 0.4 as a fraction`."""
    found, given = _FORM.fullmatch(unwrapped(question)[0]), read_quantity(answer, decimal)
    if not found or not given or not (number := _number_asked(found, decimal)):
        return None
    form = found["form"].lower()
    scale, signs = (100, ("", "%")) if form == "percent" else (1, ("",))
    if given.before or given.currency or given.after.strip() not in signs:
        return None
    value = number.value * scale
    style = _STYLES.get(form, Style()) if value.denominator > 1 else Style()
    right = manner_of(question, answer, decimal).number(value, style) + given.after
    if given.numeral.value == value:
        is_uncancelled = found["simplest"] and given.numeral.style.bottom > value.denominator
        return Mark(True, answer, right if is_uncancelled else None)
    # 0.33 may itself stand for 1/3.
    was_rounded = given.numeral.style.form != "decimal" and number.style.places > 1
    if was_rounded and is_rounding_of(given.numeral.value / scale, number):
        return None
    return None if is_rounding_of(value, given.numeral) else Mark(False, right)


def mark_change(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """`Percentage fall from 40 to 16`. A fall may be given with or without a minus."""
    found, given = _CHANGE.fullmatch(unwrapped(question)[0]), read_quantity(answer, decimal)
    if not found or not given or given.before or given.after.strip() != "%":
        return None
    start, end = (read_numeral(digits, decimal) for digits in found.groups())
    if not start or not end or not start.value:
        return None
    change = 100 * (end.value - start.value) / start.value
    if given.numeral.value in (change, abs(change)):
        return Mark(True, answer)
    if any(is_rounding_of(value, given.numeral) for value in (change, abs(change))):
        return None
    right = manner_of(question, answer, decimal).number(abs(change), Style())
    return Mark(False, right + given.after)
