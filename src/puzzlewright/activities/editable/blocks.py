"""The lines and tables of an editable page. Lengths are in points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from puzzlewright.core.letters import is_only_emoji

Align = Literal["start", "center", "end"]
Edge = Literal["top", "start", "bottom", "end"]
Pen = Literal["none", "hair", "plain", "heavy", "cut", "fold"]
EDGES: tuple[Edge, ...] = ("top", "start", "bottom", "end")


class Typed(NamedTuple):
    """A cell of the list, which may hold maths and drawings, and words of ours to follow it."""

    text: str
    after: str = ""


@dataclass(frozen=True)
class Line:
    """A paragraph. A plain string prints exactly as it is."""

    text: str | Typed
    size: float
    align: Align = "start"
    bold: bool = False
    style: Literal["Normal", "Title", "Heading1", "Header", "Footer"] = "Normal"

    def size_of(self, words: str) -> float:
        """Emoji that are all of a cell are pictures, and print at twice the size."""
        is_cell = isinstance(self.text, Typed) and words == self.text.text
        return self.size * (2 if is_cell and is_only_emoji(words) else 1)


@dataclass(frozen=True)
class Box:
    """A cell of a table."""

    blocks: Sequence["Block"] = ()
    fill: Literal["none", "tint", "shade"] = "none"
    edges: Mapping[Edge, Pen] = field(default_factory=dict)
    level: Literal["top", "center", "bottom"] = "center"
    span: int = 1


@dataclass(frozen=True)
class Row:
    """It grows past its `height` sooner than cut anything off."""

    boxes: Sequence[Box]
    height: float = 0
    stretch: float = 0
    """The most that it may gain, as room to work, from a page's spare height."""
    keeps_next: bool = False
    is_header: bool = False


@dataclass(frozen=True)
class Table:
    widths: Sequence[float]
    rows: Sequence[Row]
    pen: Pen = "none"
    inset: float = 4
    """Beside each box's contents. Above and below them there is half as much."""
    backwards: bool | None = None
    """Whether its columns run from the right, if that does not follow the sheet's language."""


class Gap(NamedTuple):
    height: float = 8
    starts_page: bool = False


NEW_PAGE = Gap(1, starts_page=True)
Block = Line | Table | Gap


def framed(pen: Pen) -> dict[Edge, Pen]:
    return dict.fromkeys(EDGES, pen)


def box_widths(table: Table, row: Row) -> list[float]:
    widths, column = [], 0
    for box in row.boxes:
        widths.append(sum(table.widths[column : column + box.span]))
        column += box.span
    return widths
