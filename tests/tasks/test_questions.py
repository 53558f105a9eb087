import random

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzlewright.cells.cell import cell_of
from puzzlewright.core.notation import Notation
from puzzlewright.maths.polynomials import linear_solution
from puzzlewright.tasks.marking import Mark, mark

POINT = Notation()
X = sympy.Symbol("x")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def table(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("question", "wrong", "right"),
    table(r"""
    √49 + 1 | 9 | 8
    sqrt(16) | 8 | 4
    8^(1/3) | 3 | 2
    Work out √2 × √8 | 16 | 4
    Simplify √50 | 2√5 | 5√2
    Simplify 8/12 | 3/4 | 2/3
    Simplify 2^3 × 2^4 | 2^12 | 2^7
    half of 24 | 14 | 12
    What is three quarters of 20? | 5 | 15
    3/4 of 20 kg | 5 kg | 15 kg
    15% of 80 | 13 | 12
    15% of £50 | £5 | £7.50
    Double 7 | 9 | 14
    3 less than 10 | -7 | 7
    Subtract 3 from 10 | 13 | 7
    The difference between 3 and 10 | 13 | 7
    5 squared | 10 | 25
    the square root of 64 | 32 | 8
    60 ÷ 8 as a decimal | 7.4 | 7.5
    Percentage fall from 40 to 16 | 24% | 60%
    5^8 × 5^2 = 5^n. Find n | 16 | 10
    Decrease 220 by 35% | 77 | 143
    7 + ? = 12 | 19 | 5
    ? = 7 + 5 | 2 | 12
    12 = __ x 4 | 8 | 3
    24 ÷ □ = 6 | 144 | 4
    3/4 = ?/8 | 7 | 6
    30% of __ = 42 | 14 | 140
    2.5 m in cm | 25 cm | 250 cm
    2.5 m in cm | 250 mm | 250 cm
    Convert 3 km to m | 300 | 3000 m
    3 km = ? m | 300m | 3000m
    How many grams are in 2 kg? | 200 | 2000 grams
    3 kg + 4 g in g | 304 g | 3004 g
    45 g in kg | 0.45 kg | 0.045 kg
    9 out of 25 as a percentage | 9% | 36%
    Write 0.4 as a fraction | 1/4 | 2/5
    Round 47 to the nearest ten | 40 | 50
    2.96 to 1 d.p. | 2.9 | 3.0
    Round 0.04718 to 2 significant figures | 0.05 | 0.047
    Solve 2x + 3 = 11 | x = 7 | x = 4
    2x + 3 = 11 | 7 | 4
    Find y if 3y = 2 | y=6 | y=2/3
    Solve x^2 - 5x + 6 = 0 | x = -2 or x = -3 | x = 2 or x = 3
    Solve x² = 9 | ±4 | -3 or 3
    Solve x^2 = 2 | x = 4 | x = ±√2
    Solve 2^x = 8 | 4 | 3
    Expand 3(x + 2) | 3x + 2 | 3x + 6
    Expand (x+3)² | x²+9 | x²+6x+9
    Simplify x^3 × x^4 | x^12 | x^7
    Simplify 3a + 2b - a | 4a + 2b | 2a + 2b
    Simplify (x^2 - 1)/(x + 1) | x + 1 | x - 1
    Factorise 6x + 9 | 3(2x + 9) | 3(2x + 3)
    Factorise x^2 - y^2 | (x - y)^2 | (x + y)(x - y)
    $\frac{1}{2} + \frac{1}{4}$ | $\frac{2}{6}$ | 3/4
    Solve \(\frac{x}{2} = 4\) | $x = 2$ | x = 8
    """),
)
def test_a_wrong_key_is_given_its_right_value(question, wrong, right):
    assert mark(question, wrong, POINT) == Mark(False, right)
    assert mark(question, right, POINT) == Mark(True, right)


