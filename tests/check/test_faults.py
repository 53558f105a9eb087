"""Faults in rows, and clashes between them, are each reported once and by row."""

import pytest

from puzzlewright.check.clashes import chain_clashes, same_answers
from puzzlewright.check.faults import find_faults
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from puzzlewright.read.lists import parse

STAND = Phrase("consequence.loop")
VALUE, EXACT = Notation(), Notation(exact=True)


def faults_in(text, notation=VALUE, *, trust_answers=False, **options):
    return find_faults(parse(text).rows, notation, trust_answers=trust_answers, **options)


def kinds(problems):
    return [(it.severity, it.kind, it.rows) for it in problems]


def test_missing_parts_are_errors_and_not_repeats():
    assert kinds(faults_in("cat |\n| chien\ncow |\nhen | poule").problems) == [
        ("error", "missing-answer", (1,)),
        ("error", "missing-question", (2,)),
        ("error", "missing-answer", (3,)),
    ]


def test_the_longest_parts():
    assert faults_in(f"{'q' * 160} | {'a' * 200} | {'w' * 200}").problems == ()
    text = f"{'q' * 161} | {'a' * 201} | {'w' * 201}"
    question, answer, wrong = faults_in(text).problems
    assert "Row 1 has a question of 161 characters, and the limit is 160" in question.message
    assert "an answer of 201" in answer.message
    assert "a wrong answer of 201" in wrong.message
    assert faults_in(text, longest=(300, 300)).problems == ()


def test_at_most_three_wrong_answers():
    problems = faults_in("one | 1 | 2 | 3 | 4\ntwo | 2 | 3 | 4 | 5 | 6").problems
    assert kinds(problems) == [("error", "too-many-wrong", (2,))]


def test_a_wrong_key_gives_the_right_value_and_the_row_that_has_it():
    text = "7 x 8 = 54\n50 + 6 = 56\ncat = chat"
    findings = faults_in(text)
    assert kinds(findings.problems) == [("error", "wrong-answer", (1,))]
    assert "is 56. That is the answer in row 2." in findings.problems[0].message
    assert len(findings.marked) == 2
    assert kinds(faults_in(text, trust_answers=True).problems) == [
        ("warning", "wrong-answer", (1,))
    ]


def test_same_answers_get_one_note_a_group():
    text = "half = 0.5\ntwo quarters = 1/2\nthree sixths = .5\ncity = Paris\nprince = paris."
    assert kinds(faults_in(text).problems) == [
        ("note", "same-answer", (1, 2, 3)),
        ("note", "same-answer", (4, 5)),
    ]


def test_one_question_with_two_answers():
    problems = faults_in("bank = shore\nbank = lender\n1/2 = half\n0.5 = point five").problems
    assert kinds(problems) == [
        ("error", "two-answers", (1, 2)),
        ("warning", "alike-answers", (3, 4)),
    ]


def test_same_answers_as_an_objection():
    rows = [Row(3, "half", "0.5"), Row(9, "two quarters", "1/2")]
    (problem,) = same_answers(rows, VALUE, STAND)
    assert str(problem) == (
        'Rows 3 and 9 have the same answer: "0.5" and "1/2" are one value, so two pupils would '
        "stand up. Change one, or use --compare exact if the way it is written is the point."
    )
    assert same_answers(rows, EXACT, STAND) == []
    (twins,) = same_answers([Row(1, "6 × 2", "12"), Row(2, "3 × 4", "12")], VALUE, STAND)
    assert "--compare" not in twins.hint


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("half = 0.5\ntwo quarters = 1/2", [("same-answer", (1, 2))]),
        ("bank = shore\nbank = lender", [("same-question", (1, 2))]),
        ("6 × 7 = 42\n6 × 7 = 42", [("same-question", (1, 2))]),
        ("6 × 7 = 42\n6 × 7 = 42\n40 + 2 = 42", [("same-answer", (1, 2, 3))]),
        ("hot = cold\nwarm = Hot", [("question-is-answer", (1, 2))]),
        ("hot = cold\ncold = hot", [("question-is-answer", (1, 2))]),
        ("7 x 8 = 54\n50 + 6 = 56", [("value-is-answer", (1, 2))]),
        ("7 x 8 = 54\n7 x 8 = 56", [("same-question", (1, 2))]),
        ("taxi = taxi\n1/2 = 0.5\n6 × 7 = 42", []),
        ("cat |\ndog |\n| chat\n| chien", []),
    ],
)
def test_chain_clashes(text, expected):
    problems = chain_clashes(parse(text).rows, VALUE, STAND)
    assert kinds(problems) == [("error", *each) for each in expected]
    assert all(problem.message.endswith(", so two pupils would stand up.") for problem in problems)
