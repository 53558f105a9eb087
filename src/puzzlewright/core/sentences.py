"""Problems that are not yet in the catalogue."""

from collections.abc import Iterable

from puzzlewright.core.problems import Problem


def error(kind: str, message: str, hint: str, rows: Iterable[int] = ()) -> Problem:
    return Problem("error", kind, tuple(rows), message, hint)


def warning(kind: str, message: str, hint: str, rows: Iterable[int] = ()) -> Problem:
    return Problem("warning", kind, tuple(rows), message, hint)


def note(kind: str, message: str, hint: str = "", rows: Iterable[int] = ()) -> Problem:
    return Problem("note", kind, tuple(rows), message, hint)
