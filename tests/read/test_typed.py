"""Typed and pasted lines are split where the teacher meant."""

import pytest

from puzzlewright.core.rows import Row
from puzzlewright.read.lists import parse


def cells(text, **options):
    return [(row.question, row.answer, *row.wrong) for row in parse(text, **options).rows]


def kinds(text):
    return [(it.severity, it.kind, it.rows) for it in parse(text).problems]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("3 + 4 = 7", ("3 + 4", "7")),
        ("3+4=7", ("3+4", "7")),
        ("3 + 4\t7", ("3 + 4", "7")),
        ("\t3 + 4 = 7\t", ("3 + 4", "7")),
        ("3 + 4\t=\t7", ("3 + 4", "7")),
        ("3 + 4\t\t| 7", ("3 + 4", "7")),
        ("a | b = c\td", ("a | b = c", "d")),
        ("2x + 1 = 7 | x = 3", ("2x + 1 = 7", "x = 3")),
        ("6 × 7 | 42 | 36 | | 48", ("6 × 7", "42", "36", "48")),
        ("5-8|-3|3|-13", ("5-8", "-3", "3", "-13")),
        ("|-3| = 3", ("|-3|", "3")),
        ("|-3|=3", ("|-3|", "3")),
        ("| -3 | = 3", ("| -3 |", "3")),
        ("|-3| | 3 | -3", ("|-3|", "3", "-3")),
        ("|-3||3", ("|-3|", "3")),
        ("|2 - 5| + |-1| = 4", ("|2 - 5| + |-1|", "4")),
        ("What is |-3|? = 3", ("What is |-3|?", "3")),
        ("Solve 2|x| = 6 | ±3", ("Solve 2|x| = 6", "±3")),
        ("Distance of x from 0 | |x|", ("Distance of x from 0", "|x|")),
        ("P(A|B) = 0.5", ("P(A|B)", "0.5")),
        ("`a|b` = either", ("`a|b`", "either")),
        ("Least x with x >= 3 = 3", ("Least x with x >= 3", "3")),
        ("3 <= 4 = true", ("3 <= 4", "true")),
        ("3 != 4 = true", ("3 != 4", "true")),
        ("5! = 120", ("5!", "120")),
        ("Solve 2x+1=7 = x=3", ("Solve 2x+1=7", "x=3")),
        ("3 + ? = 10 = 7", ("3 + ? = 10", "7")),
        ("3+?=10=7", ("3+?=10", "7")),
        ("6 × 7 = ? = 42", ("6 × 7 = ?", "42")),
        ("1,000 + 1 = 1,001", ("1,000 + 1", "1,001")),
        ("1,5 + 1 = 2,5", ("1,5 + 1", "2,5")),
        ("What is 3 + 4? = 7", ("What is 3 + 4?", "7")),
        ("3 + 4 ? = 7", ("3 + 4 ?", "7")),
        ("The cat __ on the mat = sat", ("The cat __ on the mat", "sat")),
        ("A spider has __ legs = 8", ("A spider has __ legs", "8")),
        ("H_2O = 3 atoms", ("H_2O", "3 atoms")),
        ("4 + __ = 10 | 6", ("4 + __ = 10", "6")),
        ('"To be" | "Hamlet"', ('"To be"', '"Hamlet"')),
        ("Half past nine: in digits = 9:30", ("Half past nine: in digits", "9:30")),
        ("  cafe\u0301\u00a0 au\u200b lait  |  2³ ", ("café au lait", "2³")),
        ("6 × 7 =", ("6 × 7", "")),
        ("| 42", ("", "42")),
        ("no separator", ("no separator", "")),
    ],
)
def test_a_line_is_split_without_comment(line, expected):
    assert cells(line) == [expected]
    assert kinds(line) == []


def test_an_unsure_split_shows_its_reading_and_suggests_a_bar():
    found = parse("a = b = c")
    assert found.rows == (Row(1, "a", "b = c"),)
    (problem,) = found.problems
    assert (problem.severity, problem.kind, problem.rows) == ("warning", "unsure-split", (1,))
    assert '"a" with the answer "b = c"' in problem.message
    assert "bar" in problem.hint


def test_each_line_may_use_its_own_separator():
    text = "3 + 4 = 7\n2x = 6 | 3\n\nsix\t6\ncat = chat"
    assert cells(text) == [("3 + 4", "7"), ("2x = 6", "3"), ("six", "6"), ("cat", "chat")]
    assert [row.row for row in parse(text).rows] == [1, 2, 4, 5]
    assert kinds(text) == []


def test_an_equation_that_lacks_its_answer_is_not_split_in_silence():
    text = "2x = 6 | 3\n3x = 12 | 4\nx + 1 = 9\n3 + 4 = 7"
    assert cells(text)[2:] == [("x + 1 = 9", ""), ("3 + 4", "7")]
    assert kinds(text.replace("x + 1", "a + b")) == [("warning", "unsure-split", (3,))]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("4 + __ = 10", "6"),
        ("4+?=10", "6"),
        ("□ x 7 = 42", "6"),
        ("10 = 4 + __", "6"),
        ("3 + 4 = ?", "7"),
        ("36 ÷ __ = 4", "9"),
        ("24 ÷ (__ - 2) = 4", "8"),
        ("__ - 3 = 2 + 5", "10"),
        ("10 + __ = 4", "-6"),
        ("__ + 1.25 = 2", "0.75"),
        ("0,5 + __ = 2", "1,5"),
        ("1,000 + __ = 2,500", "1500"),
        ("1/4 + __ = 1", "3/4"),
        ("1/2 = __/8", "4"),
        ("3 × __ = 1", "1/3"),
    ],
)
def test_a_missing_number_is_supplied_with_a_note(line, answer):
    assert cells(line) == [(line, answer)]
    assert kinds(line) == [("note", "answer-supplied", (1,))]


