"""An activity's name, a list or story, and options -> a proved puzzle."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from puzzlewright.activities.contract import Made, StoryActivity, Version
from puzzlewright.activities.registry import AnyActivity, AnyListActivity, find_activity
from puzzlewright.check.lists import usable_rows, without_auto
from puzzlewright.check.model import Question
from puzzlewright.core.chance import Chance, codes_from, read_code
from puzzlewright.core.options import missing, read_settings
from puzzlewright.core.problems import Problem, Refused, error, worst_first
from puzzlewright.core.region import usual_paper
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import ListSettings, Settings
from puzzlewright.core.wording import Fix
from puzzlewright.engine.needs import needs_of
from puzzlewright.engine.puzzle import Puzzle
from puzzlewright.engine.sources import Source, as_list, as_story
from puzzlewright.export.typst.glyphs import unprintable, unprintable_settings
from puzzlewright.read.stories import Story

_Maker = Callable[[str], tuple[tuple[Question, ...], Made[Any, Any, Any]]]


class _Draft(NamedTuple):
    version: Version[Any, Any]
    made: Made[Any, Any, Any]


def make_puzzle(
    name: str,
    source: Source,
    code: str | None,
    options: Mapping[str, object],
    progress: Callable[[], None] = lambda: None,
) -> Puzzle:
    """`progress` is called as each version is made."""
    activity = find_activity(name)
    settings = read_settings(activity.settings, options)
    if settings.paper == "auto":
        settings = replace(settings, paper=usual_paper())
    code = read_code(code)
    if faults := missing(settings) + unprintable_settings(settings, code):
        raise Refused(*faults)
    title, maker = _maker(activity, source, settings, code)
    drafts = _class_set(_drafts(maker, code, settings.versions), settings.versions, progress)
    # With --pick, each version leaves out different rows; the first version's stand for all.
    kinds = {problem.kind for problem in drafts[0].made.problems if problem.severity == "note"}
    later = [it for draft in drafts[1:] for it in draft.made.problems if it.kind not in kinds]
    problems = worst_first([*drafts[0].made.problems, *later])
    return Puzzle(
        name, drafts[0].made.settings, tuple(it.version for it in drafts), problems, title
    )


def _maker(activity: AnyActivity, source: Source, settings: Any, code: str) -> tuple[str, _Maker]:
    if isinstance(activity, StoryActivity):
        story = as_story(source)
        return story.name, lambda code: ((), _from_story(activity, story, settings, Chance(code)))
    questions = as_list(source, code, settings.pick)
    return questions.name, _ListMaker(activity, questions, settings)


def _from_story(
    activity: StoryActivity[Any, Any, Any], story: Story, settings: Settings, chance: Chance
) -> Made[Any, Any, Any]:
    if faults := unprintable(story.text, settings.font, "story"):
        raise Refused(*faults)
    made = activity.make(story.text, settings, chance.fork(activity.name))
    return Made(made.settings, made.pupil, made.key, [*story.problems, *made.problems])


class _ListMaker:
    """Prepares the rows once, unless each code is to have its own."""

    def __init__(self, activity: AnyListActivity, source: QuestionList, settings: ListSettings):
        self._activity, self._source, self._settings = activity, source, settings
        self._prepared: tuple[tuple[Question, ...], ListSettings, list[Problem]] | None = None

    def __call__(self, code: str) -> tuple[tuple[Question, ...], Made[Any, Any, Any]]:
        if self._prepared is None or self._settings.pick or self._source.topic:
            self._prepared = self._prepare(code)
        rows, settings, problems = self._prepared
        try:
            made = self._activity.make(rows, settings, Chance(code).fork(self._activity.name))
        except Refused as refusal:
            raise Refused(*refusal.problems, *problems) from None
        return rows, Made(made.settings, made.pupil, made.key, [*problems, *made.problems])

    def _prepare(self, code: str) -> tuple[tuple[Question, ...], ListSettings, list[Problem]]:
        source = as_list(self._source, code, self._settings.pick)
        settings, notes = without_auto(source, self._settings)
        rows, problems, _ = usable_rows(source, settings, needs_of(self._activity, settings), code)
        if not self._activity.decoys:
            questions = tuple(Question(it.row, it.question, it.answer) for it in rows)
            return questions, settings, notes + problems

        from puzzlewright.check.decoys import with_wrong_answers

        questions, dropped = with_wrong_answers(rows, settings.wrong, settings.notation)
        return questions, settings, notes + problems + dropped


def _drafts(maker: _Maker, first: str, wanted: int) -> Iterator[_Draft]:
    """The first code must work. A later one that happens not to is passed over."""
    for code in islice(codes_from(first), 4 * wanted + 20):
        try:
            rows, made = maker(code)
        except Refused:
            if code == first:
                raise
        else:
            yield _Draft(Version(code, rows, made.pupil, made.key), made)


def _class_set(drafts: Iterator[_Draft], wanted: int, progress: Callable[[], None]) -> list[_Draft]:
    """Versions that all differ, yet share their settings: no maze is bigger than a neighbour's."""
    sets: dict[Settings, dict[bytes, _Draft]] = {}
    most = 0
    for draft in drafts:
        alike = sets.setdefault(draft.made.settings, {})
        alike.setdefault(msgspec.json.encode(draft.version.pupil), draft)
        if len(alike) > most:
            most += 1
            progress()
        if most == wanted:
            return list(alike.values())
    raise Refused(error("too-few-versions", fixes=[Fix("versions", most)], most=most))
