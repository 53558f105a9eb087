from itertools import combinations

import pytest

from puzzlewright.cells.compare import Index, compare, identity
from puzzlewright.core.notation import Notation

POINT, COMMA, EXACT = Notation(), Notation("comma"), Notation(exact=True)

SAME = [
    ("Paris", " paris.", "PARIS!", "“Paris”", "Pa\u200bris", "`Paris`"),
    ("0.5", ".5", "1/2", "½", "2/4", "0.50", "1 / 2", "1⁄2", "0.5."),
    ("1½", "1 1/2", "3/2", "1.5", "1 ½"),
    ("12 cm", "12cm", "12\u00a0CM", "12.0 cm"),
    ("0.5 kg", "1/2 kg", "½kg"),
    ("12 cm²", "12cm^2"),
    ("1,000", "1000", "1 000", "1\u202f000", "+1000"),
    ("123456", "1,23,456"),
    ("-3", "−3", "–3", "(-3)", "-6/2", "6/-2", "- 3"),
    ("0", "-0", "0/5"),
    ("x^2", "x²", "x^(2)"),
    ("10^-3", "10⁻³"),
    ("2x+3", "3+2x", "3 + 2 x", "3 + 2*x"),
    ("5 - 2x", "-2x + 5"),
    ("x = 3", "3 = x", "x=3.0"),
    ("x < 3", "3 > x"),
    ("1 < x <= 3", "3 ≥ x > 1"),
    ("6 x 7", "6*7", "7 × 6"),
    ("£1.50", "£1.5"),
    ("-£5", "£-5"),
    ("50%", "50 %"),
    ("café", "cafe\u0301"),
    ("¿Qué?", "qué"),
    ("it's", "it’s"),
    ("(1, 2)", "(1,2)"),
    ("length = 0.5 metres", "length = 1/2 metres"),
]
DIFFERENT = [
    ("3", "-3"),
    ("1 1/2", "11/2"),
    ("50%", "50"),
    ("12 cm", "12 cm²"),
    ("12 cm", "12"),
    ("5 ms", "5 sm"),
    ("£5", "$5"),
    ("5", "5!"),
    ("n", "n!"),
    ("<", ">"),
    ("?", "!"),
    ("C", "C#"),
    ("Na", "Na+"),
    ("(1, 2)", "(2, 1)"),
    ("0.33", "1/3"),
    ("0.3", "0.3..."),
    (".5", "5"),
    ("el papa", "el papá"),
    ("on", "no"),
    ("is it 3 + 1", "it is 3 + 1"),
    ("a part", "apart"),
    ("2³", "23"),
    ("2^3", "3^2"),
    ("x - 3", "3 - x"),
    ("x < 3", "x > 3"),
    ("(ab)^2", "ab^2"),
    ("(-3)^2", "-3^2"),
    ("2(x+1)", "2x+1"),
    ("5 - (x + 1)", "5 - x + 1"),
    ("3/4/2020", "6/8/2020"),
    ("2020-10-11", "2020-11-10"),
    ("`3/4`", "`6/8`"),
    ("007", "7"),
    ("Figure 3.10", "Figure 3.1"),
    ('12"', "12'"),
    ("1/0", "2/0"),
    ("9" * 160, "9" * 159 + "8"),
]


@pytest.mark.parametrize("texts", SAME, ids=lambda texts: texts[0])
def test_ways_of_writing_one_answer_are_the_same(texts):
    for first, second in combinations(texts, 2):
        assert compare(first, second, POINT) == "same", (first, second)


def test_no_two_of_those_answers_are_the_same():
    assert len({identity(texts[0], POINT) for texts in SAME}) == len(SAME)


@pytest.mark.parametrize(("first", "second"), DIFFERENT)
def test_a_sign_that_carries_meaning_is_kept(first, second):
    assert compare(first, second, POINT) == compare(second, first, POINT) == "different"


def test_the_decimal_mark_decides_what_a_comma_means():
    assert compare("1,5", "3/2", COMMA) == "same"
    assert compare("1,500", "1,5", COMMA) == "same"
    assert compare("1.500", "1500", COMMA) == "same"
    assert compare("1,500", "1500", POINT) == "same"
    assert compare("1,500", "1500", COMMA) == "different"


@pytest.mark.parametrize(("first", "second"), [("6/8", "3/4"), ("0.5", ".5"), ("Bb", "BB")])
def test_exact_tells_apart_what_is_written_differently(first, second):
    assert compare(first, second, EXACT) == "different"


@pytest.mark.parametrize(("first", "second"), [("-3", "−3"), ("½", " 1/2"), ("6*7", "6 x 7")])
def test_exact_cannot_tell_apart_what_prints_identically(first, second):
    assert compare(first, second, EXACT) == "same"


def test_an_index_gives_like_items_in_the_order_of_adding():
    index = Index(POINT)
    for row, text in enumerate(["1/2", "2", "0.5", "half"], 1):
        index.add(text, row)
    assert index.like("½") == [(1, "same"), (3, "same"), (4, "alike")]
    assert index.like("3") == []
