"""A row with its wrong answers: what activities are made from, and what a saved puzzle keeps."""

from msgspec import Struct

TYPED = "typed"
TRUE_VALUE = "true-value"
FILLERS = frozenset({"off-by-two", "off-by-three", "round-further", "coefficient-out", "two-slips"})
"""The least likely slips, which a maze stops guarding first."""


class Wrong(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    text: str
    rule: str
    cause: str = ""
    """For a typed wrong answer, the worked rule that gives it too."""


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    row: int
    question: str
    answer: str
    wrong: tuple[Wrong, ...] = ()
    """What may be printed as a decoy, likeliest first. None of it is any row's answer."""
    slips: tuple[Wrong, ...] = ()
    """All that a pupil might reach, printable or not: typed, worked or by a number rule.

    A text that several rules give stands once, under the likeliest of them.
    """
