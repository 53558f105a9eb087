"""Numbers, terms and surds -> text, in the manner of a model that the teacher wrote."""

import math
import re
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import (
    Numeral,
    Style,
    leading_place,
    places_in,
    restyled,
    write_numeral,
)
from puzzlewright.maths.polynomials import ONE, Letters, Polynomial, Ratio, in_order
from puzzlewright.maths.signs import DASH, RAISED
from puzzlewright.maths.tree import MINUS, PI, Node, Operation, Variable, number_node
from puzzlewright.maths.values import Value, evaluate

_RAISE = str.maketrans("0123456789-", RAISED + "⁻")
_TIGHT = regex(rf"[\w)](?:\+|{DASH})[\w(]")
_LARGEST_SURD = 10**8
_DOT, _BAR = "\u0307", "\u0305"
_MOST_RECURRING, _MOST_TYPED_TWICE = 9, 6


def square_part(number: int) -> int:
    """The largest whole number whose square divides this one, as far as it is quick to find."""
    roots = range(math.isqrt(min(number, _LARGEST_SURD)), 1, -1)
    return next((root for root in roots if number % (root * root) == 0), 1)


def standard_parts(value: Fraction) -> tuple[Fraction, int]:
    """4500 is 4.5 and 3. The value is not zero."""
    ten = leading_place(value)
    return value / ten, len(str(ten.numerator)) - len(str(ten.denominator))


def recurring_parts(value: Fraction) -> tuple[str, str] | None:
    """The decimal places that come once and those that recur, if they are few."""
    digits, seen, rest = "", list[Fraction](), abs(value) % 1
    while rest and rest not in seen and len(digits) < _MOST_RECURRING:
        seen.append(rest)
        digit, rest = divmod(rest * 10, 1)
        digits += str(digit)
    return (digits[: seen.index(rest)], digits[seen.index(rest) :]) if rest in seen else None


class Manner(NamedTuple):
    decimal: DecimalMark
    minus: str
    gap: str
    """What stands on each side of + and −."""
    superscripts: bool
    has_decimals: bool

    def number(self, value: Fraction, style: Style | None = None) -> str:
        is_decimal = value.denominator == 1 or (self.has_decimals and places_in(value))
        style = style or Style("decimal" if is_decimal else "fraction")
        return self.numeral(restyled(value, style))

    def numeral(self, numeral: Numeral) -> str:
        return self.minus * (numeral.value < 0) + write_numeral(numeral, self.decimal)

    def power(self, base: str, exponent: int) -> str:
        return base if exponent == 1 else base + self.raised(exponent)

    def raised(self, exponent: int) -> str:
        if self.superscripts:
            return str(exponent).translate(_RAISE)
        return f"^{self.number(Fraction(exponent))}"

    def standard(self, value: Fraction, times: str = "×") -> str:
        size, index = standard_parts(value)
        return f"{self.number(size, Style())} {times} 10{self.raised(index)}"

    def recurring(self, value: Fraction, model: str = "") -> str | None:
        """With dots, a bar or brackets if the model has them, and otherwise as 0.1666..."""
        if not (parts := recurring_parts(value)):
            return None
        fixed, again = parts
        if "(" in model:
            again = f"({again})"
        elif _BAR in model:
            again = _BAR.join(again) + _BAR
        elif _DOT in model or len(again) > _MOST_TYPED_TWICE:
            again = again[0] + _DOT + again[1:] + _DOT * (len(again) > 1)
        else:
            again = again * (3 if len(again) < 3 else 2) + "..."
        point = "," if self.decimal == "comma" else "."
        return f"{self.minus * (value < 0)}{int(abs(value))}{point}{fixed}{again}"

    def _term(self, letters: Letters, size: Fraction) -> str:
        names = "".join(self.power(name, len(list(run))) for name, run in groupby(letters))
        top, slash, bottom = self.number(size).partition("/")
        return f"{'' if names and top == '1' else top}{names}{slash}{bottom}"

    def terms(self, terms: Polynomial) -> str:
        text = ""
        for letters, size in in_order(terms):
            sign = self.minus if size < 0 else "+"
            text += f"{self.gap}{sign}{self.gap}" if text else sign.strip("+")
            text += self._term(letters, abs(size))
        return text or "0"

    def factors(self, outside: Polynomial, brackets: list[Polynomial]) -> str:
        front = self.terms(outside)
        front = front[:-1] if front in ("1", f"{self.minus}1") else front
        front = f"({front})" if "/" in front else front
        inner = groupby(f"({self.terms(terms)})" for terms in brackets)
        return front + "".join(self.power(text, len(list(run))) for text, run in inner)

    def ratio(self, ratio: Ratio) -> str:
        top, bottom = map(self.terms, ratio)
        if ratio[1] == ONE:
            return top
        top = f"({top})" if len(ratio[0]) > 1 else top
        return f"{top}/{bottom}" if bottom.isdigit() or len(bottom) == 1 else f"{top}/({bottom})"

    def surd(self, square: Fraction) -> str:
        """The square root of a positive number, in its simplest form."""
        inside = square.numerator * square.denominator
        root = square_part(inside)
        size, inside = Fraction(root, square.denominator), inside // root**2
        if inside == 1:
            return self.number(size)
        below = f"/{size.denominator}" if size.denominator > 1 else ""
        return f"{size.numerator if size.numerator > 1 else ''}√{inside}{below}"

    def exact(self, value: Value) -> str | None:
        """As a fraction, a surd or a multiple of π, if it is one."""
        if isinstance(value, Fraction):
            return self.number(value)
        sign, size = self.minus * (value < 0), number_node(abs(Fraction(value)))
        if (square := _simple(Operation(size, "×", size))) and square.numerator < _LARGEST_SURD:
            return sign + self.surd(square)
        turns = _simple(Operation(size, "÷", Variable(PI)))
        return sign + self._term((PI,), turns) if turns else None


def _simple(node: Node) -> Fraction | None:
    """The value, if all the digits that can be trusted point to a small fraction."""
    value = evaluate(node, {})
    near = Fraction(value or 0).limit_denominator(10**4)
    return near if abs(Fraction(value or 0) - near) < Fraction(1, 10**40) else None


def index_of(value: Fraction, base: Fraction) -> int | None:
    """The power of a whole number that gives this value."""
    if base.denominator != 1 or not 1 < base <= 1000:
        return None
    return next((index for index in range(-60, 61) if base**index == value), None)


def manner_of(question: str, answer: str, decimal: DecimalMark) -> Manner:
    """The answer is the model, and the question where the answer shows nothing."""
    both = f"{question} {answer}"
    minus = MINUS if MINUS in both and "-" not in answer else "-"
    gap = "" if _TIGHT.search(answer) else " "
    superscripts = "^" not in answer and any(char in RAISED for char in both)
    return Manner(decimal, minus, gap, superscripts, bool(re.search("[0-9][.,][0-9]", both)))
