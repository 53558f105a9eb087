"""Money, ratios, place value and times are marked, and their right answers are never refused."""

import pytest

from puzzlewright.check.faults import find_faults
from puzzlewright.core.notation import Notation
from puzzlewright.read.lists import parse
from puzzlewright.tasks.marking import Mark, mark

POINT = Notation()


@pytest.mark.parametrize(
    ("question", "wrong", "right"),
    [
        ("£1 - 35p", "75p", "65p"),
        ("£1.20 + 90p", "£2.30", "£2.10"),
        ("20p + 50p + 2p =", "75p", "72p"),
        ("3 × $1.25", "$3.65", "$3.75"),
        ("£6 ÷ 4", "£1.20", "£1.50"),
        ("£7 + £8", "£13", "£15"),
        ("Simplify 15:25", "3:4", "3:5"),
        ("Write 4 : 8 : 12 in its simplest form", "1 : 2 : 4", "1 : 2 : 3"),
        ("Share £40 in the ratio 3:5", "£16 : £24", "£15 : £25"),
        ("Divide 30 in the ratio 1:2", "15 and 15", "10 and 20"),
        ("4 tens and 7 ones", "74", "47"),
        ("3 hundreds, 0 tens and 12 ones", "302", "312"),
        ("What is the value of the 6 in 362?", "600", "60"),
    ],
)
def test_a_wrong_key_is_given_its_right_value(question, wrong, right):
    assert mark(question, wrong, POINT) == Mark(False, right)
    assert mark(question, right, POINT) == Mark(True, right)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("£10 ÷ 3", "£3.33"),
        ("£5 + $5", "£9"),
        ("2p + 3c", "5p"),
        ("£5-£10", "£7"),
        ("€1,50 + 50c", "€2,00"),
        ("60p + 60p", "£1.20"),
        ("Simplify 4:10", "1:2.5"),
        ("Simplify 12:4", "3"),
        ("Share 10 in the ratio 1:2", "3 and 7"),
        ("Share £40 in the ratio 3:5", "£25 and £15"),
        ("Share £1 in the ratio 1:3", "25p : 75p"),
        ("Value of the 6 in 362", "6 tens"),
        ("Value of the 1 in 100", "4"),
        ("3 in 36", "12"),
    ],
)
def test_what_may_be_right_is_not_refused(question, answer):
    marked = mark(question, answer, POINT)
    assert marked is None or marked.right


def test_a_ratio_that_is_half_simplified_is_unfinished():
    assert mark("Simplify 12:18", "6:9", POINT) == Mark(True, "6:9", "2:3")


def test_a_time_is_questioned_only_among_times_that_agree():
    def found(text):
        return find_faults(parse(text).rows, POINT, trust_answers=False)

    slip = found("half past 3 = 15:30\nquarter to 1 = 12:45\nquarter past 7 = 7:45\n5 to 10 = 5:10")
    assert len(slip.marked) == 3
    assert [(it.severity, it.rows) for it in slip.problems] == [("warning", (3,))]
    assert "that time is 7:15" in slip.problems[0].message
    assert not found("half past 3 = 4:30\nquarter to 5 = 5:45").problems