@pytest.mark.parametrize(
    "line",
    ["0 × __ = 0", "__ + __ = 10", "4_ + 3 = 45", "3 __ 4 = 12", "__^2 = 49", "2 m = __ kg"],
)
def test_a_blank_that_cannot_be_worked_out_leaves_the_answer_missing(line):
    assert cells(line) == [(line, "")]


@pytest.mark.parametrize(
    "labels",
    [
        ("1. ", "2. ", "3. "),
        ("7.\t", "8.\t", "9.\t"),
        ("1)", "2)", "3)"),
        ("(1) ", "(2) ", "(3) "),
        ("a) ", "b) ", "c) "),
        ("• ", "•\t", "\uf0b7\t"),
        ("- ", "- ", "- "),
        ("* ", "* ", "* "),
        ("1. ", "2) ", "• "),
    ],
)
@pytest.mark.parametrize("separator", [" = ", " | ", "\t"])
def test_numbering_is_removed(labels, separator):
    pairs = [("6 × 7", "42"), ("1.5 + 1", "2.5"), ("-3 + 1", "-2")]
    text = "\n".join(
        label + separator.join(pair) for label, pair in zip(labels, pairs, strict=True)
    )
    assert cells(text) == pairs
    assert "numbering removed" in parse(text).layout


@pytest.mark.parametrize(
    "questions",
    [
        ["1.5", "2.5", "3.5"],
        ["- 3", "- 4", "- 5"],
        ["- 3", "four", "five"],
        ["3. Oktober", "25. Dezember", "Neujahr"],
        ["1. Mai", "3. Oktober", "25. Dezember"],
        ["A. Lincoln", "J. Adams", "E. coli"],
        ["(1) + 2", "(2) × 3", "(1, 2)"],
        ["1.", "2.", "3."],
    ],
)
@pytest.mark.parametrize("separator", [" = ", " | ", "\t"])
def test_what_only_looks_like_numbering_stays(questions, separator):
    text = "\n".join(f"{question}{separator}some word" for question in questions)
    assert [row[0] for row in cells(text)] == questions


def test_minus_signs_that_the_sums_need_are_not_bullets():
    assert cells("- 3 + 5 = 2\n- 4 + 1 = -3") == [("- 3 + 5", "2"), ("- 4 + 1", "-3")]


def test_tabs_pressed_until_the_answers_line_up():
    text = "cat\t\t\tchat\nhippopotamus\thippopotame\ndog\t\tchien"
    assert cells(text) == [("cat", "chat"), ("hippopotamus", "hippopotame"), ("dog", "chien")]


def test_a_table_drawn_with_bars():
    text = "| Question | Answer |\n|---|:---:|\n| 6 × 7 | 42 |\n| 7 × 8 | 56 |"
    assert parse(text).rows == (Row(3, "6 × 7", "42"), Row(4, "7 × 8", "56"))


def test_a_typed_row_keeps_every_wrong_answer_so_that_the_limit_can_be_reported():
    assert cells("q1 | a | b | c | d | e") == [("q1", "a", "b", "c", "d", "e")]


@pytest.mark.parametrize("character", ["\x00", "\x07", "\x1b", "\x1f", "\x9b", "\u202e", "\ud800"])
def test_a_control_character_is_an_error_for_its_row(character):
    found = parse(f"one | 1\ntw{character}o | 2")
    assert found.rows[1] == Row(2, "tw\ufffdo", "2")
    (problem,) = found.problems
    assert (problem.severity, problem.kind, problem.rows) == ("error", "bad-character", (2,))
    assert f"U+{ord(character):04X}" in problem.message
    assert str(problem).isprintable()


def test_joiners_that_shape_letters_stay():
    assert cells("می\u200cروم | 👩\u200d🏫") == [("می\u200cروم", "👩\u200d🏫")]


def test_the_fence_round_a_copied_block_is_passed_over():
    assert parse("```text\n6 × 7 | 42\n```").rows == (Row(2, "6 × 7", "42"),)


def test_a_glossary_is_divided_at_its_first_colons():
    text = "Nucleus: controls the cell, holds DNA\nH2O: water\nSpeed: s = d / t\nle but : aim: goal"
    assert cells(text) == [
        ("Nucleus", "controls the cell, holds DNA"),
        ("H2O", "water"),
        ("Speed", "s = d / t"),
        ("le but", "aim: goal"),
    ]


@pytest.mark.parametrize("sign", [" = ", " | ", "\t", ",", ", ", " - "])
def test_a_colon_in_every_question_gives_way_to_another_separator(sign):
    rows = [("Plural: mouse", "mice"), ("Opposite: hot", "cold"), ("Past tense: go", "went")]
    assert cells("\n".join(map(sign.join, rows))) == rows


def test_bare_words_are_not_said_to_have_equals_signs():
    assert parse("because\nfriend").layout == "nothing between question and answer"


def test_a_timeline_has_a_header():
    assert cells("Event,Date\nMagna Carta,1215") == [("Magna Carta", "1215")]
    assert cells("Word,French,Year\ncat,chat,7") == [("cat", "chat")]
