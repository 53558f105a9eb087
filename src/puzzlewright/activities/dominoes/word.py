"""Dominoes -> editable sheets to cut up, and the order in which they join."""

from dataclasses import replace

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.word import chain_table
from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import Block
from puzzlewright.activities.editable.parts import (
    Face,
    card_pages,
    key_head,
    label,
    runs,
    titled,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Dominoes, DominoKey, DominoSettings, Tile


def pupil(dominoes: Dominoes, settings: DominoSettings, sheet: Sheet) -> list[Block]:
    words, tiles, strip = sheet.words, dominoes.tiles, 1.2 * sheet.least + 6
    top = titled(
        sheet, settings.instructions or f"{words['join']} {words[f'join-{settings.shape}']}"
    )
    texts = [text for it in tiles for text in (it.answer, it.question)]
    for grid in ((2, 5), (2, 4), (1, 4), (1, 3), (1, 2)):
        height = (sheet.height - sheet.height_of(top)) / grid[1] - 2 * strip - 3
        half = sheet.width / grid[0] / 2
        if (size := sheet.size_for(texts, (half, height), 24)) >= max(10, sheet.least):
            break
    size = size or sheet.least

    def face(tile: Tile) -> Face:
        small = [
            words["answer"] * bool(tile.answer),
            words["question"] * bool(tile.question),
            f"{words['number']} {tile.number}",
            sheet.stamp,
        ]
        above, below = runs([label(it, sheet.least, bold=False) for it in small], 2)
        answer = typed(tile.answer, size, bold=True) if tile.answer else label(words["start"], size)
        question = typed(tile.question, size) if tile.question else label(words["end"], size)
        rows = (above, (answer, question), below)
        return [[replace(near, fill="tint", edges={"end": "plain"}), far] for near, far in rows]

    return card_pages([face(it) for it in tiles], grid, [half] * 2, (strip, height, strip), top)


def key(
    version: Version[Dominoes, DominoKey], settings: DominoSettings, sheet: Sheet
) -> list[Block]:
    tiles = [version.pupil.tiles[number - 1] for number in version.key.order]
    top = key_head(
        sheet, sheet.words["hand-out"].format(tiles=len(tiles)), sheet.words[settings.shape]
    )
    links = [Link(it.number, it.answer, it.question) for it in tiles]
    return [*top, chain_table(sheet, links, "tile", "next")]