@pytest.mark.parametrize(
    ("question", "answer", "finished"),
    table("""
    Simplify 8/12 | 4/6 | 2/3
    Simplify √72 | 2√18 | 6√2
    Expand 2(x + 3) | 2(3 + x) | 2x + 6
    Expand and simplify (x + 1)(x + 2) | x^2 + x + 2x + 2 | x^2 + 3x + 2
    Simplify (6x)/(9y) | (6x)/(9y) | 2x/(3y)
    Factorise 4x + 8 | 2(2x + 4) | 4(x + 2)
    Factorise x^3 - x | x(x^2 - 1) | x(x + 1)(x - 1)
    Solve x^2 - 5x + 6 = 0 | x = 2 | x = 2 or x = 3
    """),
)
def test_an_unfinished_key_is_right_and_told_the_finished_form(question, answer, finished):
    assert mark(question, answer, POINT) == Mark(True, answer, finished)
    assert mark(question, finished, POINT) == Mark(True, finished)


@pytest.mark.parametrize(
    ("question", "answer"),
    table("""
    y = 2x + 1 | 2
    y = 3 | 0
    2y = 6 | 0
    x = 3 | vertical
    2x + 3 = 11 | linear
    2x + 3 = 11 | 2x = 8
    x^2 + 5x + 6 = 0 | 1
    x^2 | 2x
    Solve sin 2x = 0.5 | 30
    ? + ? = 10 | 4
    3/4 = ?/8 | 6/8
    101 + ? = 1000 | 11
    Simplify i^2 | -1
    Simplify A + AB | A
    Expand 3x(x + 2) | 3x2 + 6x
    Factorise 12 | 6
    Factor 6x + 9 | 3
    """),
)
def test_in_doubt_nothing_is_said(question, answer):
    assert mark(question, answer, POINT) is None


@pytest.mark.parametrize(
    ("question", "answer"),
    table("""
    Solve x^2 = 2 | 1.41
    Solve 3x = 1 | x = 0.33
    Solve 1/2x = 4 | x = 1/8
    √9+16 | 5
    √50 | 7.07
    square root of 49 | -7
    80 + 10% | 88
    half of 1 hour | 30 minutes
    5 miles in km | 8
    0.33 as a fraction | 1/3
    Simplify log(100) | 2
    Simplify 6x^2/3x | 2x
    Simplify x^2-1/x+1 | x-1
    Simplify a x b | ab
    2^3 | 2 x 2 x 2
    2 ÷ 3 | 0.67
    17 ÷ 5 | 3 r 2
    6 ÷ 2(1 + 2) | 9
    2^3^2 | 64
    8^1/3 | 2
    3·5 | 3.5
    3 / 4 ÷ 1 / 2 | 1 1/2
    350° + 30° | 20°
    101 + 11 in binary | 1000
    """),
)
def test_a_key_that_an_invited_reading_makes_right_is_right(question, answer):
    assert mark(question, answer, POINT).right


@pytest.mark.parametrize(
    ("question", "answer", "doubt"),
    table("""
    17 ÷ 5 = ? | 3 | remainder
    half of 1 m | 50 | unit
    1234 m in km | 1.2 | rounded
    Round 2.5 to the nearest whole number | 2 | half
    Round -3.5 to the nearest whole number | -3 | half
    2 ÷ 3 | 0.66 | rounded
    17 ÷ 5 | 3 | remainder
    17 ÷ 5 | 4 | remainder
    17 ÷ 5 | 2 | remainder
    49 × 21 | 1000 | estimate
    38 × 42 | 1600 | estimate
    148 + 347 | 400 | estimate
    4.9 × 3.2 | 15 | estimate
    101 + 11 | 1000 | binary
    £4.99 + £2.99 | £8 | estimate
    half past 3 | 4:30 | time
    24 x 5 | 100 | estimate
    """),
)
def test_a_key_that_only_an_uninvited_reading_saves_is_doubtful(question, answer, doubt):
    marked = mark(question, answer, POINT)
    assert (marked.right, marked.doubt) == (False, doubt)


