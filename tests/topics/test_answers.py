"""SymPy reads these topics' printed text, knowing nothing of how it was made."""

import re
from collections import Counter
from functools import cache

import pytest
import sympy
from sympy.physics import units

from puzzlewright.topics.catalogue import find_topic
from puzzlewright.topics.registry import draw

READABLE = """number-bonds add-subtract times-tables division negative-numbers order-of-operations
fractions decimals percentages powers-and-roots rounding metric-units expanding-brackets
linear-equations"""
X = sympy.Symbol("x")
NAMES = {"R": cache(sympy.Rational), "x": X, "sqrt": sympy.sqrt, "__builtins__": {}}
UNITS = {
    "mm": (units.mm.scale_factor, "length"),
    "cm": (units.cm.scale_factor, "length"),
    "m": (units.m.scale_factor, "length"),
    "km": (units.km.scale_factor, "length"),
    "mg": (units.mg.scale_factor, "mass"),
    "g": (units.g.scale_factor, "mass"),
    "kg": (units.kg.scale_factor, "mass"),
    "tonne": (units.tonne.scale_factor, "mass"),
    "ml": (units.ml.scale_factor, "volume"),
    "cl": (units.cl.scale_factor, "volume"),
    "litre": (units.liter.scale_factor, "volume"),
}
AMOUNT = re.compile(r"([\d.]+) (mm|cm|km|mg|kg|ml|cl|m|g|tonne|litre)s?(²?)(?: |$)")
REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(\d+) (\d+/\d+)", r"(\1+\2)"),
        (r"(\d+/\d+)", r"(\1)"),
        (r"([\d.]+)%", r"(\1/100)"),
        (r"√(\d+)", r"sqrt(\1)"),
        (r"__", "x"),
        (r"(?<=[\dx)])(?=[x(])", "*"),
        (r"÷| out of ", "/"),
        (r" lots of | of |×", "*"),
        (r"−", "-"),
        (r"\^", "**"),
        (r"([\d.]+)", r"R('\1')"),
    ]
]


@cache
def value_of(text):
    """What an answer or a sum is worth. A measure is so many times a symbol for its kind."""
    if amounts := AMOUNT.findall(text):
        assert not AMOUNT.sub("", text)
        return sum(
            sympy.Rational(size)
            * (UNITS[unit][0] * sympy.Symbol(UNITS[unit][1])) ** (2 if squared else 1)
            for size, unit, squared in amounts
        )
    text = text.removeprefix("x = ")
    for pattern, replacement in REWRITES:
        text = pattern.sub(replacement, text)
    return eval(text, NAMES)


def only_solution(equation):
    left, right = (value_of(side) for side in equation.split(" = "))
    number, term = (left - right).as_coeff_Add()
    factor, unknown = term.as_coeff_Mul()
    assert unknown == X, equation
    return -number / factor


def rounded(number, size, kind):
    value, size = value_of(number), int(size or 1)
    if kind == "decimal":
        unit = sympy.Rational(1, 10**size)
    elif kind == "significant":
        unit = sympy.Integer(10) ** (len(str(int(value * 10**9))) - 9 - size)
    else:
        unit = size
    return (value / unit + sympy.S.Half) // 1 * unit


READINGS = [
    (r"Round (\S+) to (?:the nearest )?(\d*) ?(decimal|significant|whole|$).*", rounded),
    (r"Expand (?:and simplify )?(.*)", lambda text: sympy.expand(value_of(text))),
    (r"(?:Solve |Find x if )(.*)", only_solution),
    (r"(.*__.*)", only_solution),
    (r"(.*) = (\d+)\^n\. Find n", lambda text, base: sympy.log(value_of(text), int(base))),
    (r"Cube root of (\d+)", lambda text: sympy.cbrt(value_of(text))),
    (r"Increase (\d+) by (.*)", lambda start, by: value_of(start) * (1 + value_of(by))),
    (r"Decrease (\d+) by (.*)", lambda start, by: value_of(start) * (1 - value_of(by))),
    (r"Percentage rise from (\d+) to (\d+)", lambda old, new: value_of(f"{new} ÷ {old} − 1")),
    (r"Percentage fall from (\d+) to (\d+)", lambda old, new: value_of(f"1 − {new} ÷ {old}")),
    (r"(?:Simplify )?(.*?)(?: as a \w+| in \S+)?", value_of),
]


