"""What every kind of question can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.tree import Node


class Verdict(NamedTuple):
    """`tolerated` is right as a key, though not what a pupil would look for: 0.67 for 2 ÷ 3."""

    kind: Literal["right", "tolerated", "unfinished", "doubtful", "wrong"]
    doubt: str = ""
    """The uninvited reading that would make it right, as the catalogue names it under `doubt`."""

    @property
    def is_right(self) -> bool:
        return self.kind not in ("doubtful", "wrong")


RIGHT, TOLERATED = Verdict("right"), Verdict("tolerated")
UNFINISHED, WRONG = Verdict("unfinished"), Verdict("wrong")


def doubtful(doubt: str) -> Verdict:
    return Verdict("doubtful", doubt)


class Slip(NamedTuple):
    """`rule` has a name in locales/*/slips.toml. A number will be written as the key is."""

    rule: str
    answer: Fraction | Numeral | str


class Task(ABC):
    """What one question asks. `key` is the teacher's answer, as a model, and may be empty."""

    @abstractmethod
    def answer(self, key: Cell, manner: Manner) -> str | None:
        """The right answer, or one of them. Without it, no key is refused."""

    @abstractmethod
    def judge(self, given: Cell) -> Verdict | None:
        """None if it cannot be told, as when the cell may answer something left unsaid."""

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """Likeliest first. One that happens to be right is dropped later."""
        return iter(())

    def allows(self, given: Cell) -> bool:
        """Whether a pupil could believe it without working: a probability cannot be 5/4."""
        return True

    @property
    def sum(self) -> Node | None:
        """The sum that a pupil works, if that is all there is to do."""
        return None

    @property
    def fair_values(self) -> list[float]:
        """What it comes to on other fair readings, which are then no decoys."""
        return []

    @property
    def is_open(self) -> bool:
        """Whether answers unlike its own may be right too, as for `Name a factor of 12`."""
        return False

    @property
    def is_tentative(self) -> bool:
        """Whether the question may be asking something else, as `10-20` or a bare `2(x + 1)` may.

        Then a right key counts, and any other is taken on trust.
        """
        return False
