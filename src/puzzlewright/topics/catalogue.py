"""The modules in maths/ and their words -> the topics; and a typed name -> the one meant."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from puzzlewright.core.locales import ENGLISH, entries, own_words
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase

STRANDS: Mapping[str, str] = own_words("topics", ENGLISH)["strands"]
"""Each one's title, by its name."""
_JOINING_WORDS = ("and", "of", "the")


class Topic(NamedTuple):
    name: str
    title: str
    ages: tuple[int, int]
    """The youngest and the oldest."""
    strand: str
    levels: Mapping[str, str]
    """Each level's description, with an example after a colon. The first is the default."""
    other_names: Sequence[str]
    other_levels: Mapping[str, str]
    takes_tables: bool

    @property
    def example(self) -> str:
        return next(iter(self.levels.values())).partition(": ")[2]


def _topic(name: str) -> Topic:
    words = own_words(f"topics/{name}", ENGLISH)
    youngest, oldest = words["ages"]
    about = words["title"], (youngest, oldest), words["strand"], words["levels"]
    others = entries(words.get("other-names", "")), words.get("other-levels", {})
    return Topic(name, *about, *others, words.get("takes-tables", False))


_MODULES = iter_modules([str(Path(__file__).parent / "maths")])
TOPICS = tuple(
    sorted(
        (_topic(it.name.replace("_", "-")) for it in _MODULES),
        key=lambda it: ([*STRANDS].index(it.strand), it.ages, it.name),
    )
)


def find_topic(typed: str) -> Topic:
    named = {it.name: it for it in TOPICS}
    others = {other: it.name for it in TOPICS for other in it.other_names}
    return named[_meant(typed, list(named), others, "unknown-topic")]


def find_level(topic: Topic, level: str | None) -> str:
    names = list(topic.levels)
    if level is None:
        return names[0]
    return _meant(level, names, topic.other_levels, "bad-setting.level", topic.name)


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _JOINING_WORDS]


def _meant(
    typed: str, names: list[str], others: Mapping[str, str], entry: str, topic: str = ""
) -> str:
    """The only name that fits in the closest way that any does."""
    wanted = "".join(_words(str(typed)))
    known = [(_words(it), name) for it, name in ({it: it for it in names} | dict(others)).items()]
    spelt = {"".join(words): name for words, name in known}
    ends = (("".join(words[at:]), name) for words, name in known for at in range(len(words)))
    ways = (
        [spelt[wanted]] if wanted in spelt else [],
        [name for words, name in known if wanted in words],
        [name for name in names if "-" not in name and name.startswith(wanted)],
        [name for end, name in ends if end.startswith(wanted)],
    )
    found = list(dict.fromkeys(next(filter(None, ways), []))) if wanted else []
    if len(found) == 1:
        return found[0]

    from difflib import get_close_matches

    spelt = {word: name for words, name in known for word in words} | spelt
    closest = found or [spelt[it] for it in get_close_matches(wanted[:100], spelt, 1)]
    guess = Phrase("words.did-you-mean", {"names": closest}) if closest else ""
    raise Refused(error(entry, typed=str(typed), topic=topic, guess=guess, names=names))
