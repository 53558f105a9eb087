"""An activity's name, a list or story, and options -> a proved puzzle."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from puzzlewright.activities.contract import StoryActivity, Version
from puzzlewright.activities.registry import AnyActivity, AnyListActivity, find_activity
from puzzlewright.check.lists import usable_rows
from puzzlewright.check.model import Question
from puzzlewright.core.chance import Chance, codes_from, read_code
from puzzlewright.core.options import Chosen, missing, read_settings
from puzzlewright.core.pictures import Pictures
from puzzlewright.core.problems import Problem, Refused, error, worst_first
from puzzlewright.core.region import usual_paper
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import ListSettings, Settings
from puzzlewright.core.wording import Fix
from puzzlewright.engine.needs import needs_of
from puzzlewright.engine.puzzle import Puzzle
from puzzlewright.engine.sources import Source, as_list, as_settled_list, as_story
from puzzlewright.export.typst.glyphs import unprintable, unprintable_settings
from puzzlewright.read.stories import Story

_Prepared = tuple[tuple[Question, ...], ListSettings, list[Problem]]


class _Draft(NamedTuple):
    version: Version[Any, Any]
    settings: Settings
    problems: list[Problem]


def make_puzzle(
    name: str,
    source: Source,
    code: str | None,
    options: Chosen,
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
    title, pictures, maker = _maker(activity, source, settings, code)
    drafts = _class_set(_drafts(maker, code, settings.versions), settings.versions, progress)
    # With --pick, each version leaves out different rows; the first version's stand for all.
    kinds = {problem.kind for problem in drafts[0].problems if problem.severity == "note"}
    later = [it for draft in drafts[1:] for it in draft.problems if it.kind not in kinds]
    problems = worst_first([*drafts[0].problems, *later])
    versions = tuple(it.version for it in drafts)
    return Puzzle(activity.name, drafts[0].settings, versions, problems, title, pictures=pictures)


def _maker(
    activity: AnyActivity, source: Source, settings: Any, first: str
) -> tuple[str, Pictures, Callable[[str], _Draft]]:
    """The source's name and pictures, and what makes a draft from a code."""
    if isinstance(activity, StoryActivity):
        story = as_story(source)
        if faults := unprintable(story.text, settings.font, "story"):
            raise Refused(*faults)
        return story.name, {}, partial(_from_story, activity, story, settings)
    questions = as_list(source, first, settings)
    prepared = lru_cache(maxsize=1)(partial(_prepared, activity, questions, settings))
    # The rows are prepared once, unless each code is to have its own.
    vary = settings.pick or questions.topic
    return (
        questions.name,
        questions.pictures,
        lambda it: _from_rows(activity, prepared(it if vary else first), it),
    )


def _from_story(
    activity: StoryActivity[Any, Any, Any], story: Story, settings: Settings, code: str
) -> _Draft:
    settings, pupil, key, found = activity.make(story.text, settings, Chance(code, activity.name))
    return _Draft(Version(code, (), pupil, key), settings, [*story.problems, *found])


def _from_rows(activity: AnyListActivity, prepared: _Prepared, code: str) -> _Draft:
    rows, given, problems = prepared
    try:
        settings, pupil, key, found = activity.make(rows, given, Chance(code, activity.name))
    except Refused as refusal:
        raise Refused(*refusal.problems, *problems) from None
    return _Draft(Version(code, rows, pupil, key), settings, [*problems, *found])


def _prepared(
    activity: AnyListActivity, source: QuestionList, settings: ListSettings, code: str
) -> _Prepared:
    source, settings, notes = as_settled_list(source, code, settings)
    rows, problems, _ = usable_rows(source, settings, needs_of(activity, settings), code)
    if any(it.kind == "rounded-cell" for it in problems):
        # A saved puzzle keeps only what the workbook showed, and is marked again on loading.
        settings = replace(settings, trust_answers=True)
    if source.topic and activity.names_slips and settings.wrong in ("auto", "likely"):
        rows = tuple(replace(row, wrong=()) for row in rows)
    if not activity.decoys:
        questions = tuple(map(Question.of, rows))
        return questions, settings, notes + problems

    from puzzlewright.check.decoys import with_wrong_answers

    questions, dropped = with_wrong_answers(rows, settings.wrong, settings.notation)
    return questions, settings, notes + problems + dropped


def _drafts(maker: Callable[[str], _Draft], first: str, wanted: int) -> Iterator[_Draft]:
    """The first code must work. A later one that happens not to is passed over."""
    for code in islice(codes_from(first), 4 * wanted + 20):
        try:
            yield maker(code)
        except Refused:
            if code == first:
                raise


def _class_set(drafts: Iterator[_Draft], wanted: int, progress: Callable[[], None]) -> list[_Draft]:
    """Versions that all differ, yet share their settings: no maze is bigger than a neighbour's."""
    sets: dict[Settings, dict[bytes, _Draft]] = {}
    most = 0
    for draft in drafts:
        alike = sets.setdefault(draft.settings, {})
        alike.setdefault(msgspec.json.encode(draft.version.pupil), draft)
        if len(alike) > most:
            most += 1
            progress()
        if most == wanted:
            return list(alike.values())
    raise Refused(error("too-few-versions", fixes=[Fix("versions", most)], most=most))
