"""A clock is marked, compared and given slips like any time."""

import pytest

import puzzlewright
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import mark


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("[clock 3:45]", "3:45", "4:45"),
        ("[clock 3:45]", "quarter to four", "9:15"),
        ("What time is it? [clock 7:10]", "19:10", "2:35"),
        ("[clock 7:10] What time does the clock show?", "ten past seven", "7:02"),
        ("20 minutes after [clock 3:45]", "4:05", "3:25"),
        ("half past six", "[clock 6:30]", "[clock 5:30]"),
        ("18:20", "[clock 6:20]", "[clock 4:30]"),
    ],
)
def test_a_clock_is_marked_as_a_question_or_as_an_answer(question, right, wrong):
    assert mark(question, right, Notation()).right
    assert not mark(question, wrong, Notation()).right


def test_clocks_that_look_the_same_are_the_same():
    assert puzzlewright.compare("[clock 3:45]", "[Clock 15:45]") == "same"
    assert puzzlewright.compare("[clock 3:45]", "quarter to four") == "alike"
    assert puzzlewright.compare("[clock 3:45]", "[clock 3:40]") == "different"


def test_the_hands_are_swapped_in_a_slip_of_either_kind():
    assert "9:15" in [it.text for it in puzzlewright.wrong_answers("[clock 3:45]", "3:45")]
    drawn = [it.text for it in puzzlewright.wrong_answers("3:45", "[clock 3:45]")]
    assert "[clock 9:15]" in drawn and all(it.startswith("[clock ") for it in drawn)
