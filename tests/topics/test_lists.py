import json
import re

import msgspec
import pytest
from click.testing import CliRunner

import puzzlewright
from puzzlewright import Refused
from puzzlewright.activities.contract import strings_in
from puzzlewright.cli.questions import questions_command
from puzzlewright.cli.topics import topics_command
from puzzlewright.topics.catalogue import TOPICS, find_topic
from puzzlewright.topics.registry import draw
from puzzlewright.topics.tables import read_tables

SOME_LEVELS = [("number-bonds", "easy"), ("percentages", "easy"), ("powers-and-roots", "medium")]


def refusal(name, **options):
    with pytest.raises(Refused) as caught:
        draw(name, "OAK", **options)
    return caught.value.problems[0]


def questions(*arguments):
    return CliRunner().invoke(questions_command, arguments, catch_exceptions=False)


@pytest.mark.parametrize(("name", "level"), SOME_LEVELS)
def test_a_list_makes_each_activity_with_no_warning(name, level):
    drawn = draw(name, "OAK", level=level)
    assert drawn.name == name and [row.row for row in drawn.rows] == list(range(1, 13))
    for activity, options in (("maze", {}), ("loop", {}), ("riddle", {"message": "Great work"})):
        puzzle = puzzlewright.make(activity, drawn, code="OAK", **options)
        assert {it.kind for it in puzzle.problems} <= {"unused-rows", "maze-borrows", "no-decoy"}
        assert {it.severity for it in puzzle.problems} <= {"note"}


@pytest.mark.parametrize(("name", "level"), SOME_LEVELS)
def test_what_the_command_writes_reads_back_the_same(name, level):
    result = questions(name, "--level", level, "--count", "20", "--code", " oak")
    assert result.exit_code == 0 and result.stderr == "Code: OAK\n"
    read = puzzlewright.parse(result.stdout)
    assert read.rows == draw(name, "OAK", level=level, count=20).rows
    assert not read.problems


@pytest.mark.parametrize(("name", "level"), SOME_LEVELS)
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
        ("time", "telling-the-time"),
    ],
)
def test_names_are_forgiven(typed, name):
    assert find_topic(typed).name == name


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("fracktions", "Did you mean fractions? Use"),
        ("d", "Did you mean "),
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
    rows = draw("expanding-brackets", "A", count=60).rows
    wrong = [it for row in rows if re.fullmatch(r".x\^2 . x", row.answer) for it in row.wrong]
    assert wrong and not any(it.startswith("1x") for it in wrong)


def test_topics_mix_evenly():
    drawn = draw("fractions + percent", "OAK", level="easy")
    assert drawn.name == "fractions+percentages"
    assert sum("%" in row.question for row in drawn.rows) == 6


def test_no_answer_is_right_for_another_row():
    drawn = draw("percentages+fractions+decimals", "OAK", count=60)
    assert not puzzlewright.make("loop", drawn, code="OAK").problems


@pytest.mark.parametrize(
    ("name", "most", "count"),
    [("number-bonds", 10, 11), ("add-subtract", 20, 12), ("times-tables", 50, 12)],
)
def test_up_to_bounds_questions_and_answers(name, most, count):
    rows = puzzlewright.read(f"topic:{name}", up_to=most, code="OAK").rows
    numbers = [int(it) for row in rows for it in re.findall(r"\d+", f"{row.question} {row.answer}")]
    assert len(rows) == count and most / 2 < max(numbers) <= most


@pytest.mark.parametrize(
    ("activity", "options"), [("maze", {}), ("colour", {}), ("worksheet", {"style": "choice"})]
)
@pytest.mark.parametrize(("name", "most"), [("number-bonds", 10), ("add-subtract", 20)])
def test_up_to_bounds_what_a_pupil_sees(name, most, activity, options):
    source = puzzlewright.read(f"topic:{name}", up_to=most)
    (version,) = puzzlewright.make(activity, source, code="OAK", **options).versions
    shown = " ".join(strings_in(msgspec.to_builtins(version.pupil)))
    assert max(map(int, re.findall(r"\d+", shown))) <= most


def test_a_bound_that_leaves_too_few_for_an_activity_is_named():
    with pytest.raises(puzzlewright.Refused, match="Raise --up-to"):
        puzzlewright.make("bingo", puzzlewright.read("topic:number-bonds", up_to=10))


def test_ten_times_a_small_count_is_no_wrong_answer():
    rows = draw("counting", "Z", level="easy").rows
    assert max(int(it) for row in rows for it in row.wrong) <= 30


@pytest.mark.parametrize(
    ("name", "language", "is_noted"),
    [
        ("money", "pl", True),
        ("money", "fr", False),
        ("fractions", "pl", False),
        ("number-lines", "pl", False),
    ],
)
def test_a_topic_that_stays_in_english_says_so(name, language, is_noted):
    puzzle = puzzlewright.make("loop", f"topic:{name}", code="OAK", language=language)
    assert ("topic-in-english" in [it.kind for it in puzzle.problems]) == is_noted


def test_a_bound_that_leaves_too_little_is_refused():
    assert "Raise --up-to" in refusal("percentages", up_to=5).hint
    assert "--count 11 " in refusal("number-bonds", up_to=10, count=12).hint
    assert refusal("number-bonds", up_to=0).kind == "bad-setting"


def test_the_language_reaches_every_way_of_drawing():
    source, how = "topic:rounding", {"code": "OAK", "language": "de"}
    written = questions("rounding", "--code", "OAK", "--language", "de").stdout
    asked = {line.split(" | ")[0] for line in written.splitlines()}
    assert all(it.startswith("Runde") for it in asked) and re.search(r"\d,\d", written)
    report = puzzlewright.check(source, **how)
    assert {it.question for it in report.questions} == asked and report.checked == 12
    for puzzle in (
        puzzlewright.make("loop", source, **how),
        *puzzlewright.pack(source, **how).puzzles,
    ):
        assert {it.question for it in puzzle.versions[0].questions} <= asked


def test_the_region_is_the_computers_until_it_is_saved(monkeypatch):
    def made(locale, **options):
        monkeypatch.setenv("LC_ALL", locale)
        return puzzlewright.make("loop", "topic:metric-units", code="OAK", paper="a4", **options)

    american = made("en_US.UTF-8")
    assert american.settings.region == "us" and "liter" in american.json()
    assert made("en_GB.UTF-8", region="us").json() == american.json()
    assert "litre" in made("es_US.UTF-8").json()


def test_topics_are_listed_by_age():
    def listed(*arguments):
        return CliRunner().invoke(topics_command, arguments, catch_exceptions=False).stdout

    assert all(topic.name in listed() for topic in TOPICS)
    found = {it["name"]: it for it in json.loads(listed("--age", "6", "--json"))}
    assert "percentages" not in found
    bonds = found["number-bonds"]
    assert (bonds["ages"], bonds["strand"]) == ([5, 9], "calculation") and "=" in bonds["example"]


def test_every_name_of_a_topic_finds_that_topic():
    for topic in TOPICS:
        assert {find_topic(it).name for it in (topic.name, *topic.other_names)} == {topic.name}
