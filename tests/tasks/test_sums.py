import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import Mark, mark

POINT, COMMA = Notation(), Notation("comma")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    ("question", "wrong", "right"),
    [
        ("7 x 8", "54", "56"),
        ("7x8", "60", "56"),
        ("What is 7*8?", "54", "56"),
        ("Work out 7 · 8.", "54", "56"),
        ("Calculate: 56 ÷ 8", "8", "7"),
        ("56 / 8 = ?", "0", "7"),
        ("9-4", "6", "5"),
        ("3-5 =", "2", "-2"),
        ("3 − 5", "2", "−2"),
        ("-3 x -4", "-12", "12"),
        ("2 + 3 × 4", "20", "14"),
        ("2(3 + 4)", "11", "14"),
        ("-3^2", "9", "-9"),
        ("2³", "6", "8"),
        ("10^-2", "0.1", "0.01"),
        ("47 + 38", "75", "85"),
        ("1/2 + 1/4", "2/6", "3/4"),
        ("1/2 + 1/4", "2", "3/4"),
        ("1/2 ÷ 1/4", "1/8", "2"),
        ("1½ + 1 1/4", "2 1/4", "2 3/4"),
        ("0.2 × 0.3", "0.6", "0.06"),
        ("1 ÷ 3", "0.5", "1/3"),
        ("1,200 × 3", "3,700", "3,600"),
    ],
)
def test_a_wrong_key_is_given_its_right_value(question, wrong, right):
    assert mark(question, wrong, POINT) == Mark(False, right)
    assert mark(question, right, POINT) == Mark(True, right)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("1/3", "0.33"),
        ("3/4", "75%"),
        ("3/4", "1/4"),
        ("7", "3"),
        ("-7", "7"),
        ("0x10", "16"),
        ("1914-1918", "4"),
        ("What is 1914 – 1918?", "4"),
        ("1939-45", "6"),
        ("10-20", "15"),
        ("3/4/2020", "94"),
        ("1.000 + 500", "1.500"),
        ("60 × 2", "2 hours"),
        ("1 ÷ 0", "0"),
        ("0^0", "1"),
        ("9^9^9^9", "1"),
        ("9^(9^(9^9))", "1"),
        ("Capital of Peru", "3"),
    ],
)
def test_in_doubt_nothing_is_said(question, answer):
    assert mark(question, answer, POINT) is None


def test_a_decimal_comma_is_read_and_written():
    assert mark("0,3 + 0,7", "1", COMMA) == Mark(True, "1")
    assert mark("0,2 × 0,3", "0,6", COMMA) == Mark(False, "0,06")


def test_marking_goes_by_value_when_answers_are_compared_exactly():
    assert mark("1/2 + 1/4", "6/8", Notation(exact=True)).right
    assert not mark("7 x 8", "54", Notation(exact=True)).right


def _combined(parts):
    (left, first), sign, (right, second) = parts
    python = {"×": "*", "x": "*", "÷": "/", "−": "-"}.get(sign, sign)
    return f"{left} {sign} {right}", f"{first} {python} {second}"


_wholes = st.integers(1, 99)
_numbers = st.one_of(
    st.integers(-99, 999).filter(bool).map(lambda whole: (str(whole), f"({whole})")),
    st.tuples(_wholes, _wholes).map(lambda pair: ("{}.{}".format(*pair),) * 2),
    st.tuples(_wholes, _wholes).map(lambda pair: ("{}/{}".format(*pair), "({}/{})".format(*pair))),
    _wholes.map(lambda whole: (f"{whole} 3/8", f"({whole} + 3/8)")),
)
sums = st.recursive(
    _numbers,
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from("+-−×x*÷/"), inner).map(_combined),
        inner.map(lambda pair: (f"({pair[0]})", f"({pair[1]})")),
        inner.map(lambda pair: (f"({pair[0]})^2", f"({pair[1]})**2")),
    ),
    max_leaves=5,
)
"""Each as a teacher would type it, and as SymPy reads it."""


def _judged(pair):
    value = sympy.sympify(pair[1], rational=True)
    assume(value.is_Rational)
    return value


@seeded
@given(sums, sums)
def test_what_sympy_works_out_is_marked_right(first, second):
    pair = _combined((first, "+", second))
    value = _judged(pair)
    assert mark(pair[0], str(value), POINT) == Mark(True, str(value))


@seeded
@given(sums, st.integers(0, 3))
def test_a_rounded_answer_is_never_refused(pair, places):
    steps = sympy.floor(abs(value := _judged(pair)) * 10**places + sympy.Rational(1, 2))
    whole, part = divmod(int(steps), 10**places)
    answer = f"{'-' if value < 0 else ''}{whole}" + (f".{part:0{places}}" if places else "")
    marked = mark(pair[0], answer, POINT)
    assert marked is None or marked.right or marked.doubt


@seeded
@given(sums, sums)
def test_a_wrong_answer_is_never_passed_and_the_value_given_is_sympys(first, second):
    pair = _combined((first, "+", second))
    value = _judged(pair)
    marked = mark(pair[0], str(value + sympy.Rational(1, 101)), POINT)
    assume(marked)
    assert not marked.right
    assert sympy.Rational(marked.value.replace("−", "-")) == value
