"""A sheet's blocks -> Word's paragraphs and tables."""

from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from puzzlewright.activities.editable.blocks import (
    EDGES,
    Block,
    Box,
    Gap,
    Line,
    Pen,
    Row,
    Table,
    box_widths,
)
from .elements import element, flag, twips
from .text import Paragraphs

_PENS = {
    "hair": ("single", 4, "787878"),
    "plain": ("single", 8, "000000"),
    "heavy": ("single", 14, "000000"),
    "cut": ("dashed", 6, "787878"),
    "fold": ("dotted", 12, "787878"),
}
"""The kind of line, its weight in eighths of a point, and its colour."""
_FILLS = {"tint": "E8E8E8", "shade": "C8C8C8"}
_SIDES = {"start": "left", "end": "right"}


def gap(block: Gap, ending: Element | None = None, *, keeps_next: bool = False) -> Element:
    """An empty paragraph, which may carry the `ending` of its section."""
    spacing = element("w:spacing", line=twips(block.height), lineRule="exact")
    breaks = (flag("w:keepNext", keeps_next), flag("w:pageBreakBefore", block.starts_page))
    return element("w:p", element("w:pPr", *breaks, spacing, ending))


def written(
    blocks: Sequence[Block], text: Paragraphs, width: float, *, keeps_next: bool = False
) -> Iterator[Element]:
    for before, block in zip((None, *blocks), blocks, strict=False):
        if isinstance(block, Line):
            yield text.of(block, width, keeps_next=keeps_next)
        elif isinstance(block, Gap):
            yield gap(block, keeps_next=keeps_next or isinstance(before, Line))
        else:
            yield _table(block, text)


def _borders(tag: str, pens: Mapping[str, Pen]) -> Element:
    drawn = {_SIDES.get(edge, edge): _PENS[pen] for edge, pen in pens.items() if pen != "none"}
    lines = (
        element(f"w:{edge}", val=kind, sz=weight, space=0, color=colour)
        for edge, (kind, weight, colour) in drawn.items()
    )
    return element(tag, *lines)


def _table(table: Table, text: Paragraphs) -> Element:
    backwards = text.backwards if table.backwards is None else table.backwards
    # Word processors differ on whether a row's height includes its margins, so it has none.
    margins = (element(f"w:{it}", w=twips(table.inset), type="dxa") for it in _SIDES.values())
    look = element(
        "w:tblPr",
        element("w:bidiVisual", val=int(backwards)),
        element("w:tblW", w=sum(map(twips, table.widths)), type="dxa"),
        element("w:jc", val="center"),
        _borders("w:tblBorders", dict.fromkeys((*EDGES, "insideH", "insideV"), table.pen)),
        element("w:tblLayout", type="fixed"),
        element("w:tblCellMar", *margins),
    )
    grid = element("w:tblGrid", *(element("w:gridCol", w=twips(it)) for it in table.widths))
    return element("w:tbl", look, grid, *(_row(table, row, text) for row in table.rows))


def _row(table: Table, row: Row, text: Paragraphs) -> Element:
    least = row.height or text.sheet.row_height(table, row) - 1
    height = element("w:trHeight", val=twips(least), hRule="atLeast")
    look = element("w:trPr", element("w:cantSplit"), height, flag("w:tblHeader", row.is_header))
    boxes = zip(row.boxes, box_widths(table, row), strict=True)
    return element("w:tr", look, *(_box(it, wide, table, row, text) for it, wide in boxes))


def _box(box: Box, width: float, table: Table, row: Row, text: Paragraphs) -> Element:
    look = element(
        "w:tcPr",
        element("w:tcW", w=twips(width), type="dxa"),
        element("w:gridSpan", val=box.span) if box.span > 1 else None,
        _borders("w:tcBorders", {it: box.edges[it] for it in EDGES if it in box.edges}),
        element("w:shd", val="clear", fill=_FILLS[box.fill]) if box.fill in _FILLS else None,
        element("w:vAlign", val=box.level),
    )
    blocks = box.blocks or [Line("", text.sheet.least if table.inset < 2 else text.sheet.body)]
    if box.level == "top" and table.inset > 3:
        blocks = [Gap(table.inset / 2), *blocks]
    room = width - 2 * table.inset
    return element("w:tc", look, *written(blocks, text, room, keeps_next=row.keeps_next))
