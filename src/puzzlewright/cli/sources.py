"""A LIST or STORY argument -> the question list or the story."""

import sys
from typing import Any

from puzzlewright.core.limits import MOST_BYTES, MOST_WITH_PICTURES
from puzzlewright.core.rows import QuestionList, TopicOrder
from puzzlewright.engine.sources import TOPIC, read
from puzzlewright.read.lists import read_bytes
from puzzlewright.read.stories import Story, read_story, story_in

LIST_HELP = "LIST is a file, - for standard input, example:NAME or topic:NAME."
STORY_HELP = "STORY is a text file, - for standard input, or example:story."


def read_list(source: str, given: dict[str, Any]) -> QuestionList:
    """Takes the reading options out of `given`."""
    how = {name: given.pop(name) for name in ("columns", "separator", "swap", "sheet", "header")}
    topic = {name: given.pop(name) for name in ("count", "level", "tables", "up_to")}
    if source == "-" and not any(topic.values()):
        return read_bytes(_standard_input(MOST_WITH_PICTURES), "list", **how)
    if source.startswith(TOPIC) and not any(it and it != "auto" for it in how.values()):
        # Its questions wait for the puzzle's code and language.
        return QuestionList((), topic=TopicOrder(source.removeprefix(TOPIC), **topic))
    return read(source, **how, **topic)


def read_text(source: str) -> Story:
    return story_in(_standard_input(), "story") if source == "-" else read_story(source)


def _standard_input(most: int = MOST_BYTES) -> bytes:
    return sys.stdin.buffer.read(most + 1)
