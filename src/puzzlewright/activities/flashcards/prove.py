"""Flashcards -> the proof that each back lies behind its front. It turns or folds the paper."""

from collections.abc import Iterator

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import Deck, DeckKey, Face, FlashcardSettings, Page

Point = tuple[int, int]
"""Half cards to the right of and below the centre of the paper; or a direction."""
_Sides = tuple[Face | None, Face | None]
_UP: Point = (0, -1)


def prove(version: Version[Deck, DeckKey], settings: FlashcardSettings, reader: Reader) -> Phrase:
    pages, count = version.pupil.pages, len(version.questions)
    if settings.flip == "fold":
        faces, across = 2 * settings.per_sheet, 2 if settings.per_sheet == 6 else 4
    else:
        faces, across = settings.per_sheet, 3 if settings.per_sheet == 12 else 2
    down = faces // across
    for page in pages:
        lengths = [len(row) for row in page.faces]
        require(lengths == [across] * down, "flashcards.grid", across=across, down=down)
    sheets = -(-count // settings.per_sheet)
    wanted = sheets if settings.flip == "fold" else 2 * sheets
    require(pages and len(pages) == wanted, "flashcards.pages", count=wanted)

    cards = []
    for front, back in _cut_out(pages, settings):
        require(front is None or front.side == "front", "flashcards.not-front")
        require(front or not back, "flashcards.no-front")
        if front:
            behind = back and (back.side, back.number) == ("back", front.number)
            require(behind, "flashcards.wrong-back", card=front.number)
            assert back
            cards.append((front.number, front.text, back.text))
    numbers = [number for number, _, _ in cards]
    require(numbers == list(range(1, count + 1)), "flashcards.numbers", count=count)
    require(sorted(version.key.numbers) == numbers, "flashcards.key")
    for number, row in zip(version.key.numbers, version.questions, strict=True):
        agrees = cards[number - 1] == (number, row.question, row.answer)
        require(agrees, "flashcards.wrong-row", card=number, row=row.row)
    return Phrase(f"proved.flashcards.{settings.flip}", {"count": count})


def _cut_out(pages: tuple[Page, ...], settings: FlashcardSettings) -> Iterator[_Sides]:
    """What is on the two sides of each piece of paper."""
    folded = settings.flip == "fold"
    fronts, backs = (pages, pages) if folded else (pages[::2], pages[1::2])
    for front, back in zip(fronts, backs, strict=True):
        require(not front.upside_down, "flashcards.fronts-turned")
        # A card is turned over sideways, so its back must point the same way as its front.
        pointing = (0, 1) if back.upside_down else _UP
        require(_mirrored(pointing, settings) == _UP, "flashcards.backs-turned")
        behind = _places(back)
        for index, ((right, below), face) in enumerate(_places(front).items()):
            if not folded:
                yield face, behind[_mirrored((right, below), settings)]
            elif index % 2 == 0:
                crease = right + 1
                yield face, behind[2 * crease - right, below]


def _mirrored(point: Point, settings: FlashcardSettings) -> Point:
    """The long edge and a crease run down the page, and the short edge across it."""
    right, below = point
    return (right, -below) if settings.flip == "short" else (-right, below)


def _places(page: Page) -> dict[Point, Face | None]:
    return {
        (2 * column + 1 - len(faces), 2 * row + 1 - len(page.faces)): face
        for row, faces in enumerate(page.faces)
        for column, face in enumerate(faces)
    }
