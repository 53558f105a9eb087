"""Typed digits -> an exact number and the style it is written in, and back again."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import VULGAR, cleaned

MOST_DIGITS = 300

DIGITS = (
    r"(?:0[.,]0[0-9]{2}(?: [0-9]{3})* [0-9]{1,3}(?![0-9/]|[.,][0-9])"
    r"|(?:[0-9]{1,3}(?: [0-9]{3})+(?![0-9/])|[0-9]+|(?<![.,])(?=\.[0-9]))(?:[.,][0-9]+)*)"
)
"""Digits with the marks between them, whether or not a list's decimal mark makes sense of them."""
MIXED = rf"(?:[0-9]+ [0-9]+[/⁄][0-9]+|(?:[0-9]+ ?)?[{VULGAR}])"
RECURRING = (
    r"[0-9]{1,9}[.,](?:[0-9]{0,9}(?:\([0-9]{1,9}\)|[0-9][\u0305\u0307][0-9\u0305\u0307]{0,18})"
    r"|[0-9]{0,9}?(?P<again>[0-9]{1,6}?)(?P=again)+(?:\.\.\.|…))"
)
SCIENTIFIC = r"[0-9]+(?:[.,][0-9]+)?[eE][-−+]?[0-9]{1,2}(?![\w.,]\w|\w)"

_MARKS: dict[DecimalMark, str] = {"point": ".", "comma": ","}
_SHAPES: dict[DecimalMark, re.Pattern[str]] = {
    "point": regex(
        r"(?P<whole>|0|[1-9][0-9]*|[1-9][0-9]{0,2}(?P<group>[, ])[0-9]{3}(?:(?P=group)[0-9]{3})*"
        r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3})(?:\.(?P<part>(?:[0-9]{3} )*[0-9]+))?"
    ),
    "comma": regex(
        r"(?P<whole>0|[1-9][0-9]*|[1-9][0-9]{0,2}(?P<group>[. ])[0-9]{3}(?:(?P=group)[0-9]{3})*)"
        r"(?:,(?P<part>(?:[0-9]{3} )*[0-9]+))?"
    ),
}
_FRACTION = regex(r"(?:([1-9][0-9]*) )?(0|[1-9][0-9]*)[/⁄]([1-9][0-9]*)")
_DIGITS, _RECURRING, _SCIENTIFIC = regex(DIGITS), regex(RECURRING), regex(SCIENTIFIC)
_NO_EVIDENCE = regex(r"`[^`]*`|[(\[{] ?[-−]?[0-9]+,[0-9]+ ?[)\]}]|[0-9]/[0-9]+,[0-9]+/")
"""Literal text, and commas that only part two numbers: (3,4) and 1/2,3/4."""


class Style(NamedTuple):
    form: Literal["decimal", "fraction", "mixed", "recurring", "scientific"] = "decimal"
    places: int = 0
    bottom: int = 1
    """A fraction's denominator as it is written, not cancelled down."""
    group: str = ""
    """What stands between thousands."""
    padded: bool = False
    """Whether zeros at the end are written, as in 1.50."""


class Numeral(NamedTuple):
    value: Fraction
    style: Style

    @property
    def step(self) -> Fraction:
        """One in the final digit, or in a fraction's numerator."""
        return _one_over(self.style.bottom * 10**self.style.places)


@lru_cache(maxsize=64)
def _one_over(bottom: int) -> Fraction:
    return Fraction(1, bottom)


def read_numeral(text: str, mark: DecimalMark) -> Numeral | None:
    """An unsigned number: `1,200.5`, `.5`, `3/4`, `1 1/2`, `1½`. `007` is a label, not a number."""
    if not 0 < len(text) <= MOST_DIGITS:
        return None
    if text[-1] in VULGAR:
        text = f"{text[:-1].strip()} {unicodedata.normalize('NFKD', text[-1])}".strip()
    if fraction := _FRACTION.fullmatch(text):
        whole, top, bottom = (int(digits or 0) for digits in fraction.groups())
        if whole and top >= bottom:
            return None
        style = Style("mixed" if whole else "fraction", bottom=bottom)
        return Numeral(whole + Fraction(top, bottom), style)
    if not (shape := _SHAPES[mark].fullmatch(text)):
        return None
    part = (shape["part"] or "").replace(" ", "")
    value = Fraction(int(re.sub("[., ]", "", shape["whole"]) + part), 10 ** len(part))
    style = Style(places=len(part), group=shape["group"] or "", padded=part.endswith("0"))
    return Numeral(value, style)


