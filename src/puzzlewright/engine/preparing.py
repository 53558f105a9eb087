"""A question list and settings -> the rows that an activity may use, or every reason why not."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from puzzlewright.activities.registry import AnyListActivity
from puzzlewright.check.faults import examine
from puzzlewright.check.picking import most_usable, pick, take_rows
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import LONGEST
from puzzlewright.core.problems import Problem, Refused, errors_in
from puzzlewright.core.rows import QuestionList, Row
from puzzlewright.core.sentences import error, note
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import counted, quoted
from puzzlewright.export.typst.glyphs import unprintable
from puzzlewright.maths.numerals import find_decimal_mark

L = TypeVar("L", bound=ListSettings)
_A_LESSONS_WORTH = 20


class Judged(NamedTuple):
    rows: tuple[Row, ...]
    problems: list[Problem]
    checked: int
    """How many of the rows' answers marking could work out for itself."""


def complete(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.question and row.answer]


def rows_in_use(source: QuestionList, settings: ListSettings) -> tuple[Row, ...]:
    return take_rows(source.rows, settings.rows) if settings.rows else source.rows


def resolve(source: QuestionList, settings: L) -> tuple[L, list[Problem]]:
    """The list's settings with no `auto` left in them."""
    notes = []
    if settings.wrong == "auto":
        settings = replace(settings, wrong="likely")
    if settings.decimal == "auto":
        texts = (text for row in rows_in_use(source, settings) for text in row.texts)
        mark, doubtful = find_decimal_mark(texts)
        settings = replace(settings, decimal=mark)
        if doubtful:
            rows = [row.row for row in source.rows if doubtful in row.texts]
            message = f"The comma in {quoted(doubtful)} was taken to separate thousands."
            hint = "If it is a decimal comma, use --decimal comma."
            notes.append(note("decimal-mark", message, hint, rows))
    return settings, notes


def judge(
    source: QuestionList,
    rows: Sequence[Row],
    settings: ListSettings,
    activity: AnyListActivity | None = None,
) -> Judged:
    """What is wrong with these rows as a list. An activity may set its own limits."""
    numbers = {row.row for row in rows}
    problems = [it for it in source.problems if not it.rows or numbers.intersection(it.rows)]
    longest, tolerated = (activity.longest, activity.tolerates) if activity else (LONGEST, ())
    findings = examine(
        rows, settings.notation, trust_answers=settings.trust_answers, longest=longest
    )
    # A row that the reader could not use needs no second error for the part that it left empty.
    unread = {row for problem in errors_in(problems) for row in problem.rows}
    problems += [
        it
        for it in findings.problems
        if it.kind not in tolerated and not (it.kind.startswith("missing-") and unread & {*it.rows})
    ]
    for row in rows:
        problems += unprintable(" ".join(row.texts), settings.font, "row", [row.row])
    return Judged(tuple(rows), problems, findings.checked)


def prepare(
    activity: AnyListActivity, source: QuestionList, settings: ListSettings, chance: Chance
) -> Judged:
    """The rows to make the puzzle from, with their warnings and notes."""
    rows = tuple(activity.tidy(row, settings) for row in rows_in_use(source, settings))
    rows = rows if activity.decoys else tuple(replace(row, wrong=()) for row in rows)
    notes: list[Problem] = []
    if settings.pick:
        faults = _judge_for(activity, source, rows, settings).problems
        rows, notes = pick(rows, settings.pick, [it for it in faults if it.rows], chance)
    judged = _judge_for(activity, source, rows, settings)
    problems = wrong_count(activity, len(rows), settings) + judged.problems + notes
    if source.topic:
        more = "Ask the topic for more with --count."
        problems = [replace(it, hint=more) if it.kind == "too-few" else it for it in problems]
    if errors_in(problems):
        raise Refused(*problems, *_would_work(activity, rows, problems, settings))
    return judged._replace(problems=problems)


def _would_work(
    activity: AnyListActivity, rows: Sequence[Row], problems: list[Problem], settings: ListSettings
) -> list[Problem]:
    """Most real lists do not fit as they are, but hold enough rows that do."""
    if settings.pick or any(not it.rows and it.kind != "too-many" for it in errors_in(problems)):
        return []
    least, most = activity.limits(settings)
    usable = most_usable(rows, [problem for problem in problems if problem.rows])
    if usable < least or usable == len(rows) <= most:
        return []
    count = usable if usable <= most else min(most, _A_LESSONS_WORTH)
    message = f"{usable:,} of the {len(rows):,} rows can be used as they are."
    return [note("would-work", message, f"Use --pick {count} to have that many chosen for you.")]


def _judge_for(
    activity: AnyListActivity, source: QuestionList, rows: Sequence[Row], settings: ListSettings
) -> Judged:
    judged = judge(source, rows, settings, activity)
    # A clash is told once: as the list's error if it is one, else as the activity's.
    told = {problem.rows for problem in errors_in(judged.problems) if len(problem.rows) > 1}
    objections = [it for it in activity.objections(complete(rows), settings) if it.rows not in told]
    raised = {(problem.kind, problem.rows) for problem in objections}
    others = [problem for problem in judged.problems if (problem.kind, problem.rows) not in raised]
    return judged._replace(problems=others + objections)


def wrong_count(activity: AnyListActivity, count: int, settings: ListSettings) -> list[Problem]:
    least, most = activity.limits(settings)
    if least <= count <= most:
        return []
    has = f"{counted(count, 'question')} {'is' if count == 1 else 'are'}"
    if count < least:
        message = f"{has} too few for {activity.name}: it takes {least} to {most:,}."
        hint = f"Use --pick {least} or more." if settings.pick else f"Add {least - count} more."
        return [error("too-few", message, hint)]
    message = f"{has} too many for {activity.name}: it takes {least} to {most:,}."
    hint = "Have some chosen for you with --pick, or name them with --rows."
    return [error("too-many", message, hint)]
