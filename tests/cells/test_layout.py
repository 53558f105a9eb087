import re
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzlewright.cells.cell import pieces
from puzzlewright.cells.pieces import Accent, Brackets, Italic, Maths, Power, Root, Stack, Subscript
from puzzlewright.core.notation import Notation

POINT = Notation()


def sketch(piece):
    """Maths in «», a stack as {top|bottom}, scripts as ↑{exponent} and ↓{index}."""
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
        case Subscript(base, index):
            return f"{sketch(base)}↓{{{sketch(index)}}}"
        case Root(index, body):
            return f"{sketch(index)}√{{{sketch(body)}}}"
        case Accent(mark, body):
            return f"{{{sketch(body)}}}{mark}"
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
        ("sqrt(8)", "«√{8}»"),
        ("2√2", "«2√{2}»"),
        ("∛27", "«3√{27}»"),
        ("√2/2", "«{√{2}|2}»"),
        ("sqrt(2)^2", "«(√{2})↑{2}»"),
        ("x = (-b +- sqrt(b^2-4ac))/(2a)", "«x = {−b ± √{b↑{2} − 4ac}|2a}»"),
        ("Simplify a/b + c/d", "Simplify «{a|b} + {c|d}»"),
        ("-2<x<=5", "«−2 < x ≤ 5»"),
        ("x != 3", "«x ≠ 3»"),
        (">=", "≥"),
        ("pi/2", "«{π|2}»"),
        ("sin(30) = 1/2", "«sin(30) = {1|2}»"),
        ("2H_2O", "«2H↓{2}O»"),
        ("Ca(OH)_2", "«Ca(OH)↓{2}»"),
        ("SO_4^2-", "«SO↓{4}↑{2−}»"),
        ("(y_2 - y_1)/(x_2 - x_1)", "«{y↓{2} − y↓{1}|x↓{2} − x↓{1}}»"),
        ("u_(n+1) = 2u_n", "«u↓{n + 1} = 2u↓{n}»"),
        (r"Is $\dfrac{x+1}{2}$ 3/4?", "Is «{x + 1|2}» «{3|4}»?"),
        (r"\(\sqrt[n]{x_1^2}\)", "«n√{x↓{1}↑{2}}»"),
        (r"$2\sin^2\theta$", "«2 sin↑{2} θ»"),
        (r"`$\pi$` is $\pi$", r"$\pi$ is «π»"),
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
        "√2x",
        "1/ab",
        "n/a",
        "a-z",
        "hi-fi",
        "friend(s)",
        "B-52",
        "3-D",
        "COVID-19",
        "x-axis",
        "5-a-side",
        "10:30-11:00",
        "2020-03-04",
        "2019/20",
        "1/2x",
        "8^2/3",
        "1e-5",
        "3/4!",
        "c_t",
        "file_1",
        "snake_case",
        "5!=120",
        r"C:\temp",
        r"$\frac{1}{2$",
        r"$\binom{4}$",
        "sqrt(" * 40 + "2" + ")" * 40,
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
        "5+-3",
        "3 كتب (books)",
        "(" * 80 + "1/2" + ")" * 80,
    ],
)
def test_all_else_is_left_as_typed(typed):
    assert pieces(typed, POINT) == (typed,)


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("Expand 3(a + 2b)", "ab"),
        ("y = mx + c", "ymxc"),
        ("ax + by = c", "axbyc"),
        ("A = πr^2", "Aπr"),
        ("5x", "x"),
        ("5a", "a"),
        ("3t + 2", "t"),
        ("2l = 10", "ℓ"),
        ("Find a value of x if a + x = 3", "xax"),
        ("h = 5m", "h"),
        ("v = 5m/s", "v"),
        ("x_1", "x"),
        (r"$5x\text{ cm}$", "x"),
        *[(it, "") for it in ("5 m", "5m", "12 cm^2", "5 m^2", "3D", "Class 5a", "CO_2", "N/m^2")],
        *[(it, "") for it in ("5 m = 500 cm", "1m = 100cm", "50p + 20p", "£1 - 30p", "6 x 7")],
    ],
)
def test_algebra_is_italic_and_units_and_words_are_not(typed, letters):
    assert "".join(re.findall(r"Italic\(text='(.)'", repr(pieces(typed, POINT)))) == letters


def test_a_screen_reader_gets_the_sum_along_one_line():
    assert pieces("6 x 1/2", POINT) == (Maths(("6 × ", Stack(("1",), ("2",))), "6 × 1/2"),)


def test_a_decimal_comma_is_kept():
    assert sketch(pieces("0,5*3", Notation("comma"))) == "«0,5 × 3»"


def _ink(text):
    """Digits, letters and signs in order, apart from those that a layout may stand for."""
    plain = unicodedata.normalize("NFKD", text).translate(str.maketrans("-*x", "−××"))
    for name, sign in {"sqrt": "√", "±": "+−", "≤": "<=", "≥": ">=", "=\u0338": "!="}.items():
        plain = plain.replace(name, sign)
    return re.sub(r"[ ()/⁄^_«»{}|↑↓]", "", plain)


TOKENS = [*"1230 +-*x÷/^()=.,?y²½√<am_H", " ", "12", " cm", "1/2", "sqrt(", "x_1", "O_2", " != "]


@settings(derandomize=True, database=None, deadline=None, max_examples=1500)
@given(st.lists(st.sampled_from(TOKENS), max_size=12))
def test_no_digit_letter_or_sign_is_lost_or_moved(tokens):
    typed = "".join(tokens)
    assume(not re.search("²(√|sqrt)", typed))  # A square root's own 2 is not printed.
    assert _ink(sketch(pieces(typed, POINT))) == _ink(typed)
