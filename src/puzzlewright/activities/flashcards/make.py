"""Questions -> pages of fronts and backs."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.core.chance import Chance
from .model import Deck, DeckKey, Face, FlashcardSettings, Page

T = TypeVar("T")
_TWO_SIDED = {6: (2, 3), 8: (2, 4), 12: (3, 4)}
_FOLDED = {6: (2, 6), 8: (4, 4), 12: (4, 6)}
"""Faces across and down a page. A card that folds has its two faces side by side."""


def make(questions: Questions, settings: FlashcardSettings, chance: Chance) -> Made[Deck, DeckKey]:
    numbers = chance.shuffled(range(1, len(questions) + 1))
    rows = sorted(zip(numbers, questions, strict=True))
    cards = [(Face(at, "front", it.question), Face(at, "back", it.answer)) for at, it in rows]
    sheets = _in_runs(cards, settings.per_sheet)
    grid = (_FOLDED if settings.flip == "fold" else _TWO_SIDED)[settings.per_sheet]
    pages = tuple(page for sheet in sheets for page in sheet_pages(sheet, settings.flip, *grid))
    return Made(settings, Deck(pages), DeckKey(tuple(numbers)))


def sheet_pages(
    cards: Sequence[tuple[Face, Face]], flip: str, across: int, down: int
) -> Iterator[Page]:
    """What is printed on one sheet of paper."""

    def in_rows(faces: Sequence[Face]) -> tuple[tuple[Face | None, ...], ...]:
        return _in_runs([*faces, *[None] * (across * down - len(faces))], across)

    if flip == "fold":
        yield Page(in_rows([face for card in cards for face in card]), upside_down=False)
        return
    yield Page(in_rows([front for front, _ in cards]), upside_down=False)
    backs = in_rows([back for _, back in cards])
    if flip == "long":
        yield Page(tuple(row[::-1] for row in backs), upside_down=False)
    else:
        yield Page(backs[::-1], upside_down=True)


def _in_runs(items: Sequence[T], length: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[start : start + length]) for start in range(0, len(items), length))
