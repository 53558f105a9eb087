"""A proved puzzle -> its files."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import msgspec

from puzzlewright.activities.contract import Version
from puzzlewright.activities.registry import find_activity
from puzzlewright.files import write_all
from puzzlewright.print.document import Document, Pages, document_of, sides_of
from puzzlewright.problems import Problem, Refused, error, listed, quoted
from puzzlewright.settings import Settings
from puzzlewright.words import words_of

FORMAT = 1
EDITION = 1
"""Goes up only when the same list, settings and code come to give a different puzzle."""


@dataclass(frozen=True)
class Puzzle:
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
        proofs = [prove(version, self.settings) for version in self.versions]
        object.__setattr__(self, "proof", proofs[0])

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

    def pdf(self, pages: Pages = "all") -> bytes:
        return self._typeset("pdf", pages)[0]

    def svg(self, pages: Pages = "all") -> list[str]:
        """One picture a page."""
        return [page.decode() for page in self._typeset("svg", pages)]

    def png(self, pages: Pages = "all") -> list[bytes]:
        """One picture a page."""
        return self._typeset("png", pages)

    def html(self) -> str:
        """One self-contained page on which a pupil plays it. It holds no key."""
        from puzzlewright.play.page import play_page

        format_of(self.activity, Path("puzzle.html"))
        return play_page(
            find_activity(self.activity), self.settings, self.versions[0], self.edition
        )

    def text(self, pages: Pages = "all") -> str:
        """Plain text. A form feed starts the key's page."""
        format_of(self.activity, Path("puzzle.txt"))
        activity, sheets = find_activity(self.activity), []
        assert activity.text
        language = self.settings.language
        words = words_of("print", language) | words_of(f"activities/{self.activity}", language)
        for side, version in product(sides_of(pages), self.versions):
            title = (self.settings.title or words["title"]) + (side == "key") * f" ({words['key']})"
            footer = f"{words['code']} {version.code} · {words['edition']} {self.edition}"
            sheets.append(f"{title}\n\n{activity.text(version, self.settings, side)}\n\n{footer}\n")
        return "\f\n".join(sheets)

    def save(self, path: str | os.PathLike[str], pages: Pages = "all") -> list[Path]:
        """Writes the format that the extension names, and returns the files written."""
        files = files_of(self, Path(path), pages)
        write_all(files)
        return list(files)

    def _typeset(self, kind: str, pages: Pages) -> list[bytes]:
        from puzzlewright.print.typeset import typeset

        return typeset(self._document(pages), kind)

    def _document(self, pages: Pages) -> Document:
        return document_of(self.activity, self.settings, self.versions, self.edition, pages)

    def _repr_png_(self) -> bytes:
        return self.png("pupil")[0]


def formats_of(name: str) -> list[str]:
    activity = find_activity(name)
    own = {"html": activity.solution, "txt": activity.text}
    return ["pdf", "svg", "png", "json", *(kind for kind, maker in own.items() if maker)]


def format_of(activity: str, path: Path) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in (formats := formats_of(activity)):
        message = f"{quoted(path.name)} does not end in a format that the {activity} has."
        hint = f"End the name in {listed((f'.{it}' for it in formats), 'or')}."
        raise Refused(error("bad-format", message, hint))
    return kind


def files_of(puzzle: Puzzle, path: Path, pages: Pages) -> dict[Path, bytes]:
    """What saving to `path` would write. Several picture pages are numbered."""
    kind = format_of(puzzle.activity, path)
    texts: dict[str, Callable[[], str]]
    texts = {"json": puzzle.json, "html": puzzle.html, "txt": lambda: puzzle.text(pages)}
    contents = [texts[kind]().encode()] if kind in texts else puzzle._typeset(kind, pages)
    if len(contents) == 1:
        return {path: contents[0]}
    return {path.with_stem(f"{path.stem}-{n}"): page for n, page in enumerate(contents, 1)}
