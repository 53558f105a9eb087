import re

import pytest
from click.testing import CliRunner

import puzzlewright
from puzzlewright import Refused
from puzzlewright.cli.questions import questions_command
from puzzlewright.topics.registry import TOPICS, draw
from puzzlewright.topics.tables import read_tables

EVERY_LEVEL = [(topic.name, level) for topic in TOPICS for level in topic.levels]


def refusal(name, **options):
    with pytest.raises(Refused) as caught:
        draw(name, "OAK", **options)
    return caught.value.problems[0]


def questions(*arguments):
    return CliRunner().invoke(questions_command, arguments, catch_exceptions=False)


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_a_list_makes_each_activity_with_no_warning(name, level):
    drawn = draw(name, "OAK", level=level)
    assert drawn.name == name and [row.row for row in drawn.rows] == list(range(1, 13))
    for activity, options in (("maze", {}), ("loop", {}), ("riddle", {"message": "Great work"})):
        puzzle = puzzlewright.make(activity, drawn, code="OAK", **options)
        assert {it.kind for it in puzzle.problems} <= {"unused-rows", "maze-borrows", "no-decoy"}
        assert {it.severity for it in puzzle.problems} <= {"note"}


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_what_the_command_writes_reads_back_the_same(name, level):
    result = questions(name, "--level", level, "--count", "20", "--code", " oak")
    assert result.exit_code == 0 and result.stderr == "Code: OAK\n"
    read = puzzlewright.parse(result.stdout)
    assert read.rows == draw(name, "OAK", level=level, count=20).rows
    assert not read.problems


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_the_count_that_a_refusal_offers_can_be_had_with_other_codes(name, level):
    problem = refusal(name, level=level, count=10**9)
    most = int(re.search(r"--count (\d+)", problem.hint)[1])
    assert problem.kind == "too-few-answers" and f" {most:,} questions" in problem.message
    assert len(draw(name, "ELM", level=level, count=most)) == most
    assert f"--count {most} " in refusal(name, level=level, count=most + 1).hint


def test_too_many_for_one_table_says_how_many_there_are():
    assert str(refusal("times-tables", tables="7", count=30)) == (
        "At level medium with --tables 7, times-tables can give 21 questions with different "
        "answers, not 30. Use --count 21 or less, or try more tables."
    )


def test_one_easy_table_is_asked_in_full():
    rows = draw("times-tables", "OAK", level="easy", tables="7", count=11).rows
    assert sorted(int(row.answer) for row in rows) == list(range(14, 85, 7))


def test_the_code_decides_the_list():
    assert draw("fractions", "OAK") == draw("fractions", "OAK") != draw("fractions", "ELM")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Times Tables", "times-tables"),
        ("ORDER_OF_OPERATIONS", "order-of-operations"),
        ("numberbonds", "number-bonds"),
        ("equations", "linear-equations"),
        ("powers", "powers-and-roots"),
        ("roots", "powers-and-roots"),
        ("units", "metric-units"),
        ("multiplication", "times-tables"),
        ("addition", "add-subtract"),
        ("add and subtract", "add-subtract"),
        ("frac", "fractions"),
    ],
)
def test_names_are_forgiven(typed, name):
    assert draw(typed, "OAK") == draw(name, "OAK")


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("fracktions", "Did you mean fractions? Use"),
        ("d", "Did you mean division, decimals or negative-numbers? Use"),
        ("zoology", "Use"),
        ("", "Use"),
    ],
)
def test_an_unknown_topic_lists_the_known(typed, start):
    problem = refusal(typed)
    assert problem.kind == "unknown-topic" and problem.hint.startswith(start)
    assert all(topic.name in problem.hint for topic in TOPICS)


def test_levels():
    assert draw("rounding", "OAK") == draw("rounding", "OAK", level=" Medium")
    for usual, own in (("easy", "one-step"), ("medium", "two step"), ("hard", "mixed")):
        assert draw("equations", "OAK", level=usual) == draw("equations", "OAK", level=own)
    assert refusal("rounding", level="brackets").hint == "Use medium, easy or hard."


@pytest.mark.parametrize("typed", ["6,7,8", "8, 6 7", "6-8", "6 – 8", "6 to 8", "6, 7 and 8,"])
def test_ways_of_naming_tables(typed):
    assert read_tables(typed) == (6, 7, 8)


@pytest.mark.parametrize("typed", ["", "0", "21", "5-2", "seven", "2.5", "-3", "2-", "9" * 5000])
def test_bad_tables_are_refused(typed):
    assert "6,7,8 or 2-5" in refusal("division", tables=typed).hint


def test_tables_are_refused_where_there_are_none():
    assert "times-tables or division" in refusal("fractions", tables="7").hint


@pytest.mark.parametrize("count", [0, -1, 2.5, "12", True])
def test_a_bad_count_is_refused(count):
    assert refusal("fractions", count=count).kind == "bad-setting"


def test_a_drawn_code_is_shown_and_remakes_the_list():
    first = questions("decimals")
    assert len(first.stdout.splitlines()) == 12
    assert questions("decimals", "--code", first.stderr.split()[1]).stdout == first.stdout


def test_help_lists_the_topics():
    assert all(topic.name in questions("--help").stdout for topic in TOPICS)


def test_an_expression_with_one_number_is_miswritten_as_an_expression():
    rows = draw("expanding-brackets", "A", count=20).rows
    wrong = next(row.wrong for row in rows if row.answer == "3x^2 + x")
    assert "3x^2 + 1" in wrong and "1x^2 + x" not in wrong
