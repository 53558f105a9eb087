"""The cells that a layout's reader finds, before any column has a meaning."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from puzzlewright.core.limits import MOST_ROWS, ROWS_ABOVE, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, error
from puzzlewright.core.wording import Phrase
from puzzlewright.read.words import pattern

# Hints to a line breaker, which web pages scatter through their text and which print as nothing.
_UNSEEN = regex("[\u00ad\u200b\u2060\ufeff]")
# Control codes, switches of direction, halves of characters, and the mark of a lost character.
_UNPRINTABLE = regex(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffd-\uffff]"
)
# To `str.split`, U+001C to U+001F are spaces, and it would drop them unreported.
_SPACES = regex(r"[^\S\x1c-\x1f]+")
_BREAK = regex("[\n\r\x0b\x85\u2028\u2029]+")
_LONGEST_TIDIED = 2_000


class Record(NamedTuple):
    """One line or spreadsheet row. Its problems count only if it turns out to hold a question."""

    row: int
    cells: tuple[str, ...]
    problems: tuple[Problem, ...] = ()
    stored: Mapping[int, str] = {}
    """By column: what a workbook holds in a cell that shows it rounded, or as a date in figures."""
    bold: bool = False
    also: tuple[str, ...] = ()
    """Further right answers."""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    records: list[Record]
    layout: Phrase
    typed: bool = False
    """Whether a person wrote the lines as a list, so that every further cell is a wrong answer."""
    problems: tuple[Problem, ...] = ()
    used: tuple[int, ...] = ()
    """The question's and the answer's columns, where the layout fixes them."""
    header: Record | None = None
    """With `used`: the headings, if there are any. They are not among the records."""
    ready: bool = False
    """Whether each record is already a question, its answer and its wrong answers."""
    within: "Table | None" = None
    """The table of one column whose cells were the lines of this one."""
    passed: tuple[str, ...] = ()
    """Titles, instructions and other lines that were not taken as rows."""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    """The titles of a workbook's sheets that hold anything. `sheet` is this one's."""


def detailed(layout: Phrase, detail: str, **values: object) -> Phrase:
    """A layout, with one thing more said of it."""
    return Phrase(f"layout.{detail}", {"layout": layout, **values})


def filled_records(records: Iterable[Record]) -> list[Record]:
    most = MOST_ROWS + ROWS_ABOVE
    filled = list(islice(_without_spare_ticks(it for it in records if it.cells), most + 1))
    if len(filled) > most:
        raise too_many_rows()
    return filled


def _without_spare_ticks(records: Iterable[Record]) -> Iterator[Record]:
    """A column of tick boxes beside a list runs on, unticked, to the foot of the sheet."""
    ticks, unticked = set[int](), pattern("<cells.unticked>").fullmatch
    for record in records:
        filled = record.filled if ticks or len(record.cells) > 2 else []
        if len(filled) > 2:
            ticks.update(it for it in (*filled[:2], *filled[2:][-6:]) if is_tick(record.cells[it]))
        is_spare = 0 < len(filled) < 3 and ticks.issuperset(filled)
        if not (is_spare and all(unticked(record.cells[it]) for it in filled)):
            yield record


def is_tick(cell: str) -> bool:
    return bool(pattern("<cells.ticked>|<cells.unticked>").fullmatch(cell))


def tidy(text: str) -> str:
    """A run of spaces becomes one space, or one line break if it holds any."""
    if _BREAK.search(text):
        return "\n".join(filter(None, map(_tidy_line, _BREAK.split(text))))
    return _tidy_line(text)


def _tidy_line(text: str) -> str:
    # Normalising a long run of accents takes quadratic time, and so long a cell is never printed.
    if len(text) > _LONGEST_TIDIED:
        return " ".join(text.split())
    return _SPACES.sub(" ", unicodedata.normalize("NFC", _UNSEEN.sub("", text))).strip(" ")


def record_of(row: int, cells: Iterable[str], problems: Iterable[Problem] = ()) -> Record:
    """Tidy cells, with no empty ones at the end: a blank row has none at all."""
    tidied = [tidy(cell) if cell else "" for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    return Record(row, tuple(tidied), tuple(problems))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def unprintable_in(row: int, texts: Iterable[str]) -> list[Problem]:
    for text in texts:
        if found := _UNPRINTABLE.search(text):
            entry = "bad-character.damaged" if found[0] >= "\ud800" else "bad-character.control"
            return [error(entry, [row], code=ord(found[0]), text=printable(text))]
    return []
