"""Rows -> those whose answers cannot be spelt out in a grid."""

from collections.abc import Sequence

from puzzlewright.cells.squares import squares_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error
from puzzlewright.core.rows import Row


def unspellable(rows: Sequence[Row], notation: Notation, most: int) -> list[Problem]:
    lengths = {row: len(squares_of(row.answer, notation)) for row in rows}
    cases = {0: "not-a-word", 1: "not-a-word.short"}
    return [
        error(cases.get(length, "not-a-word.long"), [row.row], answer=row.answer, most=most)
        for row, length in lengths.items()
        if not 1 < length <= most
    ]
