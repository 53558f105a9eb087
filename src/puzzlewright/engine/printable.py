"""Anything that has pages -> its files."""

import os
from abc import ABC, abstractmethod
from pathlib import Path

from puzzlewright.core.files import write_all
from puzzlewright.core.problems import Problem
from puzzlewright.export.document import Document, Pages
from puzzlewright.export.formats import format_of, formats_of, write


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

    def _contents(self, name: str, pages: Pages) -> list[bytes]:
        """What a file of this name would hold, or each of several."""
        return write(self._document(pages), format_of(Path(name), formats_of(self.activity)))

    def pdf(self, pages: Pages = "all") -> bytes:
        return self._contents("puzzle.pdf", pages)[0]

    def svg(self, pages: Pages = "all") -> list[str]:
        """One picture a page."""
        return [page.decode() for page in self._contents("puzzle.svg", pages)]

    def png(self, pages: Pages = "all") -> list[bytes]:
        """One picture a page."""
        return self._contents("puzzle.png", pages)

    def save(self, path: str | os.PathLike[str], pages: Pages = "all") -> list[Path]:
        """Writes the format that the extension names, and returns the files written."""
        files = files_of(self, Path(path), pages)
        write_all(files)
        return list(files)

    def _repr_png_(self) -> bytes:
        return self.png("pupil")[0]


def files_of(printable: Printable, path: Path, pages: Pages) -> dict[Path, bytes]:
    """What saving to `path` would write. Several files are numbered."""
    contents = printable._contents(path.name, pages)
    if len(contents) == 1:
        return {path: contents[0]}
    return {path.with_stem(f"{path.stem}-{n}"): page for n, page in enumerate(contents, 1)}
