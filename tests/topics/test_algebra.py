"""What the algebra and statistics topics promise beyond the sweep."""

from itertools import islice

import pytest

from puzzlewright.check.decoys import with_wrong_answers
from puzzlewright.core.chance import Chance
from puzzlewright.core.locales import languages_tried
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.topics.catalogue import find_topic
from puzzlewright.topics.drawing import items_of
from puzzlewright.topics.registry import draw, level_of
from puzzlewright.topics.wording import Audience


def decoys_for(question, answer):
    [row], _ = with_wrong_answers([Row(1, question, answer)], "likely", Notation())
    return [it.text for it in row.wrong]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_probability_is_the_same_in_every_language(level):
    """A word that was passed over, such as `not`, would still be marked right."""

    def answers(language):
        audience = Audience(Notation(language=language))
        forms, ask = level_of(find_topic("probability"), level, "OAK", audience)
        return [it.answer for form in forms for it in islice(items_of(form, ask, Chance("A")), 12)]

    assert all(answers(it) == answers("en") for it in languages_tried()[1:])


def test_roots_are_fractions_joined_in_the_sheets_language():
    german = Audience(Notation("comma", language="de"), "euro")
    rows = draw("quadratics", "OAK", level="hard", audience=german).rows
    roots = [it.answer for it in rows if it.question.startswith("Löse")]
    assert roots and all(" oder " in it and "," not in it for it in roots)


def test_a_decoy_keeps_a_sign_after_two_letters():
    assert "5ab + 11a" in decoys_for("Simplify 3ab − 5a + 2ab − 6a", "5ab − 11a")


def test_a_decoy_integral_keeps_its_constant():
    decoys = decoys_for("Integrate 12x", "6x^2 + c")
    assert decoys and all(it.endswith("+ c") for it in decoys)
