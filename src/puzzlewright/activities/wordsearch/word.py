"""A word search -> an editable worksheet of letters, with its words or clues; and its key."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    Block,
    Gap,
    Row,
    Table,
    Typed,
)
from puzzlewright.activities.editable.parts import (
    head,
    key_head,
    label,
    listed,
    numbered,
    word_bank,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Find, Wordsearch, WordsearchKey, WordsearchSettings


def _board(search: Wordsearch, sheet: Sheet, height: float, finds: Sequence[Find] = ()) -> Table:
    """`finds`, on the key, are shaded."""
    count, found = len(search.grid), set()
    side = min(sheet.width / count, max(height / count - 1, 20, 1.4 * sheet.least), 44)
    for find in finds:
        (y, x), (last_y, last_x) = find.first, find.last
        steps = max(abs(last_y - y), abs(last_x - x), 1)
        found |= {
            (y + (last_y - y) * at // steps, x + (last_x - x) * at // steps)
            for at in range(steps + 1)
        }
    size = max(sheet.least, int(0.55 * side))
    rows = [
        Row(
            [
                replace(
                    label(it, size, bold=(y, x) in found),
                    fill="shade" if (y, x) in found else "none",
                )
                for x, it in enumerate(row)
            ],
            side,
            keeps_next=y < count - 1,
        )
        for y, row in enumerate(search.grid)
    ]
    return Table([side] * count, rows, "hair", inset=1, backwards=search.backwards)


def pupil(search: Wordsearch, settings: WordsearchSettings, sheet: Sheet) -> list[Block]:
    words, size = sheet.words, sheet.body + 1
    top = head(
        sheet, words["with-clues" if search.clues else "instructions"], words[settings.directions]
    )
    below: list[Block] = [Gap(12), word_bank(sheet, search.words, size)] if search.words else []
    if search.clues:
        below += [
            Gap(12),
            numbered(sheet, list(enumerate(search.clues, 1)), sheet.body, 7 * sheet.body),
        ]
    return [*top, _board(search, sheet, sheet.height - sheet.height_of([*top, *below])), *below]


def key(
    version: Version[Wordsearch, WordsearchKey], settings: WordsearchSettings, sheet: Sheet
) -> list[Block]:
    search, finds = version.pupil, version.key.finds
    top = key_head(sheet, sheet.words["shaded"])
    clued = [it for it in version.questions if it.question in search.clues]
    below: list[Block] = (
        [Gap(12), word_bank(sheet, search.words, sheet.body)] if search.words else []
    )
    if clued:
        rows = [
            (str(number), Typed(it.question), Typed(it.answer))
            for number, it in enumerate(clued, 1)
        ]
        below += [Gap(12), listed(sheet, [("number", 1), ("question", 6), ("answer", 3)], rows)]
    return [
        *top,
        _board(search, sheet, sheet.height - sheet.height_of([*top, *below]), finds),
        *below,
    ]
