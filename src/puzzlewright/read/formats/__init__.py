"""A file's bytes, its text or its cells -> a table, by the first format that recognises them.

Each module in this folder is a format, and says so with a `FORMAT`. All are imported together, so
each imports its library only once it has recognised a file.
"""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from puzzlewright.read.table import Table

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
    table: Table = Table([], "")


class Format(NamedTuple):
    stage: Stage
    precedence: int
    """Within a stage, the lowest is asked first. The surer a format's signs, the lower it goes."""
    read: Callable[[Source], Table | None]
    """It gives None for what is not its own."""


@cache
def formats() -> list[Format]:
    modules = (import_module(f"{__name__}.{it.name}") for it in pkgutil.iter_modules(__path__))
    return sorted((module.FORMAT for module in modules), key=lambda it: it.precedence)


def recognised(stage: Stage, source: Source) -> Table | None:
    tables = (it.read(source) for it in formats() if it.stage == stage)
    return next((table for table in tables if table is not None), None)
