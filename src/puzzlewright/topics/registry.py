"""Topics' names, a level and a code -> a question list."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import cast

from puzzlewright.cells.cell import cell_of
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import MOST_ROWS
from puzzlewright.core.locales import languages_tried, own_words, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.region import Region
from puzzlewright.core.rows import QuestionList, TopicOrder
from puzzlewright.core.settings import LANGUAGES, ListSettings
from puzzlewright.core.wording import Fix
from puzzlewright.topics.catalogue import TOPICS, Topic, find_level, find_topic
from puzzlewright.topics.drawing import Item, Level, draw_items
from puzzlewright.topics.model import WHOLE, Request
from puzzlewright.topics.tables import read_tables
from puzzlewright.topics.wording import Audience
from puzzlewright.topics.wrong import rows_of

USUAL_COUNT = 12
_FEWEST = 4
_BRITISH = Audience()
_WORD = regex("[A-Za-z]{3}")


def draw_order(order: TopicOrder, code: str, settings: ListSettings) -> QuestionList:
    settings = settings.for_topics()
    return draw(
        order.name,
        code,
        count=settings.pick if order.count is None else order.count,
        level=order.level,
        tables=order.tables,
        up_to=order.up_to,
        audience=Audience(settings.notation._replace(exact=False), cast("Region", settings.region)),
    )


def draw(
    name: str,
    code: str,
    *,
    count: int | None = None,
    level: str | None = None,
    tables: str | None = None,
    up_to: int | None = None,
    audience: Audience = _BRITISH,
) -> QuestionList:
    """A list whose rows do not clash. `name` may join several with +. `code` has been settled."""
    topics = list({it.name: it for it in map(find_topic, str(name).split("+"))}.values())
    levels = tuple(find_level(topic, level) for topic in topics)
    chosen = _tables_for(topics, tables)
    for entry, number in (("bad-setting.count", count), ("bad-setting.up-to", up_to)):
        if number is not None and (type(number) is not int or number < 1):
            raise Refused(error(entry, typed=str(number)))
    names = tuple(it.name for it in topics)
    return _drawn(names, levels, level is None, code, count, chosen, up_to, audience)


@lru_cache(maxsize=4)
def _drawn(
    names: tuple[str, ...],
    levels: tuple[str, ...],
    is_any_level: bool,
    code: str,
    count: int | None,
    tables: tuple[int, ...],
    up_to: int | None,
    audience: Audience,
) -> QuestionList:
    """Small numbers may call for the easy level, and for a shorter list than is usual."""
    topics, wanted = [find_topic(it) for it in names], min(count or USUAL_COUNT, MOST_ROWS)
    chance = Chance(code, "topic", *names)

    def items_at(*pairs: tuple[Topic, str], most: int = wanted) -> list[Item]:
        asked = [level_of(*pair, code, audience, tables, up_to) for pair in pairs]
        return draw_items(asked, most, chance.fork("mixing"))

    def suited(topic: Topic, level: str) -> str:
        is_enough = len(items_at((topic, level), most=USUAL_COUNT)) == USUAL_COUNT
        return level if is_enough else find_level(topic, "easy")

    if up_to and is_any_level:
        levels = tuple(map(suited, topics, levels))
    pairs = list(zip(topics, levels, strict=True))
    for topic, level in pairs if up_to else ():
        if len(items_at((topic, level), most=_FEWEST)) < _FEWEST:
            raise Refused(error("too-few-answers.none", topic=topic.name, level=level, up_to=up_to))
    items = items_at(*pairs)
    name, level = "+".join(names), " and ".join(dict.fromkeys(levels))
    if len(items) < (count or (0 if up_to else wanted)):
        raise _too_many(name, level, tables, up_to, count or wanted, len(items))
    titles = "; ".join(it.title[0].lower() + it.title[1:] for it in topics)
    layout = f"ready-made questions on {titles}, at level {level}"
    rows = rows_of(items, audience.notation, up_to, chance.fork("wrong"))
    return QuestionList(rows, name, layout, _in_english(topics, items, audience.notation))


def _in_english(
    topics: Sequence[Topic], items: Sequence[Item], notation: Notation
) -> tuple[Problem, ...]:
    """A note, if the sheet's language lacks the topics' words and these questions have some."""
    language = notation.language
    lacking = [it.name for it in topics if not own_words(f"topics/{it.name}", language)]
    if not lacking or language in languages_tried():
        return ()
    cells = (cell_of(text, notation) for it in items for text in (it.question, it.answer))
    words = (part for it in cells for part in it.pieces if isinstance(part, str))
    if not any(map(_WORD.search, words)):
        return ()
    worded = [it.name for it in TOPICS if own_words(f"topics/{it.name}", language)]
    entry = "topic-in-english" if worded else "topic-in-english.all"
    return (note(entry, topics=lacking, language=LANGUAGES[language], worded=worded),)


def level_of(
    topic: Topic,
    level: str,
    code: str,
    audience: Audience,
    tables: tuple[int, ...] = (),
    up_to: int | None = None,
) -> Level:
    module = import_module(f"{__package__}.maths.{topic.name.replace('-', '_')}")
    words = words_of(f"topics/{topic.name}", audience.notation.language).get("wording", {})
    answers, chance = getattr(module, "ANSWERS", WHOLE), Chance(code, "topic", topic.name, level)
    ask = Request(level, tables, up_to, audience, chance, words, answers)
    return Level(list((getattr(module, level, None) or module.any_level)(ask)), ask)


def _tables_for(topics: Sequence[Topic], tables: str | None) -> tuple[int, ...]:
    if tables is None:
        return ()
    if not any(it.takes_tables for it in topics):
        takers = [it.name for it in TOPICS if it.takes_tables]
        raise Refused(error("bad-setting.no-tables", topic=topics[0].name, takers=takers))
    return read_tables(str(tables))


def _too_many(
    name: str, level: str, tables: tuple[int, ...], up_to: int | None, count: int, most: int
) -> Refused:
    fixes = [Fix("count", most)]
    if most == MOST_ROWS:
        return Refused(error("too-few-answers.any-list", fixes=fixes, most=most, count=count))
    cause = "up-to" if up_to else "tables" if tables else "level"
    asked = {"topic": name, "level": level, "tables": ",".join(map(str, tables)), "up_to": up_to}
    return Refused(error(f"too-few-answers.{cause}", (), fixes, most=most, count=count, **asked))
