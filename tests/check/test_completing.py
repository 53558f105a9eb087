"""Missing answers are supplied, formulas are lowered, and each row says whether it was marked."""

import json

import pytest

import puzzlewright


def report_on(*rows):
    return puzzlewright.check(list(rows))


@pytest.mark.parametrize(
    ("question", "answer"),
    [("6 x 7", "42"), ("7 x 8 =", "56"), ("Solve 2x + 3 = 11", "x = 4"), ("15% of £80", "£12")],
)
def test_a_missing_answer_is_supplied_with_a_note(question, answer):
    report = report_on((question, ""))
    assert report.questions[0].answer == answer
    assert [(it.kind, it.severity) for it in report.problems] == [("answer-supplied", "note")]


@pytest.mark.parametrize("question", ["Capital of Peru", "1939-45"])
def test_no_answer_is_guessed(question):
    assert [it.kind for it in report_on((question, "")).problems] == ["missing-answer"]


def test_counts_are_lowered_only_in_a_list_of_formulas():
    report = report_on(("Sulfuric acid", "H2SO4"), ("Water", "H2O"), ("Salt", "NaCl"))
    assert [it.answer for it in report.questions] == ["H₂SO₄", "H₂O", "NaCl"]
    assert [it.rows for it in report.problems if it.kind == "formulas"] == [(1, 2)]
    report = report_on(("A vitamin", "B12"), ("A fruit", "pear"), ("A fish", "cod"))
    assert report.questions[0].answer == "B12"


@pytest.mark.parametrize("typed", ["e^2x", "sin x/x", "27^1/3", "6 ÷ 2(1 + 2)"])
def test_two_readings_are_told(typed):
    assert "two-readings" in [it.kind for it in report_on(("Which?", typed)).problems]


def test_each_row_says_how_it_was_marked():
    rows = [("6 x 7", "42"), ("6 x 8", "47"), ("24 x 5", "100"), ("Capital of Peru", "Lima")]
    shown = json.loads(report_on(*rows).json())
    marks = [it["marked"] for it in shown["questions"]]
    assert (marks, shown["checked"]) == (["right", "wrong", "doubtful", "unchecked"], 3)


@pytest.mark.parametrize(
    ("sums", "facts", "ending"),
    [
        (4, 0, "All 4 keys were worked out."),
        (3, 1, "3 keys were worked out, and 1 taken on trust."),
        (0, 4, "All 4 keys were taken on trust."),
    ],
)
def test_the_proof_says_what_was_taken_on_trust(sums, facts, ending):
    rows = [(f"{it} + 10", str(it + 10)) for it in range(sums)]
    rows += [(f"clue {it}", f"word {it}") for it in "abcd"[:facts]]
    assert puzzlewright.make("loop", rows).proof.endswith(ending)


def test_the_reading_not_taken_is_shown_with_its_brackets():
    (problem,) = report_on(("Which?", "e^2x")).problems
    assert "e^(2x), not (e^2)x" in problem.message
