"""An activity's name, a list and options -> a proved puzzle."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.registry import find_activity
from puzzlewright.chance import Chance, settle_code
from puzzlewright.lists.model import QuestionList
from puzzlewright.lists.read import from_tuples
from puzzlewright.options import missing, settle
from puzzlewright.preparing import prepare, resolve
from puzzlewright.print.glyphs import unprintable_settings
from puzzlewright.problems import Refused, worst_first
from puzzlewright.puzzle import Puzzle
from puzzlewright.region import usual_paper
from puzzlewright.slips.choose import with_wrong_answers

Source = QuestionList | Iterable[Sequence[object]]


def as_list(source: Source) -> QuestionList:
    return source if isinstance(source, QuestionList) else from_tuples(source)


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

    questions = as_list(source)
    settings, problems = resolve(questions, settings)
    chance = Chance(code)
    try:
        judged = prepare(activity, questions, settings, chance.fork("pick"))
        problems += judged.problems
        rows, notes = with_wrong_answers(judged.rows, settings.wrong, settings.notation)
        problems += notes
        made = activity.make(rows, settings, chance.fork(name))
    except Refused as refusal:
        raise Refused(*refusal.problems, *problems) from None
    version = Version(code, rows, made.pupil, made.key)
    found = worst_first([*problems, *made.problems])
    return Puzzle(name, made.settings, (version,), found, questions.name)
