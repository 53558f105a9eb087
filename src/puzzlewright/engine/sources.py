"""Whatever a caller names or hands over -> the question list or the story."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from puzzlewright.check.lists import without_auto
from puzzlewright.core.chance import read_code
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.rows import QuestionList, TopicOrder
from puzzlewright.core.settings import ListSettings
from puzzlewright.engine.pictures import with_pictures
from puzzlewright.read.columns import Columns
from puzzlewright.read.examples import EXAMPLE
from puzzlewright.read.lists import Header, from_tuples
from puzzlewright.read.lists import read as read_file
from puzzlewright.read.stories import Story, read_story, story_of

TOPIC = "topic:"
L = TypeVar("L", bound=ListSettings)
Source = QuestionList | Story | str | Iterable[Sequence[object]]


def read(
    path: str | os.PathLike[str],
    *,
    columns: Columns | None = None,
    separator: str | None = None,
    swap: bool = False,
    sheet: str | int | None = None,
    header: Header = "auto",
    count: int | None = None,
    level: str | None = None,
    tables: str | None = None,
    up_to: int | None = None,
    code: str | None = None,
) -> QuestionList:
    """The list in a file, `example:NAME` or `topic:NAME`.

    `count`, `level`, `tables`, `up_to` and `code` are for a topic. Without a `code` of its own, its
    questions are drawn afresh for each puzzle, from that puzzle's code and in its language.
    """
    if not (isinstance(path, str) and path.startswith(TOPIC)):
        _refuse_unused(
            "bad-setting.topic-only", count=count, level=level, tables=tables, up_to=up_to
        )
        found = read_file(
            path, columns=columns, separator=separator, swap=swap, sheet=sheet, header=header
        )
        return with_pictures(found, Path(path).parent)
    _refuse_unused("bad-setting.file-only", columns=columns, separator=separator, swap=swap or None)
    _refuse_unused(
        "bad-setting.file-only", sheet=sheet, header=None if header == "auto" else header
    )
    order = TopicOrder(path.removeprefix(TOPIC), count, level, tables, up_to)
    first = replace(order, level=order.levels[0]) if order.levels and code is None else order
    drawn = _drawn(first, read_code(code), ListSettings(region="uk"))
    return replace(drawn, topic=order) if code is None else drawn


def _refuse_unused(entry: str, **options: object) -> None:
    for name, value in options.items():
        if value is not None:
            raise Refused(error(entry, name=name))


def _drawn(order: TopicOrder, code: str, settings: ListSettings) -> QuestionList:
    from puzzlewright.topics.registry import draw_order

    if order.levels:
        raise Refused(error("bad-setting.graded"))
    return draw_order(order, code, settings)


def as_list(source: Source, code: str, settings: ListSettings) -> QuestionList:
    if isinstance(source, str) and source.startswith(TOPIC):
        source = QuestionList((), topic=TopicOrder(source.removeprefix(TOPIC)))
    if isinstance(source, str) and source.startswith(EXAMPLE):
        source = read(source)
    if isinstance(source, str | Story):
        raise Refused(error("bad-rows.story"))
    if not isinstance(source, QuestionList):
        source = from_tuples(source)
    if source.topic:
        return replace(_drawn(source.topic, code, settings), topic=source.topic)
    return with_pictures(source)


def as_story(source: Source) -> Story:
    if isinstance(source, str):
        return read_story(source) if source.startswith(EXAMPLE) else story_of(source)
    if not isinstance(source, Story):
        raise Refused(error("bad-story.list"))
    return source


def as_settled_list(
    source: Source, code: str, settings: L
) -> tuple[QuestionList, L, list[Problem]]:
    """The list, its settings with no `auto` left in them, and notes on what was chosen."""
    questions = as_list(source, code, settings)
    settings, notes = without_auto(
        questions, settings.for_topics() if questions.topic else settings
    )
    return questions, settings, notes
