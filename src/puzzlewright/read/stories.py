"""A file or typed text -> a story, tidied."""

import unicodedata
from pathlib import Path, PurePath

from msgspec import Struct

from puzzlewright.core.letters import letters_of
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.settings import MOST_VERSIONS
from puzzlewright.maths.signs import UNSEEN
from puzzlewright.read.decode import decode
from puzzlewright.read.examples import EXAMPLE, example_text
from puzzlewright.read.lists import file_contents

LONGEST = 2000


class Story(Struct, frozen=True):
    text: str
    name: str = "story"
    problems: tuple[Problem, ...] = ()


def read_story(source: str) -> Story:
    """From a file, or from `example:NAME`."""
    if source.startswith(EXAMPLE):
        name = source.removeprefix(EXAMPLE).lower()
        return story_of(example_text(name, "stories"), name)
    return story_in(file_contents(Path(source)), Path(source).name)


def story_in(data: bytes, name: str) -> Story:
    text, problems = decode(data, name)
    return story_of(text, PurePath(name).stem, tuple(problems))


def story_of(typed: str, name: str = "story", problems: tuple[Problem, ...] = ()) -> Story:
    """Line breaks are kept. Tabs and runs of spaces become one space, as do runs of empty lines."""
    if len(typed) > 2 * LONGEST * MOST_VERSIONS:
        raise _too_long(len(typed))
    lines: list[str] = []
    for line in unicodedata.normalize("NFC", typed.translate(UNSEEN)).strip().splitlines():
        if line.strip() or lines[-1]:
            lines.append(" ".join(line.split()))
    text = "\n".join(lines)
    if not text:
        raise Refused(error("bad-story.empty"))
    return Story(text, name, problems)


def whole_of(story: Story) -> str:
    """The text of one puzzle."""
    if (length := len(letters_of(story.text))) > LONGEST:
        raise _too_long(length)
    return story.text


def paragraphs_of(story: Story) -> list[str]:
    """The parts of a serial. Where no line is empty, each line is a paragraph."""
    parts = story.text.split("\n\n" if "\n\n" in story.text else "\n")
    if len(parts) > MOST_VERSIONS:
        raise Refused(error("bad-story.too-many-parts", count=len(parts), most=MOST_VERSIONS))
    for number, part in enumerate(parts, 1):
        if (length := len(letters_of(part))) > LONGEST:
            raise Refused(error("bad-story.long-part", number=number, length=length, most=LONGEST))
    return parts


def _too_long(length: int) -> Refused:
    return Refused(error("bad-story.too-long", length=length, most=LONGEST))