def typed(expression, manner):
    text = str(expression).replace("**", "^").replace("*", "").replace("sqrt", "√")
    return (
        text,
        text.replace(" ", ""),
        text.replace("^2", "²").replace("^3", "³").replace("-", "−"),
        f"${sympy.latex(expression)}$",
    )[manner]


manners = st.integers(0, 3)
small = st.integers(-9, 9)
brackets = st.tuples(st.integers(1, 4), small).map(lambda pair: pair[0] * X + pair[1])


@seeded
@given(st.lists(brackets, min_size=1, max_size=3), small.filter(bool), manners, manners)
def test_algebra_is_marked_as_sympy_would(parts, outside, asking, answering):
    whole = sympy.expand(outside * sympy.prod(parts))
    factors = f"{outside}" + "".join(f"({typed(part, 0)})" for part in parts)
    answer = typed(whole, answering)
    assert mark(f"Expand {factors}", answer, POINT) == Mark(True, answer)
    assert mark(f"Factorise {typed(whole, asking)}", factors, POINT).right
    refused = mark(f"Expand {factors}", typed(whole + 1, 0), POINT)
    offered = sympy.parse_expr(refused.value, transformations="all")
    assert sympy.expand(offered) == whole
    assert not refused.right


@seeded
@given(st.integers(0, 3), small, small, manners, st.sampled_from(["Solve ", ""]))
def test_no_solution_is_refused_however_it_is_written(first, middle, last, manner, verb):
    assume(first or middle)
    side = first * X**2 + middle * X + last
    roots = sorted(set(sympy.real_roots(side)))
    assume(roots)
    question = f"{verb}{typed(side, manner)} = 0"
    exact = " or ".join(f"x = {typed(root, 0)}" for root in roots)
    assert mark(question, exact, POINT).right
    for places in (1, 2, 3):
        rounded = ", ".join(f"{float(root):.{places}f}" for root in roots)
        marked = mark(question, rounded, POINT)
        assert marked.right or marked.doubt == "rounded"


@seeded
@given(st.integers(1, 99_999), st.integers(0, 3), st.sampled_from(["km m", "g kg", "cm mm"]))
def test_conversions_and_roundings_agree_with_sympy(digits, places, names):
    from sympy.physics import units

    start, end = names.split()
    number = sympy.Rational(digits, 10**places)
    value = number * units.convert_to(getattr(units, start), getattr(units, end)).args[0]
    text, answer = f"{float(number):.{places}f}", f"{float(value):.6f}".rstrip("0").rstrip(".")
    for written in (answer, f"{answer} {end}", f"{answer}{end}"):
        assert mark(f"{text} {start} in {end}", written, POINT).right
    tens = sympy.floor(number / 10 + sympy.Rational(1, 2)) * 10
    assert mark(f"Round {text} to the nearest 10", str(tens), POINT).right


def test_only_a_linear_equation_is_solved():
    def solve(equation, unknown):
        return linear_solution(cell_of(equation, POINT).node, unknown)

    assert solve("3(x − 2) = x + 4", "x") == 5
    for equation in ("x^2 = 4", "x + y = 4", "x = x", "12/x = 4", "x < 4"):
        assert solve(equation, "x") is None


def test_any_text_is_marked_or_passed_over():
    pieces = [*"0129xxy+-−/^()=?_√±%.,²½$", " ", " = ", " of ", " in ", " m", " or ", "99999"]
    verbs = ["", "Solve ", "Expand ", "Simplify ", "Factorise ", "half of ", "Round "]
    stream = random.Random(5)
    for _ in range(4000):
        question = stream.choice(verbs) + "".join(stream.choices(pieces, k=stream.randint(1, 6)))
        marked = mark(question, "".join(stream.choices(pieces, k=stream.randint(1, 2))), POINT)
        assert marked is None or marked.value
