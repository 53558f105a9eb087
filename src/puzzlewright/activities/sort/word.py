"""A card sort -> an editable mat and cards to cut up; and the cards under their headings."""

from dataclasses import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import NEW_PAGE, Block, Box, Gap, Table, Typed
from puzzlewright.activities.editable.parts import (
    card_pages,
    filled,
    head,
    key_head,
    label,
    listed,
    tiled,
    tinted,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Sort, SortKey, SortSettings


def pupil(sort: Sort, settings: SortSettings, sheet: Sheet) -> list[Block]:
    top, strip = head(sheet, sheet.words["instructions"]), 1.2 * sheet.least + 6
    for grid in ((4, 10), (3, 8), (3, 5), (2, 4), (1, 3), (1, 2)):
        width, height = 0.95 * sheet.width / grid[0], sheet.height / grid[1] - strip - 2
        if (
            size := sheet.size_for((it.text for it in sort.cards), (width, height), 20)
        ) >= sheet.body:
            break
    faces = [
        [
            [
                label(it.number, sheet.least, "start"),
                label(sheet.stamp, sheet.least, "end", bold=False),
            ],
            [replace(typed(it.text, size or sheet.least), span=2)],
        ]
        for it in sort.cards
    ]
    cards = card_pages(faces, grid, [0.3 * width, 0.7 * width], (strip, height))
    across = 3 if len(sort.headings) == 3 else 2
    boxes = [[[tinted(typed(it, 16, bold=True))], [Box()]] for it in sort.headings]
    rows = [
        it if it.keeps_next else replace(it, stretch=sheet.height)
        for it in tiled(boxes, across, (30, 0), "plain")
    ]
    mat = [*top, Table([sheet.width / across] * across, rows)]
    if sheet.height_of(cards) < sheet.height / 3 and len(sort.headings) <= 4:
        return filled(sheet, lambda size: [*mat, Gap(16), *cards])
    return [*filled(sheet, lambda size: mat), NEW_PAGE, *cards]


def key(version: Version[Sort, SortKey], settings: SortSettings, sheet: Sheet) -> list[Block]:
    headings, cards = version.pupil.headings, version.pupil.cards
    rows = [
        (Typed(name), str(number), Typed(cards[number - 1].text))
        for name, pile in zip(headings, version.key.piles, strict=True)
        for number in pile
    ]
    remark = sheet.words["key-remark"].format(cards=len(cards), headings=len(headings))
    return [
        *key_head(sheet, remark),
        listed(sheet, [("answer", 3), ("number", 1), ("question", 6)], rows),
    ]
