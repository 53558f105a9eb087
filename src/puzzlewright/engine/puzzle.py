"""A proved puzzle, in one version or a class set."""

from dataclasses import dataclass, field
from typing import Any

from puzzlewright.activities.contract import Version
from puzzlewright.activities.registry import find_activity
from puzzlewright.core.problems import Problem
from puzzlewright.core.settings import Settings
from puzzlewright.engine.printable import Printable
from puzzlewright.export.document import Document, Pages, Section

EDITION = 1
"""Goes up only when the same list, settings and code come to give a different puzzle."""


@dataclass(frozen=True)
class Puzzle(Printable):
    """No puzzle exists unproved: the proof runs as it is built, whether made or loaded."""

    activity: str
    settings: Settings
    versions: tuple[Version[Any, Any], ...] = field(repr=False)
    problems: tuple[Problem, ...] = field(default=(), repr=False)
    """The warnings and notes that making it gave."""
    name: str = "puzzle"
    edition: int = EDITION
    proof: str = field(init=False)
    """One line saying what was proved."""

    def __post_init__(self) -> None:
        prove = find_activity(self.activity).prove
        first, *rest = [prove(version, self.settings) for version in self.versions]
        others = f" All {len(rest) + 1} versions were proved in this way." if rest else ""
        object.__setattr__(self, "proof", first + others)

    @property
    def code(self) -> str:
        return self.versions[0].code

    def json(self) -> str:
        """The saved file, which `load` reads."""
        return self._contents("puzzle.json", "all")[0].decode()

    def html(self) -> str:
        """One self-contained page on which a pupil plays the first version. It holds no key."""
        return self._contents("puzzle.html", "pupil")[0].decode()

    def text(self, pages: Pages = "all") -> str:
        """Plain text. A form feed starts each further sheet."""
        return self._contents("puzzle.txt", pages)[0].decode()

    def _document(self, pages: Pages) -> Document:
        return Document([Section(self.activity, self.settings, self.versions)], self.edition, pages)
