"""Rows that other activities could take -> what a maze cannot."""

from collections.abc import Hashable, Sequence

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import identity
from puzzlewright.core.problems import Problem, error
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix
from .model import MazeSettings
from .order import most_equal_answers

_LONGEST = 40


def objections(rows: Sequence[Row], settings: MazeSettings) -> list[Problem]:
    lengths = {row: len(cell_of(row.answer, settings.notation).typed) for row in rows}
    return [
        error("maze-answer-too-long", [row.row], answer=row.answer, length=length, most=_LONGEST)
        for row, length in lengths.items()
        if length > _LONGEST
    ] + clashes(rows, settings)


def clashes(rows: Sequence[Row], settings: MazeSettings) -> list[Problem]:
    """Equal answers that would have to be two steps apart on the path."""
    answers = [identity(row.answer, settings.notation) for row in rows]
    equals: dict[Hashable, list[Row]] = {}
    for row, answer in zip(rows, answers, strict=True):
        equals.setdefault(answer, []).append(row)
    most = most_equal_answers(len(rows))
    crowds = [
        error("maze-answers-repeat", [row.row for row in group], answer=group[0].answer, most=most)
        for group in equals.values()
        if len(group) > most
    ]
    fixes = [Fix("order", "mixed")]
    return crowds or [
        error("maze-answers-two-apart", [row.row, rows[at + 2].row], fixes, answer=row.answer)
        for at, row in enumerate(rows[:-2])
        if settings.order == "list" and answers[at] == answers[at + 2]
    ]
