"""Rows -> the clashes between them that some activities cannot take.

`consequence` says what would go wrong in class, and follows "so": `two pupils would stand up`.
"""

from collections.abc import Iterable, Iterator, Sequence

from puzzlewright.cells.compare import identity
from puzzlewright.check import groups
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.sentences import error, warning
from puzzlewright.core.wording import quoted
from puzzlewright.maths.sounds import sound_of
from puzzlewright.tasks.marking import mark


def same_answers(rows: Sequence[Row], notation: Notation, consequence: str) -> list[Problem]:
    problems = []
    for group in groups.repeated(groups.by_answer(rows, notation)):
        hint = "Change one, or let --pick choose rows that do not clash."
        if len(groups.by_answer(group, notation._replace(exact=True))) > 1:
            hint = groups.COMPARE_EXACTLY
        message = f"{groups.sharing(group)}, so {consequence}."
        problems.append(error("same-answer", message, hint, groups.numbers(group)))
    return problems


def sound_alikes(rows: Sequence[Row], notation: Notation) -> list[Problem]:
    """For an activity whose answers are read aloud."""
    heard: groups.Groups = {}
    for row in () if notation.exact else rows:
        heard.setdefault(sound_of(row.answer), []).append(row)
    on_paper = {tuple(groups.numbers(group)) for group in groups.alike(rows, notation)}
    return [
        warning(
            "sound-alike",
            f"{groups.named(group)} have answers that sound the same when read "
            f"aloud: {groups.quote_answers(group)}.",
            "Change one, or ask pupils to spell their answer out.",
            groups.numbers(group),
        )
        for group in groups.repeated(heard)
        if len(groups.by_answer(group, notation)) > 1
        and tuple(groups.numbers(group)) not in on_paper
    ]


def chain_clashes(rows: Sequence[Row], notation: Notation, consequence: str) -> list[Problem]:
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


def _same_questions(rows: Sequence[Row], notation: Notation, consequence: str) -> Iterator[Problem]:
    answers = groups.by_answer(rows, notation)
    for group in groups.repeated(groups.by_question(rows, notation)):
        # Copies of a row whose answer a further row shares are all one case of the same answer.
        sharing = answers.get(identity(group[0].answer, notation), [])
        if len(sharing) > len(group) and set(group) <= set(sharing):
            continue
        yield error(
            "same-question",
            f"{groups.named(group)} ask the same question, "
            f"{quoted(group[0].question)}, so {consequence}.",
            "Keep one of them, or let --pick choose rows that do not clash.",
            groups.numbers(group),
        )


def _questions_that_are_answers(
    rows: Sequence[Row], notation: Notation, consequence: str
) -> Iterator[Problem]:
    answers = groups.by_answer(rows, notation)
    for askers in groups.by_question(rows, notation).values():
        holders = answers.get(identity(askers[0].question, notation), [])
        if others := set(holders) - set(askers):
            yield error(
                "question-is-answer",
                f"The question in {_name(askers)}, {quoted(askers[0].question)}, is also the "
                f"answer in {_name(others)}, so {consequence}.",
                'Reword the question, for instance by adding "the opposite of" or "in French".',
                groups.numbers([*askers, *others]),
            )


def _values_that_are_answers(
    rows: Sequence[Row], notation: Notation, consequence: str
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
                f"The question in row {row.row}, {quoted(row.question)}, comes to {result.value}, "
                f"which is the answer in {_name(holders)}, so {consequence}.",
                "Change one of the questions.",
                groups.numbers([row, *holders]),
            )


def _name(rows: Iterable[Row]) -> str:
    return groups.named(rows).lower()
