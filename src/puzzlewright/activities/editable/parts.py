"""What many editable pages share: heads, lists, cards to cut up, and filling the page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from .blocks import NEW_PAGE, Align, Block, Box, Edge, Gap, Line, Pen, Row, Table, Typed
from .sheet import Sheet

T = TypeVar("T")
Face = Sequence[Sequence[Box]]
"""A card's rows of boxes."""
RULED = Box(edges={"bottom": "plain"})
CLEAR = 10
"""How far a card's text stands from a cut."""
_USED = 0.8
CARD_GRIDS = {12: (3, 4), 8: (2, 4), 6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}


def runs(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def typed(text: str, size: float, align: Align = "center", *, bold: bool = False) -> Box:
    return Box([Line(Typed(text), size, align, bold)])


def label(text: object, size: float, align: Align = "center", *, bold: bool = True) -> Box:
    return Box([Line(str(text), size, align, bold)])


def tinted(box: Box) -> Box:
    return replace(box, fill="tint")


def heading(sheet: Sheet, text: str) -> list[Block]:
    return [Gap(), Line(text, sheet.body + 1, bold=True, style="Heading1"), Gap(3)]


def titled(sheet: Sheet, instructions: str) -> list[Block]:
    title = Line(sheet.title, 24 if len(sheet.title) < 36 else 16, bold=True, style="Title")
    return [title, Gap(3), Line(instructions, sheet.body), Gap()]


def head(sheet: Sheet, *usual: str) -> list[Block]:
    """Name and date, the title, and the teacher's instructions or else the usual ones."""
    name, date = (sheet.words[it] for it in ("name", "date"))
    first, second = (sheet.widest([it], sheet.body) + 6 for it in (name, date))
    rest = sheet.width - first - second
    boxes = [
        label(name, sheet.body, "start", bold=False),
        RULED,
        label(date, sheet.body, "end", bold=False),
        RULED,
    ]
    lines = Table([first, 0.7 * rest, second, 0.3 * rest], [Row(boxes)], inset=2)
    return [
        lines,
        Gap(),
        *titled(sheet, sheet.settings.instructions or " ".join(filter(None, usual))),
    ]


def key_head(sheet: Sheet, *remarks: str) -> list[Block]:
    badge = Line(sheet.words["key"], sheet.body, bold=True)
    return [badge, *titled(sheet, " ".join(filter(None, remarks)))]


def listed(
    sheet: Sheet, columns: Sequence[tuple[str, float]], rows: Iterable[Sequence[str | Typed]]
) -> Table:
    """A column is the name of its heading among the sheet's words, and its share of the width."""
    whole = sum(share for _, share in columns)
    heads = [
        tinted(label(sheet.words[name], sheet.body - sheet.is_key, "start")) for name, _ in columns
    ]
    bold = [name == "answer" for name, _ in columns]
    body = [
        Row(
            [
                Box([Line(it, sheet.body, bold=is_bold)])
                for it, is_bold in zip(row, bold, strict=True)
            ]
        )
        for row in rows
    ]
    widths = [sheet.width * share / whole for _, share in columns]
    return Table(widths, [Row(heads, is_header=True), *body], "hair")


def columns_for(sheet: Sheet, count: int, width: float, most: int) -> int:
    """As many as there is room for, and no more than level the rows."""
    fit = max(1, min(most, int(sheet.width // width)))
    return ceil(count / ceil(count / fit))


def abreast(items: Sequence[Sequence[Box]], across: int, stretch: float = 0) -> list[Row]:
    """Items of several boxes each, so many to a row."""
    rows = [[box for item in run for box in item] for run in runs(items, across)]
    return [
        Row([*row, *[Box()] * (across * len(items[0]) - len(row))], stretch=stretch) for row in rows
    ]


def word_bank(sheet: Sheet, texts: Sequence[str], size: float) -> Table:
    across = columns_for(sheet, len(texts), sheet.widest(texts, size) + size, 10)
    across = max(across, 2 if len(texts) > 8 else 1)
    rows = abreast([[typed(it, size)] for it in texts], across)
    return Table([sheet.width / across] * across, rows, "hair")


def numbered(sheet: Sheet, items: Sequence[tuple[object, str]], size: float, rule: float) -> Table:
    """Each question after its label, and before a space of at least `rule` for the answer."""
    lead = sheet.widest([str(it) for it, _ in items], size) + 0.4 * size
    texts = [question for _, question in items]
    longest, least = sheet.widest(texts, size), sheet.narrowest(texts, size)
    across = columns_for(
        sheet, len(items), lead + max(least, min(longest, 14 * size)) + rule, 2 + (len(items) > 24)
    )
    room = sheet.width / across - lead
    wide = min(max(longest, room / 2), max(room - rule, room / 2, min(least, 0.85 * room)))
    line = label("_" * int((room - wide - 3 * Table.inset) / (0.6 * size)), size, bold=False)
    boxes = [[tinted(label(it, size)), typed(asked, size, "start"), line] for it, asked in items]
    return Table([lead, wide, room - wide] * across, abreast(boxes, across, 60), "hair")


def filled(sheet: Sheet, page: Callable[[int], Sequence[Block]], most: int = 18) -> list[Block]:
    """At the largest size that takes the fewest pages, with the spare height as room to work."""
    sizes = sheet.sizes(most, sheet.body)
    # Rows do not break, so some of each further page is lost.
    further = max(0, ceil((sheet.height_of(page(sizes[-1])) / sheet.height - 1) / _USED))
    for size in sizes:
        blocks = page(size)
        rows = [row for it in blocks if isinstance(it, Table) for row in it.rows if row.stretch]
        air = ((1 + _USED * further) * sheet.height - sheet.height_of(blocks)) / max(1, len(rows))
        if air >= 0.4 * size * bool(rows):
            break

    def stretched(table: Table) -> Table:
        def grown(row: Row) -> Row:
            gain = min(row.stretch, air)
            return replace(row, height=sheet.row_height(table, row) - 1 + gain) if gain else row

        return replace(table, rows=[grown(it) for it in table.rows])

    return [stretched(it) if isinstance(it, Table) else it for it in blocks]


def tiled(faces: Sequence[Face], across: int, heights: Sequence[float], pen: Pen) -> list[Row]:
    """Faces side by side, each with a line round it. `heights` are those of a face's rows."""
    rows = []
    for run in runs(faces, across):
        for down, height in enumerate(heights):
            boxes, is_last = [], down == len(heights) - 1
            for face in run:
                for at, box in enumerate(face[down]):
                    outer: dict[Edge, bool] = {"top": not down, "start": not at, "bottom": is_last}
                    outer["end"] = at == len(face[down]) - 1
                    edges = {edge: pen for edge, is_outer in outer.items() if is_outer}
                    boxes.append(replace(box, edges={**edges, **box.edges}))
            spare = [Box(span=it.span) for it in run[0][down]] * (across - len(run))
            rows.append(Row([*boxes, *spare], height, keeps_next=not is_last))
    return rows


def card_pages(
    faces: Sequence[Face],
    grid: tuple[int, int],
    widths: Sequence[float],
    heights: Sequence[float],
    top: Sequence[Block] = (),
    inset: float = Table.inset,
) -> list[Block]:
    """Sheets to cut up, each under `top`. `widths` and `heights` divide one card."""
    across, down = grid
    blocks: list[Block] = []
    for page in runs(faces, across * down):
        rows = tiled(page, across, heights, "cut")
        blocks += [NEW_PAGE, *top, Table([*widths] * across, rows, inset=inset)]
    return blocks[1:]
