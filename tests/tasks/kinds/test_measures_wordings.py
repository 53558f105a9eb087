"""Each line of the two lists is `question | right keys | wrong keys`, with ` ; ` between keys.

A line may begin with its language. A wrong key that begins with ! is only in the wrong form.
"""

import re
from pathlib import Path

import pytest

from puzzlewright.check.decoys import wrong_answers
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import answer_to, mark


def lines(name):
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        language, rest = re.fullmatch(r"(?:(es|fr|de|pt): )?(.*)", line).groups()
        question, *keys = rest.replace("\\n", "\n").split(" | ")
        notation = Notation("comma", language=language) if language else Notation()
        yield pytest.param(question, notation, *(it.split(" ; ") for it in keys), id=question)


@pytest.mark.parametrize(
    ("question", "notation", "right", "wrong"), [*lines("measures_marked.txt")]
)
def test_a_question_is_marked_and_answered(question, notation, right, wrong):
    for key in [*right, answer_to(question, notation)]:
        marked = mark(question, key, notation)
        assert marked.right and not marked.unfinished, key
    for key in wrong:
        marked = mark(question, key.lstrip("!"), notation)
        assert marked.unfinished if key[0] == "!" else not marked.right, key


@pytest.mark.parametrize(("question", "notation", "right"), [*lines("measures_never_refused.txt")])
def test_a_question_that_only_looks_like_a_known_one_keeps_its_key(question, notation, right):
    for key in right:
        marked = mark(question, key, notation)
        assert not marked or marked.right, key


@pytest.mark.parametrize(
    ("question", "key", "value"),
    [
        ("Area of a rectangle 7 cm by 4 cm", "28 cm", "28 cm²"),
        ("Area of a circle of radius 3 cm", "18.8 cm²", "28.3 cm²"),
        ("Complement of 35°", "145", "55°"),
        ("1 h 45 min + 35 min", "1 h 70 min", "2 h 20 min"),
        ("25 minutes after 3:50 pm", "3:75 pm", "4:15 pm"),
        ("Probability of a head on a coin", "25%", "50%"),
    ],
)
def test_the_right_value_has_its_unit(question, key, value):
    assert mark(question, key, Notation()).value == value


@pytest.mark.parametrize(
    ("question", "key", "pattern"),
    [
        ("20p + 30p", "50p", r"\d+0p"),
        ("Angles in a triangle add up to", "180°", r"\d+0°"),
        ("Probability that it snows in May", "0.1", r"0(\.\d+)?"),
        ("Probability of two heads from two coins", "1/4", r"1/[2-9]|[23]/4"),
        ("sin 80°", "0.98", r"0\.\d\d?|1"),
        ("25 minutes after 3:50", "4:15", r"\d:[0-5]\d"),
        ("When does school end?", "3.59 pm", r"\d\.[0-5]\d pm"),
    ],
)
def test_no_decoy_gives_itself_away(question, key, pattern):
    decoys = [it.text for it in wrong_answers(question, key)]
    assert decoys
    assert [it for it in decoys if not re.fullmatch(pattern, it)] == []


def test_another_value_of_pi_makes_no_decoy():
    decoys = {it.text for it in wrong_answers("Area of a circle of radius 3", "28.27")}
    assert "18.85" in decoys
    assert not decoys & {"28.26", "28.28", "28.29"}


@pytest.mark.parametrize(
    "question",
    [
        "Area of a circle of radius 9^9^9 cm",
        "Area of a rectangle 10^300 × 10^300",
        "Area of a triangle with sides 1, 2 and 9",
        "Probability of 500 heads from 1000 coins",
        "Probability of a prime on a 99999999999 sided die",
        "10^400 minutes after 3:00",
        "sin x = 2",
        "Mean of 2 kg and 3 m",
    ],
)
def test_what_is_vast_or_impossible_is_left_unmarked(question):
    assert mark(question, "7", Notation()) is None
