"""Rows -> the clashes between them that some activities cannot take.

`consequence` says what would go wrong in class, and follows "so": `two pupils would stand up`.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from puzzlewright.cells.compare import compare, identity
from puzzlewright.cells.sounds import sound_of
from puzzlewright.check import groups
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error, warning
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from puzzlewright.tasks.accepting import Askers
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


def second_answers(rows: Sequence[Row], notation: Notation, consequence: Phrase) -> list[Problem]:
    """Each row's answer is put to every other row. A pair of rows is named once."""
    found: dict[tuple[int, ...], Problem] = {}
    for asker, holders in rivals_among(tuple(rows), notation):
        is_respelt = compare(asker.answer, holders[0].answer, notation) == "alike"
        values = {"row": asker.row, "question": asker.question, "answer": holders[0].answer}
        values |= {"holders": groups.numbers(holders), "consequence": consequence}
        entry = "second-answer.respelt" if is_respelt else "second-answer"
        named = tuple(groups.numbers([asker, *holders]))
        found.setdefault(
            named, error(entry, named, [groups.COMPARE_EXACTLY] * is_respelt, **values)
        )
    return [found[named] for named in sorted(found)]


@lru_cache(maxsize=4)  # `check` and `pack` put the same rows to every activity.
def rivals_among(rows: tuple[Row, ...], notation: Notation) -> list[tuple[Row, list[Row]]]:
    """Each row that another answer would do for, with the rows that have that answer."""
    askers = Askers(rows, notation)
    return [
        (asker, holders)
        for key, holders in groups.by_answer(rows, notation).items()
        for asker in askers.rivalled(holders[0].answer)
        if identity(asker.answer, notation) != key
    ]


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


def chain_clashes(
    rows: Sequence[Row], notation: Notation, consequence: Phrase, *, is_mixed: bool = False
) -> list[Problem]:
    """Whatever would let more than one card reply to a question. Rows are named together once.

    Where questions are mixed up with answers, a pupil may match one question with another.
    """
    found = [
        *_same_questions(rows, notation, consequence),
        *same_answers(rows, notation, consequence),
        *_questions_that_are_answers(rows, notation, consequence),
        *_values_among(
            groups.by_answer(rows, notation), "value-is-answer", rows, notation, consequence
        ),
        *second_answers(rows, notation, consequence),
        *(_matching_questions(rows, notation, consequence) if is_mixed else ()),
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


def _matching_questions(
    rows: Sequence[Row], notation: Notation, consequence: Phrase
) -> Iterator[Problem]:
    asking = groups.by_answer([replace(row, answer=row.question) for row in rows], notation)
    for group in groups.repeated(asking):
        values = {"questions": groups.answers_of(group), "consequence": consequence}
        numbers = groups.numbers(group)
        yield error("same-question.respelt", numbers, [groups.COMPARE_EXACTLY], **values)
    yield from _values_among(asking, "value-is-answer.question", rows, notation, consequence)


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


def _values_among(
    texts: groups.Groups, entry: str, rows: Sequence[Row], notation: Notation, consequence: Phrase
) -> Iterator[Problem]:
    """Rows whose keys are wrong, and whose true value another row shows."""
    by_value = notation._replace(exact=False)
    # Only rows that clash with each other may share an error, as just one of them can be picked.
    holders_of: dict[Hashable, list[list[int]]] = {}
    for group in texts.values():
        holders_of.setdefault(identity(group[0].answer, by_value), []).append(groups.numbers(group))
    for row in rows:
        result = mark(row.question, row.answer, notation) if row.answer else None
        if result is None or result.right:
            continue
        values = {"row": row.row, "question": row.question, "value": result.value}
        for holders in holders_of.get(identity(result.value, by_value), []):
            if holders != [row.row]:
                named = sorted({row.row, *holders})
                yield error(entry, named, (), holders=holders, consequence=consequence, **values)
