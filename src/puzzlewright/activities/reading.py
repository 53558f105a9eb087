"""A puzzle's texts -> all that a proof may learn of them, at either of two strengths."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from puzzlewright.cells.compare import Index, identity
from puzzlewright.check.model import Question
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.accepting import Askers
from puzzlewright.tasks.marking import mark

T = TypeVar("T")


@dataclass(frozen=True)
class Reader:
    """It compares, marks and works out slips by today's rules, unless it is `literal`.

    Then only identical strings are the same and nothing is worked out. That proves a puzzle's
    structure, which no later edition can come to doubt.
    """

    notation: Notation
    literal: bool = False

    def identity(self, text: str) -> Hashable:
        return text if self.literal else identity(text, self.notation)

    def index(self, items: Iterable[tuple[str, T]], *, by_value: bool = False) -> "Texts[T]":
        notation = self.notation._replace(exact=False) if by_value else self.notation
        return Texts(items, None if self.literal else Index(notation))

    def marked(self, row: Question) -> list[str]:
        """The right answer to the row's question, if marking can work it out."""
        marked = None if self.literal else mark(row.question, row.answer, self.notation)
        return [marked.value] if marked else []

    def askers(self, rows: Sequence[Question]) -> Askers[Question]:
        """The rows, to put other texts to."""
        return _askers(() if self.literal else tuple(rows), self.notation)

    def with_slips(self, rows: Sequence[Question]) -> Sequence[Question]:
        """The rows with their slips worked out afresh, or none of them."""
        return () if self.literal else _with_slips(tuple(rows), self.notation)


class Texts(Generic[T]):
    """Items filed by their text."""

    def __init__(self, items: Iterable[tuple[str, T]], index: Index[T] | None) -> None:
        self._index = index
        self._identical: dict[str, list[T]] = defaultdict(list)
        for text, item in items:
            self._identical[text].append(item)
            if index is not None:
                index.add(text, item)

    def same(self, *texts: str) -> set[T]:
        return self._found(texts, ("same",))

    def like(self, *texts: str) -> set[T]:
        """Those that are the same, and those that a pupil might take to be."""
        return self._found(texts, ("same", "alike"))

    def _found(self, texts: Sequence[str], verdicts: Sequence[str]) -> set[T]:
        if self._index is None:
            return {item for text in texts for item in self._identical[text]}
        return {
            it for text in texts for it, verdict in self._index.like(text) if verdict in verdicts
        }


# The versions of a class set mostly share their rows.
@lru_cache(maxsize=1)
def _askers(rows: tuple[Question, ...], notation: Notation) -> Askers[Question]:
    return Askers(rows, notation)


@lru_cache(maxsize=1)
def _with_slips(rows: tuple[Question, ...], notation: Notation) -> Sequence[Question]:
    from puzzlewright.check.decoys import with_wrong_answers

    return with_wrong_answers([row.as_typed for row in rows], "typed", notation)[0]
