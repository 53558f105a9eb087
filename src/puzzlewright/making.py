"""An activity's name, a list or story, and options -> a proved puzzle."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from puzzlewright.activities.contract import Made, StoryActivity, Version
from puzzlewright.activities.registry import AnyListActivity, find_activity
from puzzlewright.chance import Chance, settle_code
from puzzlewright.lists.model import QuestionList
from puzzlewright.options import missing, settle
from puzzlewright.preparing import prepare, resolve
from puzzlewright.print.glyphs import unprintable, unprintable_settings
from puzzlewright.problems import Problem, Refused, worst_first
from puzzlewright.puzzle import Puzzle
from puzzlewright.region import usual_paper
from puzzlewright.settings import ListSettings
from puzzlewright.slips.choose import with_wrong_answers
from puzzlewright.slips.model import Question
from puzzlewright.sources import Source, as_list, as_story


def make_puzzle(
    name: str, source: Source, code: str | None, options: Mapping[str, object]
) -> Puzzle:
    activity = find_activity(name)
    settings = settle(activity.settings, options)
    if settings.paper == "auto":
        settings = replace(settings, paper=usual_paper())
    code = settle_code(code)
    if faults := missing(settings) + unprintable_settings(settings, code):
        raise Refused(*faults)

    rows: tuple[Question, ...] = ()
    if isinstance(activity, StoryActivity):
        story = as_story(source)
        if faults := unprintable(story.text, settings.font, "The story"):
            raise Refused(*faults)
        title, problems = story.name, list(story.problems)
        made = activity.make(story.text, settings, Chance(code).fork(name))
    else:
        questions = as_list(source, code, settings.pick)
        title = questions.name
        rows, made, problems = _from_list(activity, questions, settings, Chance(code))
    version = Version(code, rows, made.pupil, made.key)
    return Puzzle(name, made.settings, (version,), worst_first([*problems, *made.problems]), title)


def _from_list(
    activity: AnyListActivity, questions: QuestionList, settings: ListSettings, chance: Chance
) -> tuple[tuple[Question, ...], Made[Any, Any, Any], list[Problem]]:
    settings, problems = resolve(questions, settings)
    try:
        judged = prepare(activity, questions, settings, chance.fork("pick"))
        rows, notes = with_wrong_answers(judged.rows, settings.wrong, settings.notation)
        problems += judged.problems + notes
        return rows, activity.make(rows, settings, chance.fork(activity.name)), problems
    except Refused as refusal:
        raise Refused(*refusal.problems, *problems) from None
