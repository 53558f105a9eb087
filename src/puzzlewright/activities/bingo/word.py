"""Bingo cards -> editable sheets to cut up, the caller's list, and when each card wins."""

from collections.abc import Sequence

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    Block,
    Box,
    Gap,
    Line,
    Row,
    Table,
    Typed,
)
from puzzlewright.activities.editable.parts import (
    CARD_GRIDS,
    Face,
    card_pages,
    heading,
    key_head,
    label,
    listed,
    runs,
    tinted,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Bingo, BingoKey, BingoSettings, Card

_CLEAR = 12
_STRIP = 15
"""Cards in one strip of the table of wins."""


def pupil(bingo: Bingo, settings: BingoSettings, sheet: Sheet) -> list[Block]:
    words, side = sheet.words, len(bingo.cards[0].answers)
    answers = {text for card in bingo.cards for row in card.answers for text in row}

    def around(number: int, grid: Sequence[Block]) -> list[Block]:
        title = Line(f"{sheet.title} · {words['card']} {number}", sheet.body + 3, bold=True)
        name = Line(f"{words['name']} {'_' * 18}", sheet.body)
        rules = Line(f"{words['rules']} · {sheet.stamp}", sheet.least)
        return [title, Gap(), name, Gap(), *grid, Gap(4), rules]

    for count in (4, 2, 1):
        across, down = CARD_GRIDS[count]
        width, height = sheet.width / across - 2 * _CLEAR, sheet.height / down - 2
        free = height - 2 * _CLEAR - sheet.height_of(around(len(bingo.cards), ()), width)
        square = (width / side, min(free, 1.2 * width) / side - 1)
        if (size := sheet.size_for(answers, square, 24)) >= sheet.body:
            break

    def face(card: Card) -> Face:
        rows = [
            Row([typed(it, size or sheet.least, bold=True) for it in row], square[1])
            for row in card.answers
        ]
        return [
            [Box(), Box(around(card.number, [Table([square[0]] * side, rows, "plain")])), Box()]
        ]

    clear = _CLEAR - Table.inset
    return card_pages(
        [face(it) for it in bingo.cards],
        (across, down),
        [clear, width + 2 * Table.inset, clear],
        [height],
    )


def key(version: Version[Bingo, BingoKey], settings: BingoSettings, sheet: Sheet) -> list[Block]:
    words, calls = sheet.words, enumerate(version.key.calls, 1)
    rows = [(str(number), Typed(it.question), Typed(it.answer)) for number, it in calls]
    blocks = key_head(sheet, words["how"], settings.instructions)
    blocks += [listed(sheet, [("call", 1), ("question", 5), ("answer", 4)], rows)]
    blocks += [*heading(sheet, words["claims"]), Line(words["check"], sheet.body)]
    for wins in runs(version.key.wins, _STRIP):
        strip = [
            [tinted(label(words["card"], 9, "start")), *(tinted(label(it.card, 9)) for it in wins)],
            [label(words["line"], 9, "start"), *(label(it.line, 9, bold=False) for it in wins)],
            [
                label(words["house"], 9, "start"),
                *(label(it.full_house, 9, bold=False) for it in wins),
            ],
        ]
        lines = [
            Row([*it, *[Box()] * (_STRIP - len(wins))], keeps_next=it is not strip[-1])
            for it in strip
        ]
        blocks += [Gap(), Table([90, *[(sheet.width - 90) / _STRIP] * _STRIP], lines, "hair")]
    return blocks
