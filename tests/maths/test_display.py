import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.maths.display import pieces
from puzzlewright.maths.notation import Notation
from puzzlewright.maths.pieces import Brackets, Italic, Maths, Power, Stack

POINT = Notation()


def sketch(piece):
    """Maths in «», a stack as {top|bottom}, a power as ↑{exponent}."""
    match piece:
        case tuple():
            return "".join(map(sketch, piece))
        case Italic(text):
            return text
        case Maths(body, _):
            return f"«{sketch(body)}»"
        case Stack(top, bottom):
            return f"{{{sketch(top)}|{sketch(bottom)}}}"
        case Power(base, exponent):
            return f"{sketch(base)}↑{{{sketch(exponent)}}}"
        case Brackets(opening, body, closing):
            return opening + sketch(body) + closing
    return piece


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("3/4", "«{3|4}»"),
        ("1 1/2", "«1{1|2}»"),
        ("1½", "«1{1|2}»"),
        ("-3/4", "«−{3|4}»"),
        ("1/2 ÷ 1/4", "«{1|2} ÷ {1|4}»"),
        ("(x+1)/2", "«{x + 1|2}»"),
        ("x^2", "«x↑{2}»"),
        ("10^-3", "«10↑{−3}»"),
        ("2^(n+1)", "«2↑{n + 1}»"),
        ("(-3)²", "«(−3)↑{2}»"),
        ("¾^2", "«({3|4})↑{2}»"),
        ("6*7", "«6 × 7»"),
        ("6 x 7", "«6 × 7»"),
        ("6  x  7", "«6 × 7»"),
        ("6\u00a0x\u00a07", "«6 × 7»"),
        ("3 x -2", "«3 × −2»"),
        ("3x-2", "«3x − 2»"),
        ("9-4", "«9 − 4»"),
        ("3-5=", "«3 − 5 =»"),
        ("-3 - -4", "«−3 − −4»"),
        ("7 x ? = 42", "«7 × ? = 42»"),
        ("1,000*2.50", "«1,000 × 2.50»"),
        ("What is 3/4 of 20?", "What is «{3|4}» of 20?"),
        ("Most (3/4 of them)", "Most («{3|4}» of them)"),
        ("5 cm^2", "5 «cm↑{2}»"),
        ("9.8 m/s^2", "9.8 «m/s↑{2}»"),
        ("1/2kg", "«{1|2}»kg"),
        ("-5 °C", "«−5» °C"),
        ("(-1, -2)", "(«−1», «−2»)"),
        ("3 cm x 4 cm", "3 cm × 4 cm"),
        ("-£5", "−£5"),
        ("`9/11` and 9/11", "9/11 and «{9|11}»"),
    ],
)
def test_maths_is_set(typed, shown):
    assert sketch(pieces(typed, POINT)) == shown


@pytest.mark.parametrize(
    "typed",
    [
        "km/h",
        "and/or",
        "3/4/2020",
        "$5",
        "#panic()",
        "well-known",
        "1914-1918",
        "____",
        "<b>3</b>",
        "√9",
        "√2/2",
        "sqrt(4)/2",
        "B-52",
        "3-D",
        "COVID-19",
        "x-axis",
        "5-a-side",
        "10:30-11:00",
        "2020-03-04",
        "2019/20",
        "1/2x",
        "8^1/3",
        "1e-5",
        "3/4!",
        "H_2O",
        "𝑥",
        "ışık",
        "42",
        "`",
        "C++",
        "0x10",
        "9^9^9^9",
        "٣/٤",
        "$5 and $10",
        "pages 10-12",
        "1914 - 1918",
        "3 +- 2",
        "3 كتب (books)",
        "(" * 80 + "1/2" + ")" * 80,
    ],
)
def test_all_else_is_left_as_typed(typed):
    assert pieces(typed, POINT) == (typed,)


def test_a_screen_reader_gets_the_sum_along_one_line():
    assert pieces("6 x 1/2", POINT) == (Maths(("6 × ", Stack(("1",), ("2",))), "6 × 1/2"),)


def test_a_decimal_comma_is_kept():
    assert sketch(pieces("0,5*3", Notation("comma"))) == "«0,5 × 3»"


def _ink(text):
    """Digits, letters and signs in order, apart from those that a layout may stand for."""
    plain = unicodedata.normalize("NFKD", text).translate(str.maketrans("-*x", "−××"))
    return re.sub(r"[ ()/⁄^«»{}|↑]", "", plain)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from([*"1230 +-*x÷/^()=.,?y²½", " ", "12", " cm", "1/2"]), max_size=12))
def test_no_digit_letter_or_sign_is_lost_or_moved(tokens):
    typed = "".join(tokens)
    assert _ink(sketch(pieces(typed, POINT))) == _ink(typed)
