"""Every topic, at every level, in every language. `-k NAME` sweeps one."""

import pytest
from topics.table import DOCS, with_table

from puzzlewright.check.clashes import chain_clashes
from puzzlewright.check.faults import find_faults
from puzzlewright.core.chance import Chance
from puzzlewright.core.locales import languages, own_words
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
        assert own_words(f"topics/{topic.name}", language).get("wording", {}).keys() == wordings
    for level, description in topic.levels.items():
        assert task_of(description.partition(": ")[2], Notation()), description
        for audience in (Audience(), Audience(region="us"), *ABROAD):
            asked, chance = level_of(topic, level, "OAK", audience), Chance("OAK")
            rows = assert_usable(draw_items([asked], 12, chance), audience.notation)
            if audience == Audience():
                assert not find_faults(rows, Notation(), trust_answers=False).problems
            # Twelve questions may miss a form that is kept in reserve, or whose turn comes late.
            for form in asked.forms if sum(it.turns or 12 for it in asked.forms) > 12 else ():
                first = next(items_of(form, asked.ask, chance), None)
                assert_marked_right([first] if first else [], audience.notation)
        for row in draw(topic.name, "OAK", level=level).rows:
            verdicts = [verdict_on(row.question, it, Notation()) for it in row.wrong]
            assert not any(it and it.is_right for it in verdicts), row


def test_the_manual_has_every_topic():
    text = DOCS.read_text(encoding="utf-8")
    assert text == with_table(text), "Run tests/topics/table.py"
