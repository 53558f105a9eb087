"""A circuit -> an editable worksheet, and a key that is laid out as it is."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    Block,
    Box,
    Line,
    Table,
    Typed,
    framed,
)
from puzzlewright.activities.editable.parts import (
    filled,
    head,
    key_head,
    label,
    tiled,
    tinted,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Circuit, CircuitKey, CircuitSettings


def _boxes(circuit: Circuit, sheet: Sheet, size: int, order: Sequence[int] = ()) -> Table:
    """`order`, on the key, numbers the boxes and answers them."""
    boxes, side = circuit.boxes, 2 * size + 6
    texts = [text for it in boxes for text in (it.answer, it.question)]
    longest = sheet.widest(texts, 14)
    across = 3 if longest < sheet.width / 4 and len(boxes) > 10 else 2
    across = 1 if sheet.narrowest(texts, sheet.least) + side > sheet.width / 2 else across
    faces = []
    for place, box in enumerate(boxes):
        step = order.index(place) + 1 if order else "" if place else 1
        lines = [Line(Typed(box.question), size)]
        if not place:
            lines.insert(0, Line(sheet.words["start"], sheet.body, bold=True))
        if order:
            after = boxes[order[(order.index(place) + 1) % len(order)]]
            lines.append(Line(Typed(after.answer), size, "end", bold=True))
        number = replace(label(step, size), edges=framed("plain"))
        answer = replace(tinted(typed(box.answer, size, bold=not order)), edges={"end": "plain"})
        faces.append([[answer, number], [Box(lines, level="top", span=2)]])
    rows = tiled(faces, across, (side, 0 if order else 3 * size), "plain")
    rows = [it if it.keeps_next or order else replace(it, stretch=140) for it in rows]
    return Table([sheet.width / across - side, side] * across, rows)


def pupil(circuit: Circuit, settings: CircuitSettings, sheet: Sheet) -> list[Block]:
    top = head(sheet, sheet.words["instructions"].format(boxes=len(circuit.boxes)))
    return filled(sheet, lambda size: [*top, _boxes(circuit, sheet, size)], 16)


def key(
    version: Version[Circuit, CircuitKey], settings: CircuitSettings, sheet: Sheet
) -> list[Block]:
    return [
        *key_head(sheet, sheet.words["key-remark"]),
        _boxes(version.pupil, sheet, sheet.body, version.key.order),
    ]
