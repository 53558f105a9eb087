"""A text -> what a pupil notices about it without working anything out."""

import re
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from puzzlewright.cells.cell import cell_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex

_NUMBER = regex(r"([-−]?)(?:([0-9]+) )?([0-9]+)(?:[.,]([0-9]+)|/(0*[1-9][0-9]*))?")
_TABLES = [{str(it * by) for it in range(2, end) for by in range(2, end)} for end in (11, 13)]


class Traits(NamedTuple):
    shape: str
    """The text with each digit as 9 and each run of letters as a."""
    tables: int
    """2 for a product in the tables up to ten, 1 for one only in those up to twelve, else 0."""
    tidy: bool
    """Whether it has no fraction left to cancel and no needless 0 after a decimal mark."""
    even: bool
    value: Fraction | None
    """Its first number, roughly read: this ranks texts and never marks them."""


def traits_of(text: str) -> Traits:
    kinds = ""
    if "[" in text and (cell := cell_of(text, Notation())).is_drawn:
        # A diagram's kind is seen at a glance, but its value has to be read off it.
        text, kinds = cell.undrawn, " ".join(it.name for it in cell.diagrams)
    shape = re.sub(r"\d", "9", re.sub(r"[^\W\d]+", "a", text)).replace("−", "-").replace(" ", "")
    shape += kinds
    tables = sum(text in products for products in _TABLES)
    if not (found := _NUMBER.search(text)):
        return Traits(shape, tables, True, False, None)
    minus, whole, digits, decimals, below = found.groups("")
    top, bottom = int(digits + decimals), int(below) if below else 10 ** len(decimals)
    tidy = gcd(top, bottom) == 1 and bottom > 1 if below else not decimals.endswith("0")
    top += int(whole or 0) * bottom
    value = Fraction(-top if minus else top, bottom)
    return Traits(shape, tables, tidy, text.endswith(tuple("02468")), value)
