import pytest

import puzzlewright
from puzzlewright.check import faults
from puzzlewright.check.clashes import sound_alikes
from puzzlewright.check.faults import find_faults
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.tasks.marking import Mark


def rows_of(*answers):
    return [Row(row, f"Clue {row}", answer) for row, answer in enumerate(answers, 1)]


def found(rows, exact=False):
    problems = find_faults(rows, Notation(exact=exact), trust_answers=False).problems
    return [(problem.severity, problem.kind, problem.rows) for problem in problems]


def test_alike_answers_get_one_warning_that_names_both_rows():
    rows = rows_of("2x = 6", "Lima", "x = 3", "1 m", "100 cm")
    assert found(rows) == [
        ("warning", "alike-answers", (1, 3)),
        ("warning", "alike-answers", (4, 5)),
    ]
    assert found(rows, exact=True) == []


def test_two_letters_with_one_value_are_alike_only_through_the_bare_number():
    assert found(rows_of("x = 3", "y = 3")) == []
    assert found(rows_of("x = 3", "y = 3", "3")) == [("warning", "alike-answers", (1, 2, 3))]


def test_answers_that_are_the_same_are_not_also_alike():
    assert found(rows_of("x = 3", "3 = x")) == [("note", "same-answer", (1, 2))]


def test_an_unknown_latex_command_is_named_for_its_row_alone():
    rows = rows_of(r"$\frac{1}{2}$", r"$\farc{1}{3}$")
    (problem,) = find_faults(rows, Notation(), trust_answers=False).problems
    assert (problem.severity, problem.kind, problem.rows) == ("error", "unknown-latex", (2,))
    assert r"\farc" in problem.message


def test_an_unfinished_answer_is_a_warning(monkeypatch):
    monkeypatch.setattr(faults, "mark", lambda *_: Mark(True, "4/6", "2/3"))
    assert found([Row(1, "Simplify 8/12", "4/6")]) == [("warning", "unfinished-answer", (1,))]


def test_sound_alikes_are_raised_only_where_answers_are_read_aloud():
    rows = rows_of("their", "night", "there", "day")
    assert found(rows) == []
    assert [problem.rows for problem in sound_alikes(rows, Notation())] == [(1, 3)]
    loop = puzzlewright.make("loop", [(row.question, row.answer) for row in rows])
    assert "sound-alike" in {problem.kind for problem in loop.problems}


@pytest.mark.parametrize("answers", [("two", "2"), ("night", "Night")])
def test_a_clash_on_paper_is_not_raised_again_for_its_sound(answers):
    assert sound_alikes(rows_of(*answers), Notation()) == []
