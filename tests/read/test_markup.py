"""Tarsia files, Moodle XML and JSON are read, and other markup is refused by name."""

import json

import pytest
from list_files import cells, listed, moodle, question, refusal, said, tarsia

SEVEN, SPACE = "<mn>7</mn>", "<mtext>&nbsp;</mtext>"
HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"


def words(text):
    return SPACE.join(f"<mi mathvariant = 'italic'>{word}</mi>" for word in text.split())


@pytest.mark.parametrize(
    ("math", "typed"),
    [
        ("<mn>6</mn><mo>&times;</mo><mn>7</mn>", "6 × 7"),
        ("<mn>0</mn><mo>.</mo><mn>75</mn>", "0.75"),
        (f"<mi>x</mi>{SPACE}<mo>&lt;</mo>{SPACE}<mn>3</mn>", "x < 3"),
        ("<msup><mrow><mn>3</mn><mi>a</mi></mrow><mn>2</mn></msup>", "3a^2"),
        ("<mmultiscripts><mn>3</mn><mprescripts/><none/><mo>&minus;</mo></mmultiscripts>", "−3"),
        ("<mn>1</mn><mo>,</mo><mn>5</mn><mo>,</mo><mi>y</mi>", "1,5, y"),
        (f"<mn>2</mn>{HALF}", "2 1/2"),
        (f"{HALF}{SPACE}{words('of')}{SPACE}<mn>8</mn>", "1/2 of 8"),
        (words("I think of a number"), "I think of a number"),
        ("<mi mathsize='small' mathsize='big'>x</mi>", "x"),
        (
            f"<msup><mrow>{words('Expand')}{SPACE * 3}<mo>(</mo><mi>x</mi><mo>&plus;</mo>"
            "<mn>5</mn><mo>)</mo></mrow><mn>2</mn></msup>",
            "Expand (x + 5)^2",
        ),
        (
            f"<mtable><mtr><mtd>{words('Half')}</mtd></mtr><mtr><mtd>{words('a dozen')}</mtd></mtr>"
            "</mtable>",
            "Half\na dozen",
        ),
    ],
)
def test_tarsia_maths_is_read_as_it_is_drawn(math, typed):
    assert cells(tarsia((math, SEVEN))) == [(typed, "7")]


def test_only_the_pairs_of_a_tarsia_file_are_rows():
    ends = ("<mtext>Start</mtext>", "<mtext>Finish</mtext>")
    assert cells(tarsia((HALF, SEVEN), (), ("", ""), ends)) == [("1/2", "7")]
    with_rim = tarsia((HALF, SEVEN), ("<mn>9</mn>",))
    assert cells(with_rim) == [("1/2", "7")]
    assert '"9"' in said(with_rim, "passed-over")


def test_each_type_of_moodle_question():
    pair = "<subquestion><text>dog</text><answer><text>Hund</text></answer></subquestion>"
    text = moodle(
        question("category", ""),
        question("multichoice", "<p>5<sup>2</sup></p>", (0, "10"), (100, "25"), (50, "5 × 5")),
        question("truefalse", "Bats fly", (100, "true"), (0, "false")),
        question("shortanswer", "Capital<br>of Peru", (100, "Lima*"), (0, "*")),
        question(
            "numerical",
            "Half of 8 m",
            (100, "4"),
            more="<units><unit><unit_name>m</unit_name></unit></units>",
        ),
        question("matching", "Match them", more=pair),
        question("cloze", "Lima is in {1:MC:=Peru#Yes~Mali}"),
    )
    assert cells(text) == [
        ("5²", "25", "10"),
        ("Bats fly", "True", "False"),
        ("Capital\nof Peru", "Lima"),
        ("Half of 8 m", "4 m"),
        ("dog", "Hund"),
        ("Lima is in ____", "Peru", "Mali"),
    ]
    assert "essay" in said(moodle(question("essay", "Discuss")), "unusable-row")


@pytest.mark.parametrize(
    "text",
    [
        '[{"id": 1, "question": "dog", "answer": "Hund"}, {"answer": 2.50, "question": "price"}]',
        '{"cards": [{"front": "dog", "back": "Hund"}, {"front": "price", "back": 2.50}]}',
        '{"term": "dog", "definition": "Hund"}\n{"term": "price", "definition": 2.50}\n',
        '[{"en": "dog", "de": "Hund"}, {"en": "price", "de": 2.50}]',
        '[["dog", "Hund"], ["price", 2.50]]',
        '```json\r\n[["dog", "Hund"], ["price", 2.50]]\r\n```',
    ],
)
def test_json_records(text):
    assert cells(text) == [("dog", "Hund"), ("price", "2.50")]


@pytest.mark.parametrize(
    "record",
    [
        {"correct_answer": "Jupiter", "incorrect_answers": ["Mars"]},
        {"options": ["Jupiter", "Mars"], "correctIndex": 0},
        {"options": ["Mars", "Jupiter"], "answer": "Jupiter"},
        {"answers": [{"text": "Mars", "correct": False}, {"text": "Jupiter", "correct": True}]},
    ],
)
def test_json_options(record):
    assert cells(json.dumps([{"question": "Biggest?"} | record])) == [
        ("Biggest?", "Jupiter", "Mars")
    ]


def test_a_key_that_could_count_from_either_end_is_queried():
    text = json.dumps([{"question": "Biggest?", "options": ["Mars", "Jupiter", "Io"], "answer": 1}])
    assert "counted from 0" in said(text, "two-readings")


def test_unknown_json_keys_can_be_named():
    text = '[{"foo": "dog", "bar": "Hund"}]'
    assert '"foo" and "bar"' in refusal(text).message
    assert cells(text, columns="bar,foo") == [("Hund", "dog")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('<?xml version="1.0"?>\n<a b="c">x = 1</a>', "XML"),
        ('<cards>\n<card q="a" a="b"/>\n<card q="c" a="d"/>\n</cards>', "XML"),
        ("<!doctype html>\n<html><p>a = b</p></html>", "HTML"),
        ('{"name": "x", "needs": {"a": "1"}}', "JSON"),
        ('{"format": 2, "activity": "maze"}', "saved puzzle"),
        ("cards:\n  - q: dog\n    a: Hund", "YAML"),
        ("---\ntitle: Pets\nlevel: easy", "YAML"),
    ],
)
def test_other_markup_is_refused_by_name(text, name):
    problem = refusal(text)
    assert (problem.kind, name in problem.message) == ("unknown-format", True)


@pytest.mark.parametrize("text", ["<b>cat</b> | <b>chat</b>", "{1, 2} | a set", "[0, 1] = closed"])
def test_a_typed_row_may_open_as_markup_does(text):
    assert len(listed(text).rows[0].texts) == 2


def test_damaged_markup_names_its_line():
    assert "JSON" in refusal('My list\n[\n{"q": "a",\n"a": "b"}\n]').message
    assert "XML" in refusal("My list\n<quiz>\n<a b='c'/>\n</quiz>").message
    assert "JSON breaks off or is mistyped at line 2" in refusal('[{"q": "a",\n"a" "b"}]').message
    assert "XML breaks off or is mistyped at line 3" in refusal(moodle("<a></b>")).message
