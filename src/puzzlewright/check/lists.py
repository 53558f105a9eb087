"""A question list and settings -> the checked list: the rows to use, and their problems."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from puzzlewright.check.completing import completed
from puzzlewright.check.faults import Findings, find_faults
from puzzlewright.check.picking import most_usable, pick, take_rows
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import LONGEST, MOST_PRINTED, MOST_ROWS
from puzzlewright.core.problems import Problem, Refused, error, errors_in, note
from puzzlewright.core.rows import QuestionList, Row
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Fix
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.tasks.marking import Marked

L = TypeVar("L", bound=ListSettings)
_A_LESSONS_WORTH = 20
_decimal_mark = lru_cache(maxsize=1)(find_decimal_mark)
"""`check` and `pack` put the same rows to every activity."""


class Needs(NamedTuple):
    """What the later stages ask of the rows. The defaults are those of no activity."""

    unprintable: Callable[[Row], list[Problem]]
    activity: str = ""
    limits: tuple[int, int] = (0, MOST_ROWS)
    longest: tuple[int, int] = LONGEST
    tolerates: frozenset[str] = frozenset()
    decoys: bool = True
    tidy: Callable[[Row], Row] = lambda row: row
    objections: Callable[[Sequence[Row]], list[Problem]] = lambda rows: []


class CheckedList(NamedTuple):
    rows: tuple[Row, ...]
    problems: list[Problem]
    marked: Mapping[int, Marked]
    """For each row whose answer marking could work out."""


def complete(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.question and row.answer]


def _rows_in_use(source: QuestionList, settings: ListSettings) -> tuple[Row, ...]:
    return take_rows(source.rows, settings.rows) if settings.rows else source.rows


def without_auto(source: QuestionList, settings: L) -> tuple[L, list[Problem]]:
    """The list's settings with no `auto` left in them."""
    notes = []
    if settings.wrong == "auto":
        settings = replace(settings, wrong="likely")
    if settings.decimal == "auto":
        texts = tuple(text for row in _rows_in_use(source, settings) for text in row.texts)
        mark, doubtful = _decimal_mark(texts)
        settings = replace(settings, decimal=mark)
        if doubtful:
            rows = [row.row for row in source.rows if doubtful in row.texts]
            notes.append(note("decimal-mark", rows, [Fix("decimal", "comma")], text=doubtful))
    return settings, notes


def check_rows(
    source: QuestionList, settings: ListSettings, needs: Needs, code: str
) -> CheckedList:
    """The rows that the settings choose, whether or not they have errors."""
    typed = [needs.tidy(row) for row in _rows_in_use(source, settings)]
    rows, supplied = completed(typed, settings.notation)
    rows = rows if needs.decoys else tuple(replace(row, wrong=()) for row in rows)
    notes: list[Problem] = []
    problems, marked = _with_objections(source, rows, settings, needs)
    if settings.pick:
        faults = [problem for problem in problems if problem.rows]
        rows, notes = pick(rows, settings.pick, faults, Chance(code).fork("pick"))
        problems, marked = _with_objections(source, rows, settings, needs)
    used = {row.row for row in rows}
    notes += (it for it in supplied if used.intersection(it.rows))
    return CheckedList(rows, [*problems, *notes], marked)


def usable_rows(
    source: QuestionList, settings: ListSettings, needs: Needs, code: str
) -> CheckedList:
    """The rows to make a puzzle from, with their warnings and notes; or every reason why not."""
    rows, problems, marked = check_rows(source, settings, needs, code)
    problems = wrong_count(len(rows), settings, needs) + problems
    if source.topic:
        is_all = source.topic.up_to and not (source.topic.count or settings.pick or settings.rows)
        entry = "too-few.bounded" if is_all else "too-few.topic"
        problems = [
            replace(it.within(entry), fixes=()) if it.kind == "too-few" else it for it in problems
        ]
    if errors_in(problems):
        raise Refused(*problems, *([] if settings.pick else _would_work(rows, problems, needs)))
    return CheckedList(rows, problems, marked)


def row_problems(
    source: QuestionList, rows: Sequence[Row], settings: ListSettings, needs: Needs
) -> Findings:
    """What reading found in these rows, their faults, and what cannot be printed."""
    numbers = {row.row for row in rows}
    problems = [it for it in source.problems if not it.rows or numbers.intersection(it.rows)]
    faults, marked = find_faults(
        rows, settings.notation, trust_answers=settings.trust_answers, longest=needs.longest
    )
    # A row that the reader could not use needs no second error for the part that it left empty.
    unread = {row for problem in errors_in(problems) for row in problem.rows}
    told = {it for it in faults if it.kind.startswith("missing-") and unread & {*it.rows}}
    problems += [it for it in faults if it.kind not in needs.tolerates and it not in told]
    return Findings((*problems, *(it for row in rows for it in needs.unprintable(row))), marked)


def _with_objections(
    source: QuestionList, rows: Sequence[Row], settings: ListSettings, needs: Needs
) -> Findings:
    problems, marked = row_problems(source, rows, settings, needs)
    # A clash is told once: as the list's error if it is one, else as the activity's.
    told = {problem.rows for problem in errors_in(problems) if len(problem.rows) > 1}
    objections = [it for it in needs.objections(complete(rows)) if it.rows not in told]
    raised = {(problem.kind, problem.rows) for problem in objections}
    others = (problem for problem in problems if (problem.kind, problem.rows) not in raised)
    return Findings((*others, *objections), marked)


def wrong_count(count: int, settings: ListSettings, needs: Needs) -> list[Problem]:
    least, most = needs.limits
    values = {"count": count, "activity": needs.activity, "least": least, "most": most}
    if least <= count <= most and (total := count * settings.versions) > MOST_PRINTED:
        sizes = {
            "versions": settings.versions,
            "count": count,
            "total": total,
            "most": MOST_PRINTED,
        }
        return [error("too-many-pages", (), [Fix("versions", MOST_PRINTED // count)], **sizes)]
    if count >= least:
        return [error("too-many", (), (), **values)] if count > most else []
    if settings.pick:
        return [error("too-few.picked", (), [Fix("pick", least)], **values)]
    return [error("too-few", (), (), lacking=least - count, **values)]


def _would_work(rows: Sequence[Row], problems: list[Problem], needs: Needs) -> list[Problem]:
    """Most real lists do not fit as they are, but hold enough rows that do."""
    if any(not it.rows and it.kind != "too-many" for it in errors_in(problems)):
        return []
    least, most = needs.limits
    usable = most_usable(rows, [problem for problem in problems if problem.rows])
    if usable < least or usable == len(rows) <= most:
        return []
    count = usable if usable <= most else min(most, _A_LESSONS_WORTH)
    return [note("would-work", fixes=[Fix("pick", count)], usable=usable, total=len(rows))]
