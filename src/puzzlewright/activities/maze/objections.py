"""Rows that other activities could take -> what a maze cannot."""

from collections.abc import Hashable, Sequence

from puzzlewright.activities.maze.model import MazeSettings
from puzzlewright.activities.maze.order import most_equal_answers
from puzzlewright.cells.compare import identity
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.sentences import error
from puzzlewright.core.wording import name_rows, quoted
from puzzlewright.maths.latex import without_latex

LONGEST_ANSWER = 40


def objections(rows: Sequence[Row], settings: MazeSettings) -> list[Problem]:
    too_long = [_too_long(row) for row in rows if len(without_latex(row.answer)) > LONGEST_ANSWER]
    return too_long + clashes(rows, settings)


def clashes(rows: Sequence[Row], settings: MazeSettings) -> list[Problem]:
    """Equal answers that would have to be two steps apart on the path."""
    answers = [identity(row.answer, settings.notation) for row in rows]
    equals: dict[Hashable, list[Row]] = {}
    for row, answer in zip(rows, answers, strict=True):
        equals.setdefault(answer, []).append(row)
    most = most_equal_answers(len(rows))
    if crowds := [_too_many(group, most) for group in equals.values() if len(group) > most]:
        return crowds
    return [
        _two_apart(rows[at], rows[at + 2])
        for at in range(len(rows) - 2)
        if settings.order == "list" and answers[at] == answers[at + 2]
    ]


def _too_long(row: Row) -> Problem:
    return error(
        "maze-answer-too-long",
        f"Row {row.row} has an answer of {len(without_latex(row.answer))} characters,"
        f" too long for a maze box: {quoted(row.answer)}.",
        f"Shorten it to {LONGEST_ANSWER} at most (20 or fewer fit best), or leave the row out.",
        [row.row],
    )


def _too_many(group: Sequence[Row], most: int) -> Problem:
    rows = [row.row for row in group]
    return error(
        "maze-answers-repeat",
        f"{name_rows(rows)} all have the answer {quoted(group[0].answer)}. In a maze of this"
        f" length only {most} can share an answer, or some box would have two ways on.",
        "Change some of these questions, or add some with other answers.",
        rows,
    )


def _two_apart(first: Row, second: Row) -> Problem:
    rows = [first.row, second.row]
    return error(
        "maze-answers-two-apart",
        f"{name_rows(rows)} have the same answer, {quoted(first.answer)}, and are two steps apart,"
        " so one box would have that answer on both sides.",
        "Move one of the rows, or use --order mixed.",
        rows,
    )
