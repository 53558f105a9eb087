import pytest

import puzzlewright

from helpers import facts, long_rows, refusal
from readback import assert_well_set, pages_of, squashed

CLOCKS = [(f"[clock {hour}:30]", f"{hour}:30") for hour in range(1, 7)]


def circuit(rows, **options):
    return puzzlewright.make("circuit", rows, code="maple", **options)


@pytest.mark.parametrize("count", [4, 13, 40])
def test_from_the_first_box_each_answer_heads_the_next_and_the_last_comes_back(count):
    boxes = circuit(facts(count), order="list").versions[0].pupil.boxes
    headed, box = {it.answer: it for it in boxes}, boxes[0]
    for question, answer in facts(count):
        assert box.question == question
        box = headed[answer]
    assert box is boxes[0] and len(headed) == count


def test_an_answer_that_two_rows_share_is_refused_by_its_rows():
    (problem,) = refusal(circuit, [("1 + 1", "2"), ("4 − 2", "2"), *facts(8)[:4]])
    assert problem.rows == (1, 2) and "either of two boxes" in problem.message


@pytest.mark.parametrize("size", ["normal", "large"])
@pytest.mark.parametrize("rows", [facts(40), long_rows(5), CLOCKS], ids=["many", "long", "drawn"])
def test_every_page_is_well_set(rows, size):
    for page in pages_of(circuit(rows, print_size=size).pdf()):
        assert_well_set(page)


def test_twenty_short_questions_share_one_page():
    (page,) = pages_of(circuit(facts(20)).pdf("pupil"))
    assert all(squashed(question) in page.text for question, _ in facts(20))
