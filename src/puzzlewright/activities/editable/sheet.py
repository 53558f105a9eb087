"""One sheet's paper and words, and estimates of the room that things take on it.

The reader's word processor sets the page, so nothing can be measured. The estimates are generous.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from puzzlewright.cells import pieces as piece
from puzzlewright.cells.cell import pieces
from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.core.pictures import Pictures, size_of
from puzzlewright.core.settings import Settings
from .blocks import Block, Gap, Line, Row, Table, Typed, box_widths

MARGIN = 36
_PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}
_SIZES = (32, 28, 24, 20, 18, 16, 14, 13, 12, 11, 10, 9, 8)
_LEADING = 1.2
Extent = tuple[float, float]


@dataclass(frozen=True)
class Sheet:
    settings: Settings
    words: Mapping[str, str]
    code: str
    mark: str
    """Its letter in a class set."""
    is_key: bool
    pictures: Pictures

    @property
    def least(self) -> int:
        return 16 if self.settings.print_size == "large" and not self.is_key else 8

    @property
    def body(self) -> int:
        return max(11, self.least)

    @property
    def paper(self) -> Extent:
        return _PAPERS.get(self.settings.paper, _PAPERS["a4"])

    @property
    def top(self) -> float:
        return MARGIN + (1.5 * self.body if self.mark else 0)

    @property
    def bottom(self) -> float:
        """The margin, with room for the footer."""
        return MARGIN + (3 * self.least + 12 if self.least > 8 else 22)

    @property
    def width(self) -> float:
        return self.paper[0] - 2 * MARGIN

    @property
    def height(self) -> float:
        """A little is held back, so that a full page does not spill on to an empty one."""
        return self.paper[1] - self.top - self.bottom - 14

    @property
    def title(self) -> str:
        return self.settings.title or self.words["title"]

    @property
    def stamp(self) -> str:
        """What a piece that is cut out carries, so that mixed sets can be sorted."""
        return f"{self.mark} {self.code if len(self.code) <= 8 else ''}".strip()

    def sizes(self, most: float, least: float = 0) -> list[int]:
        """Largest first."""
        least = max(least, self.least)
        return [it for it in _SIZES if least <= it <= max(most, least)]

    def size_for(self, texts: Iterable[str | None], room: Extent, most: float) -> int:
        """The largest at which all fit in a box of this size, in bold, or 0."""
        typed = [Typed(it) for it in set(texts) if it is not None]
        width, height = room[0] - 2 * Table.inset, room[1] - Table.inset

        def fits(line: Line) -> bool:
            is_whole = all(wide <= width for wide, _ in self._words(line))
            return is_whole and self.height_of([line], width) <= height

        fitting = (s for s in self.sizes(most) if all(fits(Line(it, s, bold=True)) for it in typed))
        return next(fitting, 0)

    def widest(self, texts: Iterable[str], size: float) -> float:
        """The width of a box that holds any of them on one line."""
        lines = (self._words(Line(Typed(it), size)) for it in texts)
        widths = (sum(wide + 0.3 * size for wide, _ in words) for words in lines)
        return max(widths, default=0) + 2 * Table.inset

    def narrowest(self, texts: Iterable[str], size: float) -> float:
        """The width of a box that holds their longest word, or their widest drawing."""
        words = (word for it in texts for word in self._words(Line(Typed(it), size)))
        return max((wide for wide, _ in words), default=0) + 2 * Table.inset

    def height_of(self, blocks: Sequence[Block], width: float | None = None) -> float:
        return sum(self._height(it, width or self.width) for it in blocks)

    def row_height(self, table: Table, row: Row) -> float:
        boxes = zip(row.boxes, box_widths(table, row), strict=True)
        needs = (self.height_of(it.blocks, max(1, wide - 2 * table.inset)) for it, wide in boxes)
        return max(row.height, max(needs) + table.inset) + 1

    def drawn_extent(self, drawn: Drawing | piece.Picture, size: float) -> Extent:
        unit = max(self.least, 0.6 * size)
        if isinstance(drawn, Drawing):
            return (drawn.width + 0.3) * unit, (drawn.height + 0.3) * unit
        across, down = size_of(self.pictures[drawn.name])
        height = 4 * max(size, 10) / sqrt(max(1, across / down / 1.2))
        return height * across / down, height

    def _height(self, block: Block, width: float) -> float:
        if isinstance(block, Gap):
            return block.height
        if isinstance(block, Table):
            return sum(self.row_height(block, row) for row in block.rows)
        above, tallest, used = 0.0, _LEADING * block.size, 0.0
        for wide, tall in self._words(block):
            if used and used + wide > width:
                above, tallest, used = above + tallest, _LEADING * block.size, 0
            above += (ceil(wide / width) - 1) * _LEADING * block.size if wide else 0
            tallest, used = max(tallest, tall), used + wide + 0.28 * block.size
        return above + tallest

    def _words(self, line: Line) -> Iterator[Extent]:
        """What a line cannot end within."""
        text, weight = line.text, 1.07 if line.bold else 1
        shown = (
            [text]
            if isinstance(text, str)
            else [*pieces(text.text, self.settings.notation), text.after]
        )
        for it in shown:
            if isinstance(it, Drawing | piece.Picture):
                wide, tall = self.drawn_extent(it, line.size)
                yield wide, tall + 0.3 * line.size
                continue
            size = line.size_of(it) if isinstance(it, str) else line.size
            for word in spaced((it,) if isinstance(it, str) else it.body):
                wide, tall = _ems(word)
                is_breakable = isinstance(it, str) and not it.isascii() and wide > 12
                for _ in range(count := ceil(wide) if is_breakable else 1):
                    yield wide * weight * size / count, tall * size


def spaced(parts: piece.Parts) -> list[piece.Parts]:
    """Cut at each space."""
    words: list[list[piece.Part]] = [[]]
    for part in parts:
        first, *rest = part.replace("\n", " ").split(" ") if isinstance(part, str) else [part]
        words[-1].append(first)
        words += [[it] for it in rest]
    return [piece.joined(it) for it in words if any(it)]


def _ems(parts: piece.Parts) -> Extent:
    extents = [_ems_of(part) for part in parts]
    return sum(wide for wide, _ in extents), max((tall for _, tall in extents), default=0)


def _ems_of(part: piece.Part) -> Extent:
    match part:
        case str(text) | piece.Italic(text):
            return sum(map(_advance, text)), _LEADING if max(text, default="") < "\u0590" else 1.5
        case piece.Stack(top, bottom):
            above, below = _ems(top), _ems(bottom)
            return max(above[0], below[0]) + 0.5, above[1] + below[1] + 0.1
        case piece.Power(base, script) | piece.Subscript(base, script) | piece.Root(script, base):
            large, small = _ems(base), _ems(script)
            return large[0] + 0.7 * small[0] + 0.7, large[1] + 0.3 * max(small[1], 1)
        case piece.Grid(rows):
            lines = [_ems(tuple(it for entry in row for it in (*entry, "  "))) for row in rows]
            return max(wide for wide, _ in lines) + 1, sum(tall for _, tall in lines)
    wide, tall = _ems(part.body)
    return wide + isinstance(part, piece.Brackets), tall + 0.2


def _advance(char: str) -> float:
    if char in "WM@%…—mw" or unicodedata.east_asian_width(char) in "WF":
        return 0.85 if char in "mw" else 1
    return 0.31 if char in " .,:;!'’()fijlrtI" else 0.74 if char.isupper() else 0.58
