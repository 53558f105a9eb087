"""Rows as they were typed -> the same with missing answers supplied and formulas lowered."""

from collections.abc import Sequence

from msgspec.structs import replace

from puzzlewright.core.limits import LONGEST
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, note
from puzzlewright.core.rows import Row
from puzzlewright.maths.chemistry import is_level_formula, with_counts_lowered
from puzzlewright.tasks.marking import answer_to, task_of, verdict_on

_ENOUGH_FORMULAS = 2


def completed(rows: Sequence[Row], notation: Notation) -> tuple[tuple[Row, ...], list[Problem]]:
    supplied = {
        row: it for row in rows if not row.answer and (it := _answer(row.question, notation))
    }
    notes = [
        note("answer-supplied", [row.row], line=row.question, answer=it)
        for row, it in supplied.items()
    ]
    rows = [replace(row, answer=supplied.get(row, row.answer)) for row in rows]
    if not any(map(_are_formulas, zip(*((row.question, row.answer) for row in rows), strict=True))):
        return tuple(rows), notes
    lowered = [_lowered(row) for row in rows]
    changed = [(old, new) for old, new in zip(rows, lowered, strict=True) if old != new]
    example = next(
        (one, other)
        for old, new in changed
        for one, other in zip(old.texts, new.texts, strict=True)
        if one != other
    )
    numbers = [row.row for row, _ in changed]
    return tuple(lowered), [*notes, note("formulas", numbers, typed=example[0], shown=example[1])]


def _answer(question: str, notation: Notation) -> str | None:
    """Only where the question is surely what it seems, and the answer passes its own marking."""
    task = task_of(question, notation) if len(question) <= LONGEST[0] else None
    answer = answer_to(question, notation) if task and not task.is_tentative else None
    verdict = verdict_on(question, answer, notation) if answer else None
    return answer if verdict and verdict.is_right else None


def _are_formulas(column: Sequence[str]) -> bool:
    """By itself, KS2 or B12 is likelier to be something else."""
    count = sum(map(is_level_formula, column))
    return count >= _ENOUGH_FORMULAS and 3 * count >= len(column)


def _lowered(row: Row) -> Row:
    question, answer = map(with_counts_lowered, (row.question, row.answer))
    wrong, also = (tuple(map(with_counts_lowered, texts)) for texts in (row.wrong, row.also))
    return replace(row, question=question, answer=answer, wrong=wrong, also=also)
