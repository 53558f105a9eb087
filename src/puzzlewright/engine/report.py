"""A question list -> how it was read, its problems, and which activities it suits."""

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from puzzlewright.activities.registry import AnyListActivity, list_activities
from puzzlewright.check.lists import check_rows, complete, usable_rows
from puzzlewright.check.model import Wrong
from puzzlewright.core.chance import read_code
from puzzlewright.core.options import Chosen, missing, read_settings
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, errors_in, worst_first
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import ListSettings
from puzzlewright.engine.making import make_puzzle
from puzzlewright.engine.needs import needs_of
from puzzlewright.engine.puzzle import Puzzle
from puzzlewright.engine.sources import Source, as_list, as_settled_list
from puzzlewright.tasks.marking import Marked

_SET_IN_FULL = 100
_SURE_TO_FIT = regex(r"[^\n\\[]{0,30}")
"""Short, and with no line break, LaTeX, diagram or picture."""


class CheckedRow(Struct, frozen=True):
    row: int
    question: str
    answer: str
    wrong: tuple[Wrong, ...]
    marked: Marked = "unchecked"


class Suitability(Struct, frozen=True):
    suits: bool
    problems: tuple[Problem, ...]
    """Why not, and anything that only this activity has to say."""


class Report(Struct, frozen=True):
    questions: tuple[CheckedRow, ...]
    problems: tuple[Problem, ...]
    activities: dict[str, Suitability]
    layout: str = ""
    checked: int = 0
    """How many rows' answers were worked out and compared with the teacher's."""

    def json(self) -> str:
        def shown(part: Report | Suitability) -> dict[str, object]:
            return asdict(part) | {"problems": [problem.shown() for problem in part.problems]}

        activities = {name: shown(it) for name, it in self.activities.items()}
        report = shown(self) | {"activities": activities}
        return msgspec.json.format(msgspec.json.encode(report), indent=1).decode() + "\n"


def refused_report(refusal: Refused) -> Report:
    """The report on a list that could not be read at all."""
    unsuited = Suitability(False, refusal.problems)
    return Report((), refusal.problems, {activity.name: unsuited for activity in list_activities()})


def check_list(given: Source, code: str | None, options: Chosen) -> Report:
    """Each activity is really made and typeset, so that "suits" can be relied on."""
    code = read_code("check" if code is None else code)
    report = report_on_rows(given, code, options)
    source = as_list(given, code, read_settings(ListSettings, options))
    said = {problem for problem in report.problems if problem.severity != "error"}
    activities = {}
    for activity in list_activities():
        found = try_activity(activity, source, code, options, typeset=True)
        own = [problem for problem in found if problem not in said]
        activities[activity.name] = Suitability(not errors_in(own), tuple(own))
    return replace(report, activities=activities)


def report_on_rows(given: Source, code: str, options: Chosen) -> Report:
    """The part of the report that holds for every activity."""
    from puzzlewright.check.decoys import with_wrong_answers

    settings = read_settings(ListSettings, options)
    source, settings, notes = as_settled_list(given, code, settings)
    rows, problems, marked = check_rows(source, settings, needs_of(None, settings), code)
    how = (settings.wrong, settings.notation)
    questions, dropped = with_wrong_answers(complete(rows), *how, with_slips=False)
    wrong = {question.row: question.wrong for question in questions}
    shown = tuple(
        CheckedRow(
            it.row, it.question, it.answer, wrong.get(it.row, ()), marked.get(it.row, "unchecked")
        )
        for it in rows
    )
    return Report(shown, worst_first(notes + problems + dropped), {}, source.layout, len(marked))


def try_activity(
    activity: AnyListActivity, source: QuestionList, code: str, options: Chosen, *, typeset: bool
) -> tuple[Problem, ...]:
    """All that making the activity would say. One that lacks a setting has its rows checked."""
    try:
        settings = read_settings(activity.settings, options)
        if missing(settings):
            source, settings, _ = as_settled_list(source, code, settings)
            return tuple(usable_rows(source, settings, needs_of(activity, settings), code).problems)
        puzzle = make_puzzle(activity.name, source, code, {**options, "versions": 1})
        if typeset:
            _worth_setting(puzzle, source, options).svg("pupil")
        return puzzle.problems
    except Refused as refusal:
        return refusal.problems


def _worth_setting(puzzle: Puzzle, source: QuestionList, options: Chosen) -> Puzzle:
    """Only flashcards take so many rows, and there each card fits or not by itself."""
    rows = [it.as_typed for it in puzzle.versions[0].questions]
    if len(rows) <= _SET_IN_FULL:
        return puzzle
    doubtful = [row for row in rows if not all(map(_SURE_TO_FIT.fullmatch, row.texts[:2]))]
    fewer = replace(source, rows=tuple(doubtful or rows[:1]), topic=None)
    every = {"versions": 1, "pick": None, "rows": None, "trust_answers": True}
    return make_puzzle(puzzle.activity, fewer, puzzle.code, {**options, **every})
