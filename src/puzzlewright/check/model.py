"""A row with its wrong answers: what activities are made from, and what a saved puzzle keeps."""

from msgspec import UNSET, Struct, UnsetType

from puzzlewright.core.rows import Row

TYPED = "typed"
TRUE_VALUE = "true-value"
FILLERS = frozenset(
    {"off-by-two", "off-by-three", "ticks-out", "round-further", "coefficient-out", "two-slips"}
    | {"numbers-combined", "number-copied"}
)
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
    also: tuple[str, ...] | UnsetType = UNSET
    """Further right answers. A saved puzzle has this key only where there are some."""

    @classmethod
    def of(
        cls, row: Row, wrong: tuple[Wrong, ...] = (), slips: tuple[Wrong, ...] = ()
    ) -> "Question":
        return cls(row.row, row.question, row.answer, wrong, slips, row.also or UNSET)

    @property
    def as_typed(self) -> Row:
        typed = dict.fromkeys(it.text for it in self.slips + self.wrong if it.rule == TYPED)
        return Row(self.row, self.question, self.answer, tuple(typed), self.also or ())