def read_number(text: str, mark: DecimalMark) -> Numeral | None:
    """Also those that we read but never write: `0.333...`, `0.1(6)`, `4.5e2`."""
    return read_numeral(text, mark) or _recurring(text) or _scientific(text, mark)


def _recurring(text: str) -> Numeral | None:
    if not (found := _RECURRING.fullmatch(text)):
        return None
    whole, part = re.split("[.,]", text.rstrip(".…"))
    fixed, repeated = part, found["again"]
    if not repeated:
        fixed, repeated = re.split(r"\(|(?=[0-9][\u0305\u0307])", part, maxsplit=1)
        repeated = re.sub("[^0-9]", "", repeated)
    tail = Fraction(int(repeated), 10 ** len(repeated) - 1)
    return Numeral((int(whole + fixed) + tail) / Fraction(10 ** len(fixed)), Style("recurring"))


def _scientific(text: str, mark: DecimalMark) -> Numeral | None:
    size, _, power = text.lower().replace("−", "-").partition("e")
    if not power or not _SCIENTIFIC.fullmatch(text) or not (numeral := read_numeral(size, mark)):
        return None
    return Numeral(numeral.value * Fraction(10) ** int(power), Style("scientific"))


def places_in(value: Fraction) -> int | None:
    """How many decimal places the value needs, or None if it has no short decimal."""
    if (bottom := value.denominator) == 1:
        return 0
    most = min(bottom.bit_length(), MOST_DIGITS)
    return next((count for count in range(most + 1) if 10**count % bottom == 0), None)


def nearest(value: Fraction, unit: Fraction) -> Fraction:
    """Rounded as in school, with halves going away from zero."""
    size = math.floor(abs(value) / unit + Fraction(1, 2)) * unit
    return size if value >= 0 else -size


def leading_place(number: Fraction) -> Fraction:
    """What the first significant figure counts. The number is not zero."""
    place = Fraction(10) ** (len(str(abs(number.numerator))) - len(str(number.denominator)))
    return place if place <= abs(number) else place / 10


def restyled(value: Fraction, style: Style) -> Numeral:
    """The value in the nearest style to the one given that holds it exactly."""
    if style.form == "decimal" and (places := places_in(value)) is not None:
        least = style.places if style.padded else 0
        return Numeral(value, style._replace(places=max(places, least)))
    if style.form == "mixed" and value.denominator == 1:
        return Numeral(value, Style())
    bottom = value.denominator if style.bottom % value.denominator else style.bottom
    mixed = style.form == "mixed" and abs(value) > 1
    return Numeral(value, Style("mixed" if mixed else "fraction", bottom=bottom))


def write_numeral(numeral: Numeral, mark: DecimalMark) -> str:
    """The number without its sign."""
    value, style = numeral
    steps = abs(value.numerator) * style.bottom * 10**style.places // value.denominator
    if style.form == "fraction":
        return f"{steps}/{style.bottom}"
    if style.form == "mixed":
        return f"{steps // style.bottom} {steps % style.bottom}/{style.bottom}"
    whole, part = divmod(steps, 10**style.places)
    grouped = f"{whole:,}".replace(",", style.group)
    return f"{grouped}{_MARKS[mark]}{part:0{style.places}}" if style.places else grouped


def find_decimal_mark(texts: Iterable[str]) -> tuple[DecimalMark, str | None]:
    """The mark that most of a list's numbers need, and a text like `1,500` if it was a guess."""
    votes: Counter[DecimalMark] = Counter()
    guessed = None
    for text in texts:
        for digits in _DIGITS.findall(_NO_EVIDENCE.sub(" ", cleaned(text))):
            marks = [mark for mark, shape in _SHAPES.items() if shape.fullmatch(digits)]
            if len(marks) == 1:
                votes[marks[0]] += 1
            elif marks and "," in digits:
                guessed = guessed or text
    return "comma" if votes["comma"] > votes["point"] else "point", None if votes else guessed
