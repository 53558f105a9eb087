"""A worksheet -> its editable pages in each of four styles, and its key."""

from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import Block, Box, Gap, Row, Table, Typed, framed
from puzzlewright.activities.editable.parts import (
    abreast,
    filled,
    head,
    heading,
    key_head,
    label,
    listed,
    numbered,
    tiled,
    tinted,
    typed,
    word_bank,
)
from puzzlewright.activities.editable.sheet import Sheet
from puzzlewright.core.locales import words_of
from .model import Worksheet, WorksheetKey, WorksheetSettings


def _written(worksheet: Worksheet, sheet: Sheet, size: int) -> list[Block]:
    bank, items = worksheet.bank, [(it.number, it.question) for it in worksheet.questions]
    above = (
        [*heading(sheet, sheet.words["bank"]), word_bank(sheet, bank, size), Gap(12)]
        if bank
        else []
    )
    rule = (
        max(5 * size, sheet.widest(bank, size))
        if bank
        else min(12 * size, max(5 * size, sheet.widest([it for _, it in items], size)))
    )
    return [*above, numbered(sheet, items, size, rule)]


def _matched(worksheet: Worksheet, sheet: Sheet, size: int) -> list[Block]:
    lead, blocks = 2 * size + 4, list[Block]()
    sides = ([it.question for it in worksheet.questions], worksheet.bank)
    needs = [min(max(sheet.widest(it, size), 80), 260) for it in sides]
    near, far = (it * min(1.2, (0.82 * sheet.width - 2 * lead) / sum(needs)) for it in needs)
    between = (sheet.width - near - far - 2 * lead) / 2
    for options, items in groupby(worksheet.questions, lambda it: it.options):
        rows: list[Row] = []
        for letter, item, answer in zip(ascii_uppercase, items, options, strict=False):
            boxes = [
                tinted(label(item.number, size)),
                typed(item.question, size, "start"),
                tinted(label(letter, size)),
                typed(answer, size, "start"),
            ]
            boxes = [replace(it, edges=framed("hair")) for it in boxes]
            boxes[2:2] = label("•", size, "start"), label("•", size, "end")
            rows.append(Row(boxes, stretch=40, keeps_next=len(rows) < len(options) - 1))
        blocks += [Gap(16), Table([lead, near, between, between, lead, far], rows)]
    return blocks[1:]


def _chosen(worksheet: Worksheet, sheet: Sheet, size: int) -> list[Block]:
    items, lead = worksheet.questions, 2 * size + 8
    most, room = max(len(it.options) for it in items), sheet.width - lead
    each = lead + sheet.widest([text for it in items for text in it.options], size)
    asked = sheet.widest([it.question for it in items], size) + size
    is_level = asked + most * each < room
    across = next((count for count in (most, 2) if count * each < room), 1)
    first, rows = [lead, asked] if is_level else [lead], []
    for item in items:
        choices = [
            [label(letter, size, "end"), typed(text, size, "start")]
            for letter, text in zip(ascii_uppercase, item.options, strict=False)
        ]
        lines = [it.boxes for it in abreast(choices, across)]
        number, question = tinted(label(item.number, size)), typed(item.question, size, "start")
        face = (
            [[number, question, *lines[0]]]
            if is_level
            else [
                [number, replace(question, span=2 * across)],
                *([Box(fill="tint"), *it] for it in lines),
            ]
        )
        rows += [
            replace(it, stretch=30 / len(face)) for it in tiled([face], 1, [0] * len(face), "hair")
        ]
    return [Table([*first, *[lead, (sheet.width - sum(first)) / across - lead] * across], rows)]


def pupil(worksheet: Worksheet, settings: WorksheetSettings, sheet: Sheet) -> list[Block]:
    has_spare = len(worksheet.bank) > len(worksheet.questions)
    top = head(sheet, sheet.words[f"do-{settings.style}"], sheet.words["decoys"] * has_spare)
    body = {"match": _matched, "choice": _chosen}.get(settings.style, _written)
    return filled(sheet, lambda size: [*top, *body(worksheet, sheet, size)])


def key(
    version: Version[Worksheet, WorksheetKey], settings: WorksheetSettings, sheet: Sheet
) -> list[Block]:
    names = words_of("slips", settings.language)
    columns = [("number", 0.8), ("question", 4), ("answer", 2.5), ("letter", 1), ("slips", 4.5)]
    columns, rows = columns[: {"match": 4, "choice": 5}.get(settings.style, 3)], []
    for item, solved in zip(version.pupil.questions, version.key.answers, strict=True):
        letter = ascii_uppercase[solved.place or 0] if item.options else ""
        rules = zip(ascii_uppercase, solved.slips, strict=False)
        slips = "\n".join(f"{it}: {names.get(rule, rule)}" for it, rule in rules if rule)
        row: list[str | Typed] = [
            str(item.number),
            Typed(item.question),
            Typed(solved.answer),
            letter,
            slips,
        ]
        rows.append(row[: len(columns)])
    return [*key_head(sheet, sheet.words[f"key-{settings.style}"]), listed(sheet, columns, rows)]
