"""A riddle -> an editable worksheet of blanks, questions and the bank; and its key."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    Block,
    Gap,
    Line,
    Row,
    Table,
    Typed,
    framed,
)
from puzzlewright.activities.editable.parts import (
    abreast,
    columns_for,
    filled,
    head,
    heading,
    key_head,
    label,
    listed,
    numbered,
    runs,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from puzzlewright.core.letters import Given
from .model import Riddle, RiddleKey, RiddleSettings
from .play import is_backwards


def _message(riddle: Riddle, sheet: Sheet, size: int, letters: Sequence[str] = ()) -> list[Block]:
    """The riddle and its blanks, which wrap between words. `letters`, on the key, fills them in."""
    pitch = max(26, 1.9 * size)
    most = int(sheet.width // pitch)
    lines: list[list[int | Given]] = []
    for word in (part for whole in riddle.blanks for part in runs(whole, most)):
        if lines and len(lines[-1]) + len(word) < most:
            lines[-1] += [Given(""), *word]
        else:
            lines.append(list(word))
    blocks: list[Block] = (
        [Line(Typed(riddle.prompt), size, "center", bold=True)] if riddle.prompt else []
    )
    backwards = is_backwards(riddle)
    for line in lines:
        above = [
            label(it.given, size)
            if isinstance(it, Given)
            else replace(label(letters[it - 1] if letters else "", size), edges=framed("plain"))
            for it in line
        ]
        below = [
            label("" if isinstance(it, Given) else it, max(9, sheet.least), bold=False)
            for it in line
        ]
        rows = [Row(above, pitch, keeps_next=True), Row(below)]
        blocks += [Gap(4), Table([pitch] * len(line), rows, inset=1, backwards=backwards)]
    return [*blocks, Gap()]


def pupil(riddle: Riddle, settings: RiddleSettings, sheet: Sheet) -> list[Block]:
    words, bank = sheet.words, riddle.bank
    top = head(sheet, words["instructions"], words["decoys"] * (len(bank) > len(riddle.questions)))

    def page(size: int) -> list[Block]:
        tab = 1.4 * size + 8
        across = columns_for(
            sheet,
            len(bank),
            min(sheet.widest([it.answer for it in bank], size) + tab, sheet.width / 2),
            8,
        )
        entries = [
            [
                typed(it.answer, size),
                replace(label(it.letter, size), fill="tint", edges={"end": "heavy"}),
            ]
            for it in bank
        ]
        tiles = Table([sheet.width / across - tab, tab] * across, abreast(entries, across), "hair")
        asked = numbered(
            sheet, [(it.number, it.question) for it in riddle.questions], size, 4 * size
        )
        return [*top, *_message(riddle, sheet, size), asked, *heading(sheet, words["bank"]), tiles]

    return filled(sheet, page)


def key(version: Version[Riddle, RiddleKey], settings: RiddleSettings, sheet: Sheet) -> list[Block]:
    letters = version.key.letters
    asked = enumerate(zip(version.questions, letters, strict=False), 1)
    rows = [
        (str(number), Typed(it.question), Typed(it.answer), letter)
        for number, (it, letter) in asked
    ]
    table = listed(sheet, [("number", 1), ("question", 5), ("answer", 4), ("letter", 1.4)], rows)
    return [
        *key_head(sheet, sheet.words["key-remark"]),
        *_message(version.pupil, sheet, 13, letters),
        table,
    ]
