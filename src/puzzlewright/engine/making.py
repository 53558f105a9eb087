"""An activity's name, a list or story, and options -> a proved puzzle."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import cycle, islice
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from puzzlewright.activities.contract import StoryActivity, Version
from puzzlewright.activities.registry import AnyActivity, AnyListActivity, find_activity
from puzzlewright.check.lists import usable_rows
from puzzlewright.check.model import Question
from puzzlewright.core.chance import Chance, codes_from, read_code
from puzzlewright.core.options import Chosen, missing, read_settings
from puzzlewright.core.pictures import Pictures
from puzzlewright.core.problems import Problem, Refused, error, note, worst_first
from puzzlewright.core.region import usual_paper
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import MOST_VERSIONS, ListSettings, Settings
from puzzlewright.core.wording import Fix
from puzzlewright.engine.needs import needs_of
from puzzlewright.engine.puzzle import Puzzle
from puzzlewright.engine.sources import Source, as_list, as_settled_list, as_story
from puzzlewright.engine.steps import Progress, Steps, finished
from puzzlewright.export.typst.glyphs import unprintable, unprintable_settings
from puzzlewright.read.stories import Story, paragraphs_of, whole_of

_CODES_APART = 5 * MOST_VERSIONS
"""More than one level of a graded set can try, so that no two levels share a code."""
_Prepared = tuple[tuple[Question, ...], ListSettings, list[Problem]]


class _Draft(NamedTuple):
    version: Version[Any, Any]
    settings: Settings
    problems: list[Problem]


_Maker = Callable[[str], _Draft]


def make_puzzle(
    name: str,
    source: Source,
    code: str | None,
    options: Chosen,
    progress: Callable[[], None] = lambda: None,
) -> Puzzle:
    """`progress` is called as each version is made."""
    return finished(puzzle_in_steps(name, source, code, options), progress)


def puzzle_in_steps(name: str, source: Source, code: str | None, options: Chosen) -> Steps[Puzzle]:
    activity = find_activity(name)
    rising = str(options.get("level") or "").split(",") if options.get("serial") else []
    settings = read_settings(
        activity.settings, {**options, "level": rising[0] or None} if rising else options
    )
    if settings.paper == "auto":
        settings = replace(settings, paper=usual_paper())
    code = read_code(code)
    if faults := missing(settings) + unprintable_settings(settings, code):
        raise Refused(*faults)
    if isinstance(activity, StoryActivity) and settings.is_serial:
        return _serial(activity, _printable(source, settings), settings, code, rising)
    sources = _by_level(source)
    settings = replace(settings, versions=min(max(settings.versions, len(sources)), MOST_VERSIONS))
    levels = list(islice(cycle(sources), settings.versions))
    title, pictures, maker = _maker(activity, sources[levels[0]], settings, code)
    made: dict[int, _Draft] = {}
    starts = islice(codes_from(code), 0, None, _CODES_APART)
    for (level, own), start in zip(sources.items(), starts, strict=False):
        if made:
            settings = made[0].settings
            maker, start = _held(activity, own, settings, start)
        places = [at for at, it in enumerate(levels) if it == level]
        alike: dict[bytes, _Draft] = {}
        for draft in _drafts(maker, partial(_maker_for, activity, own, start), start, settings):
            if alike.setdefault(msgspec.json.encode(draft.version.pupil), draft) is draft:
                version = replace(draft.version, level=level)
                made[places[len(alike) - 1]] = draft._replace(version=version)
                yield Progress(len(made), len(levels))
            if len(alike) == len(places):
                break
        else:
            most = len(made)
            raise Refused(error("too-few-versions", fixes=[Fix("versions", most)], most=most))
    drafts = [made[at] for at in sorted(made)]
    # With --pick, each version leaves out different rows; the first version's stand for all.
    kinds = {problem.kind for problem in drafts[0].problems if problem.severity == "note"}
    later = [it for draft in drafts[1:] for it in draft.problems if it.kind not in kinds]
    problems = worst_first([*drafts[0].problems, *later])
    versions = tuple(it.version for it in drafts)
    return Puzzle(activity.name, drafts[0].settings, versions, problems, title, pictures=pictures)


def _by_level(source: Source) -> dict[str, Source]:
    """A graded set has a source for each level. Any other has one, with no level."""
    if not (isinstance(source, QuestionList) and source.topic and source.topic.levels):
        return {"": source}
    order = source.topic
    return {it: replace(source, topic=replace(order, level=it)) for it in order.levels}


def _printable(source: Source, settings: Settings) -> Story:
    story = as_story(source)
    if faults := unprintable(story.text, settings.font, "story"):
        raise Refused(*faults)
    return story


def _serial(
    activity: StoryActivity[Any, Any, Any], story: Story, settings: Any, code: str, typed: list[str]
) -> Puzzle:
    """A version for each paragraph, with the levels shared out among them in order."""
    parts = paragraphs_of(story)
    if settings.versions > 1:
        raise Refused(error("bad-setting.serial-versions", fixes=[Fix("versions", 1)]))
    if len(typed) > len(parts):
        raise Refused(error("bad-setting.serial-levels", parts=len(parts), levels=len(typed)))
    each = (read_settings(activity.settings, {"level": it or None}) for it in typed)
    levels = [level for it in each for level in activity.steps(it)]
    versions, problems = [], list(story.problems)
    for (at, part), own in zip(enumerate(parts), codes_from(code), strict=False):
        level = levels[at * len(levels) // len(parts)]
        draft = _from_story(activity, Story(part), replace(settings, level=level), own)
        versions.append(replace(draft.version, level=level))
        problems += [it for it in draft.problems if all(it.kind != told.kind for told in problems)]
    return Puzzle(activity.name, settings, tuple(versions), worst_first(problems), story.name)


def _held(
    activity: AnyActivity, source: Source, settings: Settings, start: str
) -> tuple[_Maker, str]:
    """A later level's maker, held to the first level's settings, and a code that works."""
    maker = _maker_for(activity, source, start, settings)
    for draft in _made(maker, islice(codes_from(start), 10)):
        if draft.settings == settings:
            return maker, draft.version.code
    maker(start)  # Its own refusal says more, if it has one.
    raise Refused(error("too-few-versions.graded"))


def _maker_for(activity: AnyActivity, source: Source, first: str, settings: Settings) -> _Maker:
    return _maker(activity, source, settings, first)[2]


def _maker(
    activity: AnyActivity, source: Source, settings: Any, first: str
) -> tuple[str, Pictures, _Maker]:
    """The source's name and pictures, and what makes a draft from a code."""
    if isinstance(activity, StoryActivity):
        story = _printable(source, settings)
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
    settings, pupil, key, found = activity.make(
        whole_of(story), settings, Chance(code, activity.name)
    )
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
    if source.topic and (up_to := source.topic.up_to):
        from puzzlewright.topics.wrong import bounded

        questions = tuple(bounded(it, settings.notation, up_to) for it in questions)
    return questions, settings, notes + problems + dropped


def _drafts(
    maker: _Maker, maker_for: Callable[[Settings], _Maker], code: str, given: Settings
) -> Iterator[_Draft]:
    """The first code's puzzle, then others with its settings: no maze is bigger than a neighbour's.

    Codes that lead to those settings come first, since each remakes its version unaided. The rest
    are then held to them. A later code that makes no puzzle is passed over.
    """
    yield (first := maker(code))
    unlike = {}
    for draft in _made(maker, islice(codes_from(code), 1, 4 * given.versions + 20)):
        if draft.settings == first.settings:
            yield draft
        else:
            unlike[draft.version.code] = draft.settings
    for draft in _made(maker_for(first.settings), unlike):
        if draft.settings == first.settings:
            own = asdict(unlike[draft.version.code])
            held = [Fix(*it) for it in asdict(first.settings).items() if own[it[0]] != it[1]]
            notes = [note("versions-held", fixes=[it], name=it.option) for it in held]
            yield draft._replace(problems=[*draft.problems, *notes])


def _made(maker: _Maker, codes: Iterable[str]) -> Iterator[_Draft]:
    for code in codes:
        with suppress(Refused):
            yield maker(code)
