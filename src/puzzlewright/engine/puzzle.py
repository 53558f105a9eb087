"""A proved puzzle, in one version or a class set."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import msgspec

from puzzlewright.activities.contract import Version
from puzzlewright.activities.registry import find_activity
from puzzlewright.core.locales import words_of
from puzzlewright.core.problems import Problem
from puzzlewright.core.settings import Settings
from puzzlewright.engine.printable import TYPESET, Printable, format_of
from puzzlewright.export.typst.document import Document, Pages, Section, document_of, sides_of

FORMAT = 1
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
        saved = {
            "format": FORMAT,
            "edition": self.edition,
            "activity": self.activity,
            "settings": self.settings,
            "versions": self.versions,
        }
        return msgspec.json.format(msgspec.json.encode(saved), indent=1).decode() + "\n"

    def html(self) -> str:
        """One self-contained page on which a pupil plays the first version. It holds no key."""
        self._require_format("html")
        return self._contents("html", "pupil")[0].decode()

    def text(self, pages: Pages = "all") -> str:
        """Plain text. A form feed starts each further sheet."""
        self._require_format("txt")
        activity, language, sheets = find_activity(self.activity), self.settings.language, []
        assert activity.text
        words = words_of("sheet", language) | words_of(f"activities/{self.activity}", language)
        for side, version in product(sides_of(pages), self.versions):
            title = self.settings.title or words["title"]
            if side == "key":
                title += f" ({words['key']})"
            footer = f"{words['code']} {version.code} · {words['edition']} {self.edition}"
            sheets.append(f"{title}\n\n{activity.text(version, self.settings, side)}\n\n{footer}\n")
        return "\f\n".join(sheets)

    def _require_format(self, kind: str) -> None:
        """Refuses as saving to such a file would."""
        format_of(Path(f"puzzle.{kind}"), self._formats())

    def _formats(self) -> Sequence[str]:
        return formats_of(self.activity)

    def _contents(self, kind: str, pages: Pages) -> list[bytes]:
        if kind == "html":
            from puzzlewright.export.html.page import play_page

            activity = find_activity(self.activity)
            return [
                play_page(activity, self.settings, it, self.edition).encode()
                for it in self.versions
            ]
        if kind in TYPESET:
            return super()._contents(kind, pages)
        return [(self.json() if kind == "json" else self.text(pages)).encode()]

    def _document(self, pages: Pages) -> Document:
        section = Section(self.activity, self.settings, self.versions)
        return document_of([section], self.edition, pages)


def formats_of(name: str) -> list[str]:
    activity = find_activity(name)
    own = {"html": activity.solution, "txt": activity.text}
    return [*TYPESET, "json", *(kind for kind, maker in own.items() if maker)]
