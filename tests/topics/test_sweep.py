"""Every topic, at every level, in every language. `-k NAME` sweeps one."""

from itertools import islice

import pytest
from topics.table import DOCS, with_table

from puzzlewright.check.clashes import chain_clashes
from puzzlewright.check.faults import find_faults
from puzzlewright.core.chance import Chance
from puzzlewright.core.locales import languages, languages_tried, own_words
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from puzzlewright.tasks.marking import Mark, mark, task_of, verdict_on
from puzzlewright.topics.catalogue import TOPICS
from puzzlewright.topics.drawing import draw_items, items_of
from puzzlewright.topics.registry import draw, level_of
from puzzlewright.topics.wording import Audience

ABROAD = [
    Audience(Notation(own_words("topics", it)["decimal"], language=it), "euro")
    for it in languages()[1:]
]


def assert_marked_right(rows, notation):
    for row in rows:
        assert mark(row.question, row.answer, notation) == Mark(True, row.answer), row[:2]


def assert_usable(rows, notation):
    assert len(rows) == 12
    assert_marked_right(rows, notation)
    rows = [Row(at, it.question, it.answer) for at, it in enumerate(rows, 1)]
    assert not chain_clashes(rows, notation, Phrase("words.did-you-mean"), is_mixed=True)
    return rows


@pytest.mark.parametrize("topic", TOPICS, ids=lambda it: it.name)
def test_each_level_gives_12_questions_that_are_marked_right_and_do_not_clash(topic):
    assert 5 <= topic.ages[0] < topic.ages[1] <= 18
    assert {"easy", "medium", "hard"} <= {*topic.levels, *topic.other_levels}
    wordings = own_words(f"topics/{topic.name}", "en").get("wording", {}).keys()
    for language in languages():
        own = own_words(f"topics/{topic.name}", language).get("wording", {}).keys()
        assert own == wordings or not (own or language in languages_tried())
    # Where English stands in, Turkish does for the rest: it has the decimal comma and its own I.
    spoken = {"tr", *languages_tried()}
    spoken |= {it for it in languages() if own_words(f"topics/{topic.name}", it)}
    abroad = [it for it in ABROAD if it.notation.language in spoken]
    for level, description in topic.levels.items():
        assert task_of(description.partition(": ")[2], Notation()), description
        rows = draw(topic.name, "OAK", level=level).rows
        assert not find_faults(
            assert_usable(rows, Notation()), Notation(), trust_answers=False
        ).problems
        for row in rows:
            verdicts = [verdict_on(row.question, it, Notation()) for it in row.wrong]
            assert not any(it and it.is_right for it in verdicts), row
        # The American list is mostly the British one again, and so costs little.
        for audience in (Audience(region="us"), *abroad):
            asked, chance = level_of(topic, level, "OAK", audience), Chance("OAK")
            assert_usable(draw_items([asked], 12, chance), audience.notation)
            # Twelve questions may miss a form that is kept in reserve, or whose turn comes late.
            is_crowded = sum(it.turns for it in asked.forms) > 12
            for form in (it for it in asked.forms if is_crowded or not it.turns):
                assert_marked_right(islice(items_of(form, asked.ask, chance), 1), audience.notation)


def test_the_manual_has_every_topic():
    text = DOCS.read_text(encoding="utf-8")
    assert text == with_table(text), "Run tests/topics/table.py"
