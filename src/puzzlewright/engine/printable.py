"""Anything that has pages -> its files."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from puzzlewright.core.files import write_all
from puzzlewright.core.problems import Problem, Refused
from puzzlewright.core.sentences import error
from puzzlewright.core.wording import listed, quoted
from puzzlewright.export.typst.document import Document, Pages

TYPESET = ("pdf", "svg", "png")


class Printable(ABC):
    activity: str
    name: str
    problems: tuple[Problem, ...]
    proof: str

    @property
    @abstractmethod
    def code(self) -> str: ...

    @abstractmethod
    def _document(self, pages: Pages) -> Document: ...

    def _formats(self) -> Sequence[str]:
        return TYPESET

    def _contents(self, kind: str, pages: Pages) -> list[bytes]:
        """One file's contents, or several for a format that holds one page or version each."""
        from puzzlewright.export.typst.typeset import typeset

        return typeset(self._document(pages), kind)

    def pdf(self, pages: Pages = "all") -> bytes:
        return self._contents("pdf", pages)[0]

    def svg(self, pages: Pages = "all") -> list[str]:
        """One picture a page."""
        return [page.decode() for page in self._contents("svg", pages)]

    def png(self, pages: Pages = "all") -> list[bytes]:
        """One picture a page."""
        return self._contents("png", pages)

    def save(self, path: str | os.PathLike[str], pages: Pages = "all") -> list[Path]:
        """Writes the format that the extension names, and returns the files written."""
        files = files_of(self, Path(path), pages)
        write_all(files)
        return list(files)

    def _repr_png_(self) -> bytes:
        return self.png("pupil")[0]


def format_of(path: Path, formats: Sequence[str]) -> str:
    if (kind := path.suffix.lower().removeprefix(".")) not in formats:
        message = f"{quoted(path.name)} does not end in a format that this activity has."
        hint = f"End the name in {listed((f'.{it}' for it in formats), 'or')}."
        raise Refused(error("bad-format", message, hint))
    return kind


def files_of(printable: Printable, path: Path, pages: Pages) -> dict[Path, bytes]:
    """What saving to `path` would write. Several files are numbered."""
    contents = printable._contents(format_of(path, printable._formats()), pages)
    if len(contents) == 1:
        return {path: contents[0]}
    return {path.with_stem(f"{path.stem}-{n}"): page for n, page in enumerate(contents, 1)}
