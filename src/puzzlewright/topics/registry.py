"""A topic's name, a level and a code -> a question list."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple

from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import MOST_ROWS
from puzzlewright.core.locales import ENGLISH, entries, words_of
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.topics import maths
from puzzlewright.topics.drawing import draw_items
from puzzlewright.topics.model import WHOLE, Request
from puzzlewright.topics.tables import read_tables
from puzzlewright.topics.wrong import rows_of


class Topic(NamedTuple):
    name: str
    module: ModuleType
    title: str
    levels: Mapping[str, str]
    """Each level's description, with an example. The first is the default."""
    wording: Mapping[str, str]
    other_names: Sequence[str]
    other_levels: Mapping[str, str]
    takes_tables: bool


def topic_named(name: str, language: str = ENGLISH) -> Topic:
    """Its module in maths/, with its words from locales/LANGUAGE/topics/."""
    module = import_module(f"{maths.__name__}.{name.replace('-', '_')}")
    words = words_of(f"topics/{name}", language)
    texts = words["title"], words["levels"], words.get("wording", {})
    others = entries(words.get("other-names", "")), words.get("other-levels", {})
    return Topic(name, module, *texts, *others, getattr(module, "TAKES_TABLES", False))


_FIRST = (
    *("number_bonds", "add_subtract", "times_tables", "division", "negative_numbers"),
    *("order_of_operations", "fractions", "decimals", "percentages", "powers_and_roots"),
    *("rounding", "metric_units", "expanding_brackets", "linear_equations"),
)
_MODULES = dict.fromkeys((*_FIRST, *(module.name for module in iter_modules(maths.__path__))))
TOPICS = tuple(topic_named(it.replace("_", "-")) for it in _MODULES)
"""Any that `_FIRST` does not place come after it."""
USUAL_COUNT = 12
_JOINING_WORDS = ("and", "of")


def draw(
    name: str,
    code: str,
    *,
    count: int = USUAL_COUNT,
    level: str | None = None,
    tables: str | None = None,
    language: str = ENGLISH,
) -> QuestionList:
    """A list whose answers all differ in value. `code` has been settled."""
    others = {other: it.name for it in TOPICS for other in it.other_names}
    topic = topic_named(_meant(name, [it.name for it in TOPICS], others, "unknown-topic"), language)
    level, chosen = _find_level(topic, level), _tables_for(topic, tables)
    if not isinstance(count, int) or isinstance(count, bool) or count < 1:
        raise Refused(error("bad-setting.count", typed=str(count)))
    chance = Chance(code, "topic", topic.name, level)
    answers = getattr(topic.module, "ANSWERS", WHOLE)
    ask = Request(level, chosen, chance.fork("forms"), topic.wording, answers)
    forms = getattr(topic.module, level, None) or topic.module.any_level
    items = draw_items(list(forms(ask)), ask, min(count, MOST_ROWS), chance.fork("questions"))
    if len(items) < count:
        raise _too_many(topic, level, chosen, count, len(items))
    layout = f"ready-made questions on {topic.title.lower()}, at level {level}"
    return QuestionList(rows_of(items, chance.fork("wrong")), topic.name, layout)


def _find_level(topic: Topic, level: str | None) -> str:
    names = list(topic.levels)
    if level is None:
        return names[0]
    return _meant(level, names, topic.other_levels, "bad-setting.level", topic.name)


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _JOINING_WORDS]


def _meant(
    typed: str, names: list[str], others: Mapping[str, str], entry: str, topic: str = ""
) -> str:
    """The name that is spelt so, or else the only one with a word that begins so."""
    wanted = "".join(_words(str(typed)))
    known = [(_words(it), name) for it, name in ({it: it for it in names} | dict(others)).items()]
    spelt = {"".join(words): name for words, name in known}
    if wanted in spelt:
        return spelt[wanted]
    ends = (("".join(words[at:]), name) for words, name in known for at in range(len(words)))
    found = {name: None for end, name in ends if wanted and end.startswith(wanted)}
    if len(found) == 1:
        return next(iter(found))

    from difflib import get_close_matches

    spelt |= {word: name for words, name in known for word in words}
    closest = list(found) or [spelt[it] for it in get_close_matches(wanted[:100], spelt, 1)]
    guess = Phrase("words.did-you-mean", {"names": closest}) if closest else ""
    raise Refused(error(entry, typed=str(typed), topic=topic, guess=guess, names=names))


def _tables_for(topic: Topic, tables: str | None) -> tuple[int, ...]:
    if tables is None:
        return ()
    if not topic.takes_tables:
        takers = [it.name for it in TOPICS if it.takes_tables]
        raise Refused(error("bad-setting.no-tables", topic=topic.name, takers=takers))
    return read_tables(str(tables))


def _too_many(topic: Topic, level: str, tables: tuple[int, ...], count: int, most: int) -> Refused:
    fixes = [Fix("count", most)]
    if most == MOST_ROWS:
        return Refused(error("too-few-answers.any-list", fixes=fixes, most=most, count=count))
    entry = "too-few-answers.tables" if tables else "too-few-answers.level"
    asked = {"topic": topic.name, "level": level, "tables": ",".join(map(str, tables))}
    return Refused(error(entry, (), fixes, most=most, count=count, **asked))
