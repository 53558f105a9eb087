"""A crossword -> an editable worksheet of squares and clues; and its key."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    Block,
    Box,
    Gap,
    Line,
    Row,
    Table,
    Typed,
    framed,
)
from puzzlewright.activities.editable.parts import (
    head,
    key_head,
    label,
    tinted,
    word_bank,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Crossword, CrosswordKey, CrosswordSettings

_DIRECTIONS = ("across", "down")


def _board(
    crossword: Crossword, sheet: Sheet, height: float, letters: Sequence[Sequence[str]] = ()
) -> Table:
    """`letters`, on the key, fills the squares in."""
    numbers = {(it.row, it.column): str(it.number) for it in crossword.entries}
    squares = {
        (it.row + at, it.column) if it.direction == "down" else (it.row, it.column + at)
        for it in crossword.entries
        for at in range(it.length)
    }
    down, across = (max(square[axis] for square in squares) + 1 for axis in (0, 1))
    side = min(sheet.width / across, max(height / down - 1, 22, 2.5 * sheet.least), 40)

    def square(y: int, x: int) -> Box:
        if (y, x) not in squares:
            # A gap with squares all round it would look like one of them.
            is_hole = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} <= squares
            return Box(fill="shade" if is_hole else "none")
        lines = [Line(numbers.get((y, x), ""), 7 if letters else sheet.least)]
        lines += (
            [Line(letters[y][x], max(9, int(0.4 * side)), "center", bold=True)] if letters else []
        )
        return Box(lines, edges=framed("plain"), level="top")

    rows = [
        Row([square(y, x) for x in range(across)], side, keeps_next=y < down - 1)
        for y in range(down)
    ]
    return Table([side] * across, rows, inset=1, backwards=crossword.backwards)


def _lists(crossword: Crossword, sheet: Sheet, texts: Sequence[Typed]) -> Table:
    size, entries = sheet.body, list(zip(crossword.entries, texts, strict=True))
    sides = [
        [
            [
                Box([Line(str(it.number), size, bold=True)], level="top"),
                Box([Line(text, size)], level="top"),
            ]
            for it, text in entries
            if it.direction == way
        ]
        for way in _DIRECTIONS
    ]
    heads = Row(
        [replace(tinted(label(sheet.words[it], size, "start")), span=2) for it in _DIRECTIONS],
        is_header=True,
    )
    rows = [Row([*first, *second]) for first, second in zip_longest(*sides, fillvalue=[Box()] * 2)]
    return Table([2.2 * size, sheet.width / 2 - 2.2 * size] * 2, [heads, *rows], inset=3)


def pupil(crossword: Crossword, settings: CrosswordSettings, sheet: Sheet) -> list[Block]:
    words, bank = sheet.words, crossword.bank
    top = head(
        sheet,
        words["instructions"],
        words["no-accents"] * crossword.unaccented,
        words["use-bank"] * bool(bank),
    )
    clues = [Typed(it.clue, it.words and f"\u00a0({it.words})") for it in crossword.entries]
    below: list[Block] = [Gap(12), word_bank(sheet, bank, sheet.body)] if bank else []
    below += [Gap(12), _lists(crossword, sheet, clues)]
    return [*top, _board(crossword, sheet, sheet.height - sheet.height_of([*top, *below])), *below]


def key(
    version: Version[Crossword, CrosswordKey], settings: CrosswordSettings, sheet: Sheet
) -> list[Block]:
    top = key_head(sheet, sheet.words["key-remark"])
    below: list[Block] = [
        Gap(12),
        _lists(version.pupil, sheet, [Typed(it) for it in version.key.answers]),
    ]
    return [
        *top,
        _board(
            version.pupil, sheet, sheet.height - sheet.height_of([*top, *below]), version.key.grid
        ),
        *below,
    ]
