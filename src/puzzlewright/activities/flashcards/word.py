"""Flashcards -> editable pages of fronts and backs, and the list."""

from dataclasses import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    NEW_PAGE,
    Block,
    Box,
    Gap,
    Line,
    Row,
    Table,
    Typed,
)
from puzzlewright.activities.editable.parts import (
    CLEAR,
    Face,
    key_head,
    label,
    listed,
    runs,
    tiled,
    tinted,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from .make import sheet_pages
from .model import Deck, DeckKey, FlashcardSettings
from .model import Face as Side


def pupil(deck: Deck, settings: FlashcardSettings, sheet: Sheet) -> list[Block]:
    """A table cannot be turned upside down, so after a short flip the backs are upright."""
    words, strip, is_folded = sheet.words, 1.2 * sheet.least + 12, settings.flip == "fold"
    sides = [it for page in deck.pages for row in page.faces for it in row if it]
    first = deck.pages[0].faces
    # As much paper is left below the cards as above them, or a flip would shift the backs.
    above = max(sheet.top + 5.5 * sheet.least, sheet.bottom + 14)
    for across, down in (
        (len(first[0]), len(first)),
        (2, 3),
        (2, 2),
        (1 + is_folded, 2),
        (1 + is_folded, 1),
    ):
        width, height = sheet.width / across, (sheet.paper[1] - 2 * above) / down - 2 * strip
        sizes = {
            name: sheet.size_for(
                (it.text for it in sides if it.side == name), (width - 2 * CLEAR, height), 28
            )
            for name in ("front", "back")
        }
        if min(sizes.values()) >= max(10, sheet.least):
            break

    def face(side: Side | None) -> Face:
        if side is None:
            return [[Box()]] * 3
        is_front = side.side == "front"
        caption = label(
            f"{words['question' if is_front else 'answer']} {side.number}", sheet.least, bold=False
        )
        text = typed(side.text, sizes[side.side] or sheet.least, bold=not is_front)
        boxes = (
            tinted(caption) if is_front else caption,
            text,
            label(sheet.stamp, sheet.least, bold=False),
        )
        return [
            [replace(it, edges={"end" if is_front else "start": "fold"} if is_folded else {})]
            for it in boxes
        ]

    fronts, backs = (
        sorted((it for it in sides if it.side == name), key=lambda it: it.number)
        for name in ("front", "back")
    )
    blocks: list[Block] = []
    for cards in runs(list(zip(fronts, backs, strict=True)), across * down // (1 + is_folded)):
        for is_back, page in enumerate(sheet_pages(cards, settings.flip, across, down)):
            note = words["backs"] if is_back else f"{sheet.title}. {words[settings.flip]}"
            top = Row(
                [Box([Line(note, sheet.least)], level="top", span=across)], above - sheet.top - 1
            )
            faces = [face(it) for row in page.faces for it in row]
            rows = tiled(faces, across, (strip, height, strip), "none" if is_back else "cut")
            blocks += [
                NEW_PAGE,
                Table([width] * across, [top, *rows], inset=CLEAR, backwards=False),
            ]
    return [Gap(1), *blocks[1:]]


def key(version: Version[Deck, DeckKey], settings: FlashcardSettings, sheet: Sheet) -> list[Block]:
    cards = zip(version.key.numbers, version.questions, strict=True)
    rows = [(str(number), Typed(it.question), Typed(it.answer)) for number, it in cards]
    top = key_head(sheet, sheet.words["list"].format(cards=len(rows)), settings.instructions)
    return [*top, listed(sheet, [("card", 1), ("question", 5), ("answer", 4)], rows)]