@cache
def worked_out(question):
    for pattern, work in READINGS:
        if found := re.fullmatch(pattern, question):
            return work(*found.groups())
    raise AssertionError(question)


@cache
def form_of(answer):
    """Its unit or other wording, and whether it is a fraction."""
    if "x" in answer and "=" not in answer:
        assert "(" not in answer
        return "expression"
    return re.sub(r"[−\d. ]|s$", "", answer)


def judge(rows):
    answers = {value_of(row.answer) for row in rows}
    assert len(answers) == len({row.question for row in rows}) == len(rows)
    assert not {row.question for row in rows} & {row.answer for row in rows}
    for row in rows:
        assert worked_out(row.question) == value_of(row.answer), row
        wrong = {value_of(text) for text in row.wrong}
        assert len(wrong) == len(row.wrong) <= 3 and not wrong & answers, row
        assert {form_of(text) for text in row.wrong} <= {form_of(row.answer)}, row
        if asked := re.search(r" in (\S+?)s?$", row.question):
            assert form_of(row.answer) == asked[1], row
        assert row.answer.endswith("%") == ("ercentage" in row.question), row
        assert len(row.question) <= 42 and len(row.answer) <= 18, row


@cache
def size_of(answer):
    """Expressions go by their highest power first."""
    if form_of(answer) == "expression":
        return float(value_of(answer.replace("x", "(1000)")))
    return float(value_of(answer).as_coeff_Mul()[0])


@cache
def fussiness(answer):
    """Least for the roundest: a fraction's bottom number, or the digits that are not padding."""
    if "/" in answer:
        return int(answer.partition("/")[2])
    return len(re.sub(r"\D", "", answer).strip("0"))


def guesses(rows):
    """How often each way of choosing, with no maths done, finds the answer among the four."""
    wins = Counter()
    for row in rows:
        wins[f"place {sum(size_of(text) < size_of(row.answer) for text in row.wrong)}"] += 1
        looks = [fussiness(text) for text in (row.answer, *row.wrong)]
        wins["roundest"] += (looks[0] == min(looks)) / looks.count(min(looks))
    return {way: count / len(rows) for way, count in wins.items()}


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("1/2 ÷ 1/4", "2"),
        ("2 1/3 − 1 1/2", "5/6"),
        ("2 + 3 × 4^2", "50"),
        ("15% of __ = 12", "80"),
        ("Round 0.0445 to 2 significant figures", "0.045"),
        ("Round 35 to the nearest 10", "40"),
        ("2 kg 50 g in g", "2050 g"),
        ("1 m² in cm²", "10000 cm²"),
        ("Solve 3(x − 2) = x + 4", "5"),
        ("Expand (x + 1)(x − 1)", "x^2 − 1"),
    ],
)
def test_the_reader_knows_answers_worked_by_other_means(question, value):
    assert worked_out(question) == value_of(value)


@pytest.mark.parametrize(
    ("name", "level"), [(name, it) for name in READABLE.split() for it in find_topic(name).levels]
)
def test_sympy_agrees_and_guessing_does_not_pay(name, level):
    lists = [draw(name, f"C{code}", level=level, count=4).rows for code in range(50)]
    for rows in lists:
        judge(rows)
    rows = [row for rows in lists for row in rows]
    with_three = [row for row in rows if len(row.wrong) == 3]
    assert len(with_three) > 0.95 * len(rows)
    found = guesses(with_three)
    assert max(found.values()) < 0.4, found


@pytest.mark.parametrize("name", ["fractions", "percentages", "expanding-brackets"])
def test_long_lists_are_right_too(name):
    judge(draw(name, "LONG", level="hard", count=40).rows)


@pytest.mark.parametrize("name", ["times-tables", "division"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_table_by_itself_fills_a_list_and_is_in_each_question(name, level):
    for table in (1, 2, 7, 10, 20):
        rows = draw(name, "OAK", level=level, tables=str(table)).rows
        judge(rows)
        assert all(str(table) in row.question.split() for row in rows)
