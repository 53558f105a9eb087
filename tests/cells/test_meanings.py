import random
from itertools import combinations

import pytest

import puzzlewright
from puzzlewright.cells.compare import Index, compare
from puzzlewright.core.notation import Notation

POINT = Notation()

SAME = [
    ("√8", "sqrt(8)", r"$\sqrt{8}$"),
    ("2π", "2pi", "2 pi"),
    ("π", "pi"),
    ("y^3", "y**3"),
    ("±3", "+-3", "+/-3"),
    ("7/8", r"\frac78", r"\(\frac{7}{8}\)"),
    ("BB", "BB."),
]
ALIKE = [
    ("2(x+1)", "2x+2", "x + x + 2"),
    ("√8", "2√2", "8^(1/2)", "4/√2"),
    ("∛-27", "-3", "minus three"),
    ("50%", "0.5", "a half", "half", "fifty per cent", "nought point five"),
    ("1 m", "100 cm", "1000mm", "one metre", "0.001 km"),
    ("£1.50", "150p", "150 pence", "1.5 pounds"),
    ("$0.25", "25c", "25 cents"),
    ("€2", "200c", "two euros"),
    ("£2 million", "£2,000,000"),
    ("90 min", "1.5 h", "1 hour 30 minutes", "1h 30min", "one and a half hours"),
    ("half an hour", "30 minutes"),
    ("5 ft 3 in", "63 inches", "5'3\""),
    ("1 litre", "1000 cm³", "1000 ml", "1 dm3"),
    ("1 m²", "10000 square centimetres"),
    ("36 km/h", "10 m/s", "10 ms⁻¹", "10 metres per second"),
    ("4.5×10^3 m", "4.5 km"),
    ("3π cm", "30π mm"),
    ("90°", "90 degrees"),
    ("five apples", "5 apples"),
    ("x = 3", "3", "three"),
    ("2x = 6", "x = 3", "6/x = 2", "x + 1 = 4"),
    ("x = 12 cm", "12 cm"),
    ("v = u + at", "a = (v - u)/t", "v - at = u"),
    ("A = πr²", "A/π = r^2"),
    ("x^2 = 3x + 4", "(x - 4)(x + 1) = 0"),
    ("3 - x < 1", "x > 2", "2x > 4"),
    ("1 < x <= 4", "8 ≥ 2x > 2", "x > 1 and x ≤ 4"),
    ("x < 1 or x > 4", "x > 4 or x < 1"),
    ("x ≠ 2", "2x ≠ 4"),
    ("2:4", "1:2", "0.5 : 1", "10:20"),
    ("2:4:6", "1:2:3"),
    ("4.5×10^2", "450", "4.5e2", "four hundred and fifty"),
    ("a dozen", "twelve", "12", "3 × 4"),
    ("half a million", "500,000", "five hundred thousand"),
    ("two and three quarters", "2.75"),
    ("one hundred and twenty-one", "121"),
    ("two-thirds", "2/3", "0.666...", "0.(6)", "0.6 recurring"),
    ("21st", "twenty-first"),
    ("3:30 pm", "15:30"),
    ("quarter to one", "12:45"),
    ("half past three", "3:30"),
    ("(0.5, -2)", "(1/2,-2)", "P(2/4, -2)"),
    ("x = 2, y = 5", "y = 5 and x = 2", "(2, 5)"),
    ("[1, ∞)", "[2/2, ∞)"),
    ("x = ±3", "3 or -3", "x = -3, x = 3", "{3, -3}"),
    ("1 ± √2", "1 - √2, 1 + √2"),
    ("xy", "x × y", "y(x)"),
    ("2abcd", "ab × 2cd"),
    ("BB", "Bb", "bb"),
    ("CO", "Co"),
    ("X + 1", "x + 1"),
]
SOUND_ALIKE = [("two", "too"), ("their house", "There house."), ("4", "for")]
DIFFERENT = [
    ("x = 3", "y = 3"),
    ("x = 3", "x > 3"),
    ("x = 2x - 3", "2x - 3"),
    ("x^2 = 9", "x = 3"),
    ("x < 3", "x <= 3"),
    ("x > 1 and x < 4", "x > 1 or x < 4"),
    ("2 + 2 = 4", "3 + 3 = 6"),
    ("R - r", "r - R"),
    ("sin(2x)", "2sin(x)"),
    ("√2", "1.414"),
    ("π", "22/7"),
    ("±3", "3"),
    ("5 mW", "5 MW"),
    ("1 kg", "1 l"),
    ("£1", "100c"),
    ("0 cm", "0 kg"),
    ("20 °C", "20 °F"),
    ("1:2", "2:1"),
    ("1:2", "1/2"),
    ("2:30", "1:15"),
    ("3 am", "3 pm"),
    ("10-12", "-2"),
    ("yo-yo", "0"),
    ("tea", "eat"),
    ("3 men", "3 nem"),
    ("1st", "1"),
    ("third", "1/3"),
    ("twenty-third", "20/3"),
    ("one two", "3"),
    ("3, 5, 7", "7, 5, 3"),
    ("3 cm and 4 cm", "7 cm"),
    ("(1, 2)", "[1, 2]"),
    ("(1,2)", "(1,20)"),
    ("(1, 2)", "1, 2"),
    ("x = 2, y = 5", "x = 5, y = 2"),
    ("9^9^9^9", "9^9^9^8"),
    ("9^(9^9)", "8^(9^9)"),
    ("x^(9^99)", "y^(9^99)"),
    ("2^(1/99999)", "3^(1/99999)"),
    ("√" * 90 + "2", "√" * 90 + "3"),
]


