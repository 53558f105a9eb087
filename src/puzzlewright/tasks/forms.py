"""How a question wants its number written -> whether an answer is, and the number written so."""

from fractions import Fraction
from math import gcd
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, square_part
from puzzlewright.maths.numerals import Style, leading_place, nearest, places_in
from puzzlewright.maths.tree import Node, Number, Operation
from puzzlewright.maths.values import Value, value_of

_STYLES = {"fraction": Style("fraction"), "improper": Style("fraction"), "mixed": Style("mixed")}
_STYLES |= dict.fromkeys(("decimal", "percentage"), Style())


class Form(NamedTuple):
    shape: str = ""
    """fraction, improper, mixed, decimal, percentage, standard, exact or binary."""
    is_simplest: bool = False
    nearest: Fraction | None = None
    figures: int | None = None
    unit: str = ""
    """Of the place to round to, as in `the nearest cm`."""

    def place(self, value: Value) -> Fraction | None:
        """What the value is to be rounded to a multiple of."""
        if self.figures and value:
            return leading_place(Fraction(value)) * Fraction(10) ** (1 - self.figures)
        return self.nearest

    def rounded(self, value: Value) -> Value:
        place = self.place(value)
        return nearest(Fraction(value), place) if place else value

    def is_met(self, amount: Amount) -> bool:
        """For an amount that has the right value."""
        node, numeral = amount.node, amount.numeral
        if node is None:
            return not self.shape
        if self.shape == "standard":
            return is_standard(node)
        if self.is_simplest and not _is_simplest(node):
            return False
        if numeral is None:
            return self.shape in ("", "exact")
        form, place = numeral.style.form, self.place(amount.size)
        if place and form == "decimal":
            return numeral.style.places == places_in(place)
        if self.shape == "mixed" and abs(numeral.value) > 1:
            return form == ("mixed" if numeral.value % 1 else "decimal")
        if self.shape in ("fraction", "mixed", "improper"):
            is_allowed = not numeral.style.places and (form, self.shape) != ("mixed", "improper")
            return form == "fraction" or is_allowed
        return self.shape != "decimal" or form in ("decimal", "recurring")

    def written(self, value: Fraction, like: Style, manner: Manner) -> str:
        if self.shape == "standard" and value:
            return manner.standard(value)
        if self.shape == "decimal" and not self.place(value) and places_in(value) is None:
            return manner.recurring(value) or Form(figures=4).written(
                Fraction(Form(figures=4).rounded(value)), like, manner
            )
        if place := self.place(value):
            like = Style(places=places_in(place) or 0, group=like.group, padded=True)
        elif self.shape in _STYLES and value % 1:
            like = _STYLES[self.shape]._replace(group=like.group)
        return manner.number(value, like if value % 1 or like.form == "decimal" else Style())


ANY_FORM = Form()


def is_standard(node: Node) -> bool:
    match node:
        case Operation(size, "×", Operation(Number(ten), "^", _)) if ten.value == 10:
            return tree.is_plain_number(size) and 1 <= abs(value_of(size) or Fraction(0)) < 10
    return False


def _is_simplest(node: Node) -> bool:
    """Fractions are cancelled, and no root holds a square or stands below the line."""
    for part in tree.walk(node):
        match part:
            case Number(numeral) if numeral.style.bottom > numeral.value.denominator:
                return False
            case tree.Root(2, body) if (inside := value_of(body)) and inside > 0:
                if inside % 1 or square_part(inside.numerator) > 1:
                    return False
            case Operation(top, "/", bottom):
                if any(isinstance(it, tree.Root) for it in tree.walk(bottom)):
                    return False
                size, below = value_of(_coefficient(top)), value_of(bottom)
                are_whole = size and below and not (size % 1 or below % 1)
                if are_whole and (below == 1 or gcd(int(size or 0), int(below or 0)) > 1):
                    return False
    return True


def _coefficient(node: Node) -> Node:
    inner = tree.unbracketed(node)
    return _coefficient(inner.left) if isinstance(inner, Operation) and not inner.sign else inner
