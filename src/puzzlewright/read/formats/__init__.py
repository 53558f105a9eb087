"""A file's bytes, its text or its cells -> a table, by the first format that recognises them.

Each module in this folder is a format, and says so with a `FORMAT`. Each is imported for every
list, unless it is named in `_SIGNS`, and so imports its library only once it has recognised a file.
"""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from puzzlewright.core.wording import Phrase
from puzzlewright.read.table import Table
from puzzlewright.read.words import has_words

Stage = Literal["bytes", "markup", "text", "cells"]
"""`markup` is the text before its lines are counted, since XML and JSON spend many on a row."""


class Source(NamedTuple):
    """What a format is shown. `data`, `text` and `table` are there at their own stages."""

    name: str = ""
    separator: str | None = None
    by_columns: bool = False
    """Whether the teacher is choosing the columns, so that they must stay where they are."""
    saved_as_csv: bool = False
    chosen: frozenset[int] = frozenset()
    """The columns that were chosen by number."""
    sheet: str | None = None
    headed: bool | None = None
    """Whether the teacher has said that there is a header, or that there is none."""
    data: bytes = b""
    text: str = ""
    table: Table = Table([], Phrase("layout.no-sign"))


class Format(NamedTuple):
    stage: Stage
    precedence: int
    """Within a stage, the lowest is asked first. The surer a format's signs, the lower it goes."""
    read: Callable[[Source], Table | None]
    """It gives None for what is not its own."""


_ZIP, _OLD_OFFICE = "PK\x03\x04", "\xd0\xcf\x11\xe0"
_WORDS = "any word"
_SIGNS = {
    **dict.fromkeys(("ods", "odt", "xlsx"), (_ZIP,)),
    "docx": (_ZIP, _OLD_OFFICE),
    "xls": (_OLD_OFFICE,),
    **dict.fromkeys(("moodle", "tarsia"), ("<",)),
    "json_records": ("[", "{"),
    **dict.fromkeys(("aiken", "answer_section", "labelled", "matching"), (_WORDS,)),
    **dict.fromkeys(("blooket", "gimkit", "kahoot", "quizizz"), (_WORDS,)),
    "gift": ("{",),
    "anki": ("#", "{{", "<hr", "[sound:"),
}
"""Each of these is loaded only if one of its signs is in a file's first bytes, text or cells."""


@cache
def _formats(signs: frozenset[str]) -> list[Format]:
    names = (it.name for it in pkgutil.iter_modules(__path__))
    wanted = (name for name in names if name not in _SIGNS or signs.intersection(_SIGNS[name]))
    modules = (import_module(f"{__name__}.{name}") for name in wanted)
    return sorted((module.FORMAT for module in modules), key=lambda it: it.precedence)


def recognised(stage: Stage, source: Source) -> Table | None:
    shown = source.text or source.data[: len(_ZIP)].decode("latin-1")
    signs = frozenset(sign for each in _SIGNS.values() for sign in each if sign in shown)
    cells = (cell for record in source.table.records for cell in record.cells)
    if has_words(source.text) or any(map(has_words, cells)):
        signs |= {_WORDS}
    tables = (it.read(source) for it in _formats(signs) if it.stage == stage)
    return next((table for table in tables if table is not None), None)
