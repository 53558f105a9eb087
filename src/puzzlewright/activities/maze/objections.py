"""Rows that other activities could take -> what a maze cannot."""

from collections.abc import Hashable, Sequence

from puzzlewright.cells.cell import cell_of, length_of
from puzzlewright.cells.compare import identity
from puzzlewright.check.clashes import rivals_among, second_answers
from puzzlewright.check.groups import by_answer, numbers
from puzzlewright.core.limits import LONGEST
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix, Phrase
from .model import MazeSettings
from .order import most_equal_answers

_LONGEST = 40


def objections(rows: Sequence[Row], settings: MazeSettings) -> list[Problem]:
    lengths = {row: len(cell_of(row.answer, settings.notation).undrawn) for row in rows}
    swap = all(
        length_of(row.question) <= _LONGEST and length_of(row.answer) <= LONGEST[0] for row in rows
    )
    entry = "maze-answer-too-long.unless-swapped" if swap else "maze-answer-too-long"
    fixes = [Fix("swap", True)] * swap
    return [
        error(entry, [row.row], fixes, answer=row.answer, length=length, most=_LONGEST)
        for row, length in lengths.items()
        if length > _LONGEST
    ] + clashes(rows, settings)


def clashes(rows: Sequence[Row], settings: MazeSettings) -> list[Problem]:
    """Equal or rival answers that would have to be two steps apart on the path."""
    answers = rivalries(rows, settings.notation)
    equals: dict[Hashable, list[Row]] = {}
    for row, answer in zip(rows, answers, strict=True):
        equals.setdefault(answer, []).append(row)
    most = most_equal_answers(len(rows))
    crowds = [group for group in equals.values() if len(group) > most]
    found: list[tuple[list[Row], str, list[Fix]]] = [
        (group, "maze-answers-repeat", []) for group in crowds
    ] or [
        ([row, rows[at + 2]], "maze-answers-two-apart", [Fix("order", "mixed")])
        for at, row in enumerate(rows[:-2])
        if settings.order == "list" and answers[at] == answers[at + 2]
    ]
    return [
        problem
        for group, kind, fixes in found
        for problem in (
            [error(kind, numbers(group), fixes, answer=group[0].answer, most=most)]
            if len(by_answer(group, settings.notation)) == 1
            else second_answers(group, settings.notation, Phrase("consequence.maze"))
        )
    ]


def rivalries(rows: Sequence[Row], notation: Notation) -> list[Hashable]:
    """A name for each answer. It is shared with any answer that would do for the same question."""
    names = {row: identity(row.answer, notation) for row in rows}
    for asker, holders in rivals_among(tuple(rows), notation):
        kept, dropped = names[holders[0]], names[asker]
        names = {row: kept if name == dropped else name for row, name in names.items()}
    return [names[row] for row in rows]
