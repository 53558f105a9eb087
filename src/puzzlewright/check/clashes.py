"""Rows -> the clashes between them that some activities cannot take.

`consequence` says what would go wrong in class, and follows "so": `two pupils would stand up`.
"""

from collections.abc import Iterator, Sequence

from puzzlewright.cells.compare import identity
from puzzlewright.cells.sounds import sound_of
from puzzlewright.check import groups
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error, warning
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from puzzlewright.tasks.marking import mark


def same_answers(rows: Sequence[Row], notation: Notation, consequence: Phrase) -> list[Problem]:
    problems = []
    for group in groups.repeated(groups.by_answer(rows, notation)):
        respelt = len(groups.by_answer(group, notation._replace(exact=True))) > 1
        problems.append(
            error(
                "same-answer.respelt" if respelt else "same-answer.clash",
                groups.numbers(group),
                [groups.COMPARE_EXACTLY] if respelt else [],
                sharing=groups.sharing(group),
                consequence=consequence,
            )
        )
    return problems


def sound_alikes(rows: Sequence[Row], notation: Notation) -> list[Problem]:
    """For an activity whose answers are read aloud."""
    heard: groups.Groups = {}
    for row in () if notation.exact else rows:
        heard.setdefault(sound_of(row.answer, notation), []).append(row)
    on_paper = {tuple(groups.numbers(group)) for group in groups.alike(rows, notation)}
    return [
        warning("sound-alike", groups.numbers(group), answers=groups.answers_of(group))
        for group in groups.repeated(heard)
        if len(groups.by_answer(group, notation)) > 1
        and tuple(groups.numbers(group)) not in on_paper
    ]


def chain_clashes(rows: Sequence[Row], notation: Notation, consequence: Phrase) -> list[Problem]:
    """Whatever would let more than one card reply to a question. Rows are named together once."""
    found = [
        *_same_questions(rows, notation, consequence),
        *same_answers(rows, notation, consequence),
        *_questions_that_are_answers(rows, notation, consequence),
        *_values_that_are_answers(rows, notation, consequence),
    ]
    kept: list[Problem] = []
    named_with: dict[int, list[frozenset[int]]] = {}
    for problem in found:
        together = frozenset(problem.rows)
        if not any(together <= earlier for earlier in named_with.get(problem.rows[0], [])):
            kept.append(problem)
            for row in problem.rows:
                named_with.setdefault(row, []).append(together)
    return kept


def _same_questions(
    rows: Sequence[Row], notation: Notation, consequence: Phrase
) -> Iterator[Problem]:
    answers = groups.by_answer(rows, notation)
    for group in groups.repeated(groups.by_question(rows, notation)):
        # Copies of a row whose answer a further row shares are all one case of the same answer.
        sharing = answers.get(identity(group[0].answer, notation), [])
        if len(sharing) > len(group) and set(group) <= set(sharing):
            continue
        yield error(
            "same-question",
            groups.numbers(group),
            question=group[0].question,
            consequence=consequence,
        )


def _questions_that_are_answers(
    rows: Sequence[Row], notation: Notation, consequence: Phrase
) -> Iterator[Problem]:
    answers = groups.by_answer(rows, notation)
    for askers in groups.by_question(rows, notation).values():
        holders = answers.get(identity(askers[0].question, notation), [])
        if others := set(holders) - set(askers):
            yield error(
                "question-is-answer",
                groups.numbers([*askers, *others]),
                question=askers[0].question,
                askers=groups.numbers(askers),
                holders=groups.numbers(others),
                consequence=consequence,
            )


def _values_that_are_answers(
    rows: Sequence[Row], notation: Notation, consequence: Phrase
) -> Iterator[Problem]:
    by_value = notation._replace(exact=False)
    # Only rows that clash with each other may share an error, as just one of them can be picked.
    holders_of = {
        value: list(groups.by_answer(group, notation).values())
        for value, group in groups.by_answer(rows, by_value).items()
    }
    for row in rows:
        result = mark(row.question, row.answer, notation) if row.answer else None
        if result is None or result.right:
            continue
        for holders in holders_of.get(identity(result.value, by_value), []):
            yield error(
                "value-is-answer",
                groups.numbers([row, *holders]),
                row=row.row,
                question=row.question,
                value=result.value,
                holders=groups.numbers(holders),
                consequence=consequence,
            )
