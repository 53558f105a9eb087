"""A cell's value and number format -> the text that the teacher meant. Nothing is rounded."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction

from puzzlewright.core.patterns import regex
from puzzlewright.read import words

Value = int | float | str | time | date | timedelta

_LITERAL = regex(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]')
_CURRENCY = regex(r"R\$|[$£€¥₹]")
_LOCALE = regex(r"\[\$([^\]-]*)[^\]]*\]")
_LONGEST_FORMAT = 255
_SPAN = regex(r"(?i)\[(?:hh?|mm?|ss?)\]")
_LAST_DAY = 2_956_000


def dated(value: Value, code: str, from_1904: bool) -> Value:
    """Excel keeps a date or a time as a count of days, and only its format says that it is one."""
    if not isinstance(value, int | float) or isinstance(value, bool) or not 0 <= value < _LAST_DAY:
        return value
    code = code[:_LONGEST_FORMAT].partition(";")[0]
    if _SPAN.search(code):
        return timedelta(days=value)
    if not re.search("[dmhys]", _LITERAL.sub("", code), re.IGNORECASE):
        return value
    # Excel counts a 29th of February in 1900.
    first = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (value < 60))
    moment = first + timedelta(seconds=round(value * 86_400))
    return moment.time() if value < 1 else moment


def text_of(value: Value, code: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return words.truth(value)
    code = code[:_LONGEST_FORMAT].partition(";")[0]
    if isinstance(value, int | float):
        return _number(value, code) if math.isfinite(value) else ""
    if isinstance(value, timedelta):
        return _clock(round(value.total_seconds()))
    if isinstance(value, time):
        return _clock(value.hour * 3600 + value.minute * 60 + value.second)
    return _date(value, code.lower())


def _number(value: float, code: str) -> str:
    # Fifteen digits are all that a spreadsheet is sure of: 0.1 + 0.2 is 0.3, and 12.0 is 12.
    exact = Decimal(f"{abs(value):.15g}")
    sign, pattern = "-" * (value < 0), _LITERAL.sub("", code)
    if "%" in pattern:
        return f"{sign}{exact.scaleb(2):f}%"
    if re.search(r"[?#] ?/ ?[?#0-9]", pattern) and (fraction := _fraction(exact, pattern)):
        return sign + fraction
    places = len(found[1]) if (found := re.search(r"\.(0+)(?![0E])", pattern)) else 0
    whole, _, decimals = f"{exact:f}".partition(".")
    digits = f"{whole}.{decimals.ljust(places, '0')}".removesuffix(".")
    shown = _LOCALE.sub(r"\1", code)
    if not (currency := _CURRENCY.search(shown)):
        return sign + digits
    follows = "0" in shown[: currency.start()]
    return f"{sign}{digits} {currency[0]}" if follows else f"{sign}{currency[0]}{digits}"


def _fraction(exact: Decimal, pattern: str) -> str | None:
    value = Fraction(exact).limit_denominator(9999)
    if value.denominator == 1 or abs(value - Fraction(exact)) > Fraction(1, 10**11):
        return None
    mixed = value > 1 and re.search(r"[#0] *\?", pattern)
    return f"{int(value)} {value % 1}" if mixed else str(value)


def _clock(seconds: int) -> str:
    minutes, rest = divmod(abs(seconds), 60)
    return f"{'-' * (seconds < 0)}{minutes // 60}:{minutes % 60:02}" + f":{rest:02}" * bool(rest)


def _date(value: date, code: str) -> str:
    """In the spelling that a spreadsheet uses in CSV files, so that one check finds both."""
    month = words.month(value.month)
    if "m" in code and "y" in code and "d" not in code:
        return f"{month}-{value.year % 100:02}"
    text = f"{value.day}-{month}" + ("" if "d" in code and "y" not in code else f"-{value.year}")
    if isinstance(value, datetime) and value.time() != time():
        text += f" {text_of(value.time(), '')}"
    return text
