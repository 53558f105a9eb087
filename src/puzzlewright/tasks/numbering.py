"""A question as a worksheet numbers it -> the question itself."""

from typing import NamedTuple

from puzzlewright.core.patterns import regex

_PART = r"(?:[a-h]|i{1,3}|iv|vi{0,3})"
_NUMBERING = regex(
    rf"(?:(?:[Qq]\.? ?[0-9]{{1,3}}[a-h]?[.:)]?|[0-9]{{1,3}}[a-h]?\)|[0-9]{{1,3}}[a-h]\."
    rf"|[0-9]{{1,3}} ?\({_PART}\)|\(?{_PART}\)|[a-h]\.|(?P<stopped>[0-9]{{1,3}}\.)"
    r"|\([0-9]{1,2}\)(?!\s+\())\s+)+"
    r"(?![×÷·*/^+=<>\s]|[-−x:] )"
)


class Unnumbered(NamedTuple):
    text: str
    may_be_a_place: bool
    """As the 2. of `2. Ableitung von x³` is."""


def without_numbering(question: str) -> Unnumbered | None:
    """`Q3.`, `4)`, `1a.`, `2. (b)`. But the (3) of `(3) × 4` is part of the sum."""
    if not (found := _NUMBERING.match(question)) or not (rest := question[found.end() :]):
        return None
    return Unnumbered(rest, found[0].strip() == found["stopped"] and rest[0].isalpha())
