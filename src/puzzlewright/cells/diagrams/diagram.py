"""What every diagram can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from puzzlewright.cells.diagrams.marks import Mark
from puzzlewright.core.locales import words_of

if TYPE_CHECKING:
    from puzzlewright.cells.cell import Cell


class BadValues(Exception):
    """`cause` names one of its sentences in problems/diagrams.toml, and `values` fill it."""

    def __init__(self, cause: str = "", **values: object) -> None:
        self.cause, self.values = cause, values


class Fact(NamedTuple):
    """What can be read off a diagram, or else a `question` that asks the same without it."""

    value: str = ""
    slips: Sequence[tuple[str, str]] = ()
    """Each rule with what it gives, likeliest first."""
    also: Sequence[str] = ()
    """Other right answers, as `oblong` is for a rectangle."""
    question: str = ""
    """In symbols or in English, for another kind of question to mark."""
    loosely: Sequence[str] = ()
    """Right, though not what a pupil would look for, as `rectangle` is for a square."""
    others: Sequence[str] = ()
    """Wrong answers of the same sort that are no slips, as `cone` is for a square."""
    within: int = 0
    """How far out a fair answer may be, if it has to be measured."""
    has_near_misses: bool = True
    """Whether a number that is merely close is believable. 699 is not, on a line of hundreds."""


class Diagram(ABC):
    @abstractmethod
    def marks(self) -> Iterable[Mark]:
        """They must be readable when one unit, the height of a label, is 8 pt."""

    @abstractmethod
    def seen(self, language: str) -> str:
        """What is drawn, for a pupil who cannot see it. It does not give the answer away."""

    @abstractmethod
    def fact(self, asked: str = "", slots: "Mapping[str, Cell] | None" = None) -> Fact | None:
        """`asked` names a phrase under `diagrams` in locales/. Without one, this is its value."""

    def showing(self, value: "Cell") -> str | None:
        """The values to type for one like it that shows this instead, to serve as a decoy."""
        return None

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    def words(self, language: str) -> dict[str, str]:
        seen: dict[str, str] = words_of(f"diagrams/{self.name}", language)["seen"]
        return seen
