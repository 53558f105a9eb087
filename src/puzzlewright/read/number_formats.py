"""A number and a spreadsheet's format code, such as `"£"#,##0.00` -> the text that it shows.

No library serves: `ssf` is no longer kept and needs Babel's 30 MB, and openpyxl applies no format.
"""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.patterns import regex

LONGEST_CODE = 255
_TOKEN = regex(
    r"""(?isx) "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | [_*]. | (?P<sign>\[(?:h+|m+|s+)\]|\[[<>=][^\]]*\]|general|am/pm|a/p|e[+-]
    | y+|m+|d+|h+|s+|[^\[]) | \[[^\]]*\]?"""
)
_CONDITION = regex(r"\[([<>]=?|<>|=) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_TESTS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "=": "eq", "<>": "ne"}
_FRACTION = regex(r"(?:(?P<whole>[0#?,]+)[ x]+)?[0#?]+ ?/ ?(?P<under>[1-9][0-9]{0,5}|[0#?]+)")
_PLACES = ("0", "#", "?")
_ROUNDING = Context(prec=2_000, rounding=ROUND_HALF_UP)


class Token(NamedTuple):
    """`sign` is what it means in a format, in lower case. Words that are only shown have none."""

    text: str
    sign: str = ""


Section = tuple[Token, ...]


class Shown(NamedTuple):
    text: str
    stored: str = ""
    """The value written in full, where the text rounds it or does not show that it is a date."""
    is_number: bool = False
    """Whether its point and commas are ours, as the file does not say which were shown."""


@lru_cache(maxsize=512)
def sections_of(code: str) -> tuple[Section, ...]:
    sections: list[list[Token]] = [[]]
    for found in _TOKEN.finditer(code[:LONGEST_CODE]):
        if found[0] == ";":
            sections.append([])
        elif sign := found["sign"]:
            sections[-1].append(Token("" if sign[0] == "[" else sign, sign.lower()))
        elif words := found["quoted"] or found["escaped"] or found["currency"]:
            sections[-1].append(Token(words))
    return tuple(map(tuple, sections))


def exactly(value: float) -> Decimal:
    """Fifteen digits are all that a spreadsheet is sure of: 0.1 + 0.2 is 0.3, and 12.0 is 12."""
    return Decimal(f"{value + 0.0:.15g}")


def shown_number(value: float, code: str) -> Shown:
    section, minus = _section_for(value, sections_of(code))
    size = exactly(abs(value))
    signs = "".join(it.sign if len(it.sign) == 1 else "x" for it in section)
    first = next((at for at, sign in enumerate(signs) if sign in "0#?."), None)
    if first is None or not any(sign in _PLACES for sign in signs):
        text, full = (
            minus + "".join(f"{it:f}" if sign in ("general", "@") else own for own, sign in section)
            for it in (_generally(size), size)
        )
        return Shown(text, full * (full != text))
    if found := _FRACTION.search(signs):
        span, (body, is_exact) = found.span(), _fraction(size, found)
    else:
        last = max(at for at, sign in enumerate(signs) if sign in _PLACES) + 1
        last += len(signs[last:]) - len(signs[last:].lstrip(",."))
        size = size.scaleb(2 * signs.count("%"))
        span, (body, size, is_exact) = (first, last), _digits(size, section[first:last])
    before, after = (_words(part) for part in (section[: span[0]], section[span[1] :]))
    text = f"{minus * bool(body.strip('0.'))}{before}{body}{after}"
    return Shown(text, "" if is_exact else f"{minus}{before}{size:f}{after}")


def _generally(size: Decimal) -> Decimal:
    """With no format, a cell shows ten figures at most."""
    if not -4 < size.adjusted() < 9:
        return size
    return _ROUNDING.quantize(size, Decimal(1).scaleb(max(0, size.adjusted()) - 9)).normalize()


def _words(tokens: Section) -> str:
    return "".join(token.text for token in tokens)


def _section_for(value: float, sections: tuple[Section, ...]) -> tuple[Section, str]:
    """With the minus that it needs: a section for negative numbers brings its own."""
    numeric = sections[:3] if any(sections[1:]) or len(sections) > 2 else sections[:1]
    if len(numeric) > 1 and any(it.sign == "@" for it in numeric[-1]):
        numeric = numeric[:-1]
    minus = "-" * (value < 0)
    if not any(map(any, numeric)) and len(numeric) == 1:
        return (Token("", "general"),), minus
    tests = [_CONDITION.search("".join(it.sign for it in section)) for section in numeric]
    if any(tests):
        for section, test in zip(numeric, tests, strict=True):
            if not test or getattr(operator, _TESTS[test[1]])(value, float(test[2])):
                return section, "" if "-" in _words(section) else minus
        return (Token("", "general"),), minus
    if value < 0 and len(numeric) > 1:
        # Paper has no red, so a number that only its colour shows to be negative keeps its minus.
        return numeric[1], "" if re.search(r"[-−(]|[^\W\d]", _added(*numeric[:2])) else minus
    # An accountant's format shows nought as a dash, which no pupil would read so.
    is_named = value == 0 and len(numeric) > 2 and "-" not in _words(numeric[2]) and any(numeric[2])
    return numeric[2 if is_named else 0], minus


def _added(positive: Section, negative: Section) -> str:
    return "".join(set(_words(negative)) - set(_words(positive)))


def _fraction(size: Decimal, found: re.Match[str]) -> tuple[str, bool]:
    exact = Fraction(size)
    whole = int(exact) if found["whole"] else 0
    if found["under"][0] in _PLACES:
        nearest = (exact - whole).limit_denominator(10 ** len(found["under"][:6]) - 1)
        over, under = nearest.as_integer_ratio()
    else:
        under = int(found["under"])
        over = int((exact - whole) * under + Fraction(1, 2))
    is_exact = abs(whole + Fraction(over, under) - exact) < Fraction(1, 10**11)
    if under == 1 or not over or (found["whole"] and over == under):
        return str(whole + over // under), is_exact
    return f"{whole or ''} {over}/{under}".strip(), is_exact


def _digits(size: Decimal, tokens: Section) -> tuple[str, Decimal, bool]:
    """The digits, the size that they stand for, and whether they give all of it."""
    signs = [token.sign for token in tokens]
    power = next((at for at, sign in enumerate(signs) if sign in ("e+", "e-")), len(signs))
    end = power
    while end and signs[end - 1] == ",":
        size, end = size.scaleb(-3), end - 1
    point = signs.index(".") if "." in signs[:end] else end
    places = [sign for sign in signs[point:end] if sign in _PLACES]
    step = max(1, sum(sign in _PLACES for sign in signs[:point]))
    exponent = size.adjusted() // step * step if power < len(signs) and size else 0
    rounded = _ROUNDING.quantize(size.scaleb(-exponent), Decimal(1).scaleb(-len(places)))
    is_exact = rounded == size.scaleb(-exponent)
    if power < len(signs) and rounded >= 10**step:
        rounded, exponent = rounded.scaleb(-step), exponent + step
    whole, _, decimals = f"{rounded:.{len(places)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust("".join(places).rfind("0") + 1, "0")
    text = _whole_part(whole, tokens[:point]) + f".{decimals}" * bool(decimals)
    if power < len(signs):
        plus = "+" * (signs[power] == "e+")
        text += f"E{'-' if exponent < 0 else plus}{abs(exponent):0{signs[power:].count('0')}}"
    return text or "0", size, is_exact


def _whole_part(digits: str, tokens: Section) -> str:
    """Filled from the right, round anything that stands between the places, as in `00-00`."""
    signs = [token.sign for token in tokens]
    digits = digits.lstrip("0").zfill(signs.count("0"))
    if "," in signs:
        return re.sub(r"(?<=[0-9])(?=(?:[0-9]{3})+$)", ",", digits)
    text = ""
    for token in reversed(tokens):
        if token.sign in _PLACES:
            digits, text = digits[:-1], digits[-1:] + text
        elif digits:
            text = token.text + text
    return digits + text
