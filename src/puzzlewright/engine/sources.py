"""Whatever a caller names or hands over -> the question list or the story."""

import os
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from puzzlewright.core.chance import read_code
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.rows import QuestionList, TopicOrder
from puzzlewright.read.columns import Columns
from puzzlewright.read.examples import EXAMPLE
from puzzlewright.read.lists import Header, from_tuples
from puzzlewright.read.lists import read as read_file
from puzzlewright.read.stories import Story, read_story, story_of

TOPIC = "topic:"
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
    code: str | None = None,
) -> QuestionList:
    """The list in a file, `example:NAME` or `topic:NAME`.

    `count`, `level`, `tables` and `code` are for a topic. Without a `code` of its own, a topic's
    questions are drawn afresh from the code of each puzzle that is made from it.
    """
    if not (isinstance(path, str) and path.startswith(TOPIC)):
        _refuse_unused("bad-setting.topic-only", count=count, level=level, tables=tables)
        return read_file(
            path, columns=columns, separator=separator, swap=swap, sheet=sheet, header=header
        )
    _refuse_unused("bad-setting.file-only", columns=columns, separator=separator, swap=swap or None)
    _refuse_unused(
        "bad-setting.file-only", sheet=sheet, header=None if header == "auto" else header
    )
    order = TopicOrder(path.removeprefix(TOPIC), count, level, tables)
    drawn = _drawn(order, read_code(code), None)
    return replace(drawn, topic=order) if code is None else drawn


def _refuse_unused(entry: str, **options: object) -> None:
    for name, value in options.items():
        if value is not None:
            raise Refused(error(entry, name=name))


def _drawn(order: TopicOrder, code: str, pick: int | None) -> QuestionList:
    from puzzlewright.topics.registry import USUAL_COUNT, draw

    count = (pick or USUAL_COUNT) if order.count is None else order.count
    return draw(order.name, code, count=count, level=order.level, tables=order.tables)


def as_list(source: Source, code: str, pick: int | None) -> QuestionList:
    if isinstance(source, str) and source.startswith((EXAMPLE, TOPIC)):
        source = read(source)
    if isinstance(source, str | Story):
        raise Refused(error("bad-rows.story"))
    if not isinstance(source, QuestionList):
        return from_tuples(source)
    return replace(_drawn(source.topic, code, pick), topic=source.topic) if source.topic else source


def as_story(source: Source) -> Story:
    if isinstance(source, str):
        return read_story(source) if source.startswith(EXAMPLE) else story_of(source)
    if not isinstance(source, Story):
        raise Refused(error("bad-story.list"))
    return source
