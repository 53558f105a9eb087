"""Algebra as teachers word it, in every sheet language."""

from pathlib import Path

import pytest

from puzzlewright.cells.cell import cell_of
from puzzlewright.check.decoys import wrong_answers
from puzzlewright.core.locales import words_of
from puzzlewright.core.notation import Notation
from puzzlewright.maths.manner import manner_of
from puzzlewright.tasks.marking import answer_to, mark, task_of, verdict_on


def _questions():
    notation = Notation()
    for line in (Path(__file__).parent / "algebra_questions.txt").read_text("utf8").splitlines():
        if line.startswith("["):
            notation = Notation(language=line.strip("[]"))
        elif not line.startswith("#"):
            question, *keys = line.replace("⏎", "\n").split(" | ")
            right, wrong, unfinished = [*(it.split(" ;; ") for it in keys), []][:3]
            yield pytest.param(question, notation, right, wrong, unfinished, id=question)


@pytest.mark.parametrize(
    ("question", "notation", "right", "wrong", "unfinished"), list(_questions())
)
def test_keys_are_marked_and_answers_supplied(question, notation, right, wrong, unfinished):
    for key in (*right, answer_to(question, notation)):
        assert verdict_on(question, key, notation).kind in ("right", "tolerated"), key
    for key in wrong:
        assert not mark(question, key, notation).right, key
    for key in unfinished:
        assert mark(question, key, notation).unfinished, key
    manner = manner_of(question, right[0], notation.decimal)
    slips = task_of(question, notation).slips(cell_of(right[0], notation), manner)
    assert {it.rule for it in slips} <= set(words_of("slips", "en"))


@pytest.mark.parametrize(
    "row",
    r"""
    x = 3, y = 4 | 5
    F = ma, m = 2, a = 3 | 6 N
    y = 2x + 1 and y = -x/2 + 4 | perpendicular
    Solve t + s = 10, t - s = 2 | (6, 4)
    2x + 1 > 7 | 4
    Solve 3x < 10 | x < 3.33
    Solve x^2 > 4 | x < -2, x > 2
    Find A when r = 3 if A = πr^2 | 28.26
    Find 1/2x when x = 4 | 1/8
    f(x) = 2x + 1, g(x) = x^2. Find fg(3) | 63
    Next term: 1, 2, 4 | 7
    Next term: 3, 5, 7 | 11
    Next term: 1, 2, 5, 10, 20 | 50
    Find the nth term of 1, 2, 4, 8 | 2^n-1
    Gradient of y = x^2 | 2x
    Equation of the line through (0, 0) and (3, 1) | y = 0.33x
    Make r the subject of C = 2πr | r = C/2π
    Make C the subject of F = 9/5C + 32 | C = 5/9(F - 32)
    Complete the square: x^2 + 6x | x^2 + 6x + 9
    Write 64 as a power of 2 | 6
    Simplify log 8 + log 2 | 1.204
    Integrate 3 | 3t + c
    $\binom{5}{2} + \binom{5}{3}$ | 20
    """.strip().splitlines(),
)
def test_a_key_that_a_fair_reading_makes_right_is_not_refused(row):
    marked = mark(*row.strip().split(" | "), Notation())
    assert marked is None or marked.right


@pytest.mark.parametrize(
    ("question", "key"),
    [("Integrate 2x", "x^2 + c"), ("Equation of a line parallel to y = 2x", "y = 2x + 1")],
)
def test_an_open_question_gets_no_right_decoy(question, key):
    assert task_of(question, Notation()).is_open
    decoys = wrong_answers(question, key)
    assert {verdict_on(question, it.text, Notation()).kind for it in decoys} == {"wrong"}


@pytest.mark.parametrize(
    "question",
    [
        "Differentiate (x + 1)^99999",
        "Integrate x^999999999 from 2 to 99999",
        "Find x^x^x^x when x = 99",
        "f(x) = x^60 + x^59 + x. Find fff(99999)",
        "Find the 999999999th term of 2, 4, 8, 16",
        "Find the 999999999th term of 1, 1, 2, 3, 5, 8",
        "Find the 999999999th term of 9^n^n",
        "List the integers that satisfy 0 < n < 999999999999",
        "Solve x^60 - 98280x + 83160 > 0",
        "Solve log_9(x) = 999999999",
        "Make x the subject of y = ((x^9 + a)^9 + b)^9",
        "Write 9^999999 × 9^999999 as a single power",
        "Simplify 99999999 log 99999999 + log 2",
        "Distance between (0, 0) and (10^300, 10^299 + 1)",
        "Solve " + ", ".join(["x = y"] * 28),
    ],
)
def test_vast_numbers_are_never_worked_out(question):
    assert len(answer_to(question, Notation()) or "") < 1000
    assert all(len(it.text) < 1000 for it in wrong_answers(question, "x + 1"))
