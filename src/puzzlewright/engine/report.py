"""A question list -> how it was read, its problems, and which activities it suits."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from puzzlewright.activities.registry import AnyListActivity, list_activities
from puzzlewright.check.decoys import with_wrong_answers
from puzzlewright.check.model import Wrong
from puzzlewright.check.picking import pick
from puzzlewright.core.chance import Chance, settle_code
from puzzlewright.core.options import missing, settle
from puzzlewright.core.problems import Problem, Refused, errors_in, worst_first
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import ListSettings
from puzzlewright.engine.making import make_puzzle
from puzzlewright.engine.preparing import complete, judge, prepare, resolve, rows_in_use
from puzzlewright.engine.sources import Source, as_list


class CheckedRow(Struct, frozen=True):
    row: int
    question: str
    answer: str
    wrong: tuple[Wrong, ...]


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
        report = msgspec.to_builtins(self)
        for holder in (report, *report["activities"].values()):
            for problem in holder["problems"]:
                del problem["values"], problem["entry"]
        return msgspec.json.format(msgspec.json.encode(report), indent=1).decode() + "\n"


def refused_report(refusal: Refused) -> Report:
    """The report on a list that could not be read at all."""
    unsuited = Suitability(False, refusal.problems)
    return Report((), refusal.problems, {activity.name: unsuited for activity in list_activities()})


def check_list(given: Source, code: str | None, options: Mapping[str, object]) -> Report:
    """Each activity is really made and typeset, so that "suits" can be relied on."""
    code = settle_code("check" if code is None else code)
    report = survey(given, code, options)
    source = as_list(given, code, settle(ListSettings, options).pick)
    said = {problem for problem in report.problems if problem.severity != "error"}
    activities = {}
    for activity in list_activities():
        own = [it for it in trial(activity, source, code, options, typeset=True) if it not in said]
        activities[activity.name] = Suitability(not errors_in(own), tuple(own))
    return replace(report, activities=activities)


def survey(given: Source, code: str, options: Mapping[str, object]) -> Report:
    """The part of the report that holds for every activity."""
    settings = settle(ListSettings, options)
    source = as_list(given, code, settings.pick)
    settings, problems = resolve(source, settings)
    judged = judge(source, rows_in_use(source, settings), settings)
    if settings.pick:
        faults = [problem for problem in judged.problems if problem.rows]
        rows, notes = pick(judged.rows, settings.pick, faults, Chance(code).fork("pick"))
        judged = judge(source, rows, settings)
        problems += notes
    questions, notes = with_wrong_answers(complete(judged.rows), settings.wrong, settings.notation)
    wrong = {question.row: question.wrong for question in questions}
    shown = [
        CheckedRow(it.row, it.question, it.answer, wrong.get(it.row, ())) for it in judged.rows
    ]
    found = worst_first(problems + judged.problems + notes)
    return Report(tuple(shown), found, {}, source.layout, judged.checked)


def trial(
    activity: AnyListActivity,
    source: QuestionList,
    code: str,
    options: Mapping[str, object],
    *,
    typeset: bool,
) -> tuple[Problem, ...]:
    """All that making the activity would say. One that lacks a setting is judged on its rows."""
    try:
        settings = settle(activity.settings, options)
        if missing(settings):
            source = as_list(source, code, settings.pick)
            settings, _ = resolve(source, settings)
            return tuple(prepare(activity, source, settings, Chance(code).fork("pick")).problems)
        puzzle = make_puzzle(activity.name, source, code, {**options, "versions": 1})
        if typeset:
            puzzle.svg("pupil")
        return puzzle.problems
    except Refused as refusal:
        return refusal.problems