def pairs(groups):
    return [pair for group in groups for pair in combinations(group, 2)]


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [(*pair, "same") for pair in pairs(SAME)]
    + [(*pair, "alike") for pair in pairs(ALIKE + SOUND_ALIKE)]
    + [(*pair, "different") for pair in DIFFERENT],
)
def test_verdicts_hold_both_ways_round(first, second, verdict):
    assert compare(first, second, POINT) == compare(second, first, POINT) == verdict


def test_exact_finds_nothing_alike():
    verdicts = {compare(*pair, Notation(exact=True)) for pair in pairs(ALIKE + SOUND_ALIKE)}
    assert verdicts == {"different"}


def test_two_answers_are_read_as_one_list():
    assert puzzlewright.compare("2,5", "5/2") == "same"
    assert puzzlewright.compare("2,5", "2.5") == "alike"
    assert puzzlewright.compare("(2,5; 3)", "(5/2; 3)") == "alike"
    assert puzzlewright.compare("(1,2)", "(1,20)", decimal="comma") == "different"


def test_alike_is_not_passed_along():
    index = Index(POINT)
    for text in ["x = 3", "y = 3", "3", "4"]:
        index.add(text, text)
    assert index.like("3") == [("x = 3", "alike"), ("y = 3", "alike"), ("3", "same")]
    assert index.like("3 = y") == [("y = 3", "same"), ("3", "alike")]


def test_an_index_goes_by_sight_not_sound():
    index = Index(POINT)
    index.add("their", 1)
    assert index.like("there") == []


def test_any_text_gets_one_verdict_whichever_comes_first():
    parts = [*"0123 xy+-/^()=<,.:%£√π±²½{}[]'$\\", "sqrt(", " and ", " or ", ", ", " cm", "half"]
    parts += [" a ", "million", "two", " point ", "e", "...", "99", " past ", "p", "≥", "∛"]
    draws = random.Random(5)

    def draw(count):
        return int(draws.random() * count)

    for _ in range(1500):
        first, second = ("".join(parts[draw(len(parts))] for _ in range(draw(7))) for _ in "12")
        for notation in (POINT, Notation("comma")):
            assert compare(first, second, notation) == compare(second, first, notation)
            assert compare(first, f" {first} ", notation) == "same"
