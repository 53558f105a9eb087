import pytest

import puzzlewright
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import mark


def first(question, answer, count=3):
    return {it.text for it in puzzlewright.wrong_answers(question, answer)[:count]}


@pytest.mark.parametrize(
    ("question", "answer", "slips"),
    [
        ("A coach seats 40. Six trips need 7 coaches. Seats?", "280", {"47"}),
        ("Entry is £9, then £2 a ride. Ali has 6 rides. His bill?", "£21", {"£12", "£66"}),
        ("Oats and nuts go in the ratio 2:7. With 10 cups of oats, nuts?", "35", {"15"}),
        ("Squash to water is 1:4. The share that is squash?", "1/5", {"1/4", "4/5"}),
        ("0.4 × 13", "5.2", {"52", "0.52"}),
        ("3 m² in cm²", "30000", {"300"}),
        ("1.5 hours in minutes", "90", {"150"}),
        ("Write as a single fraction 2/x + 3/y", "(3x + 2y)/(xy)", {"5/(x + y)"}),
        ("Factorise x^2 + 7x + 6", "(x + 1)(x + 6)", {"(x - 1)(x - 6)"}),
        ("Under four", "x < 4", {"x > 4", "x <= 4"}),
        ("The mirror line", "y = 2x - 1", {"y = 2x + 1"}),
        ("The corner", "(3, 5)", {"(3, -5)"}),
    ],
)
def test_likely_slips_come_early(question, answer, slips):
    assert slips <= first(question, answer, 4)


def test_numbers_that_do_not_give_the_answer_give_no_working():
    rules = {it.rule for it in puzzlewright.wrong_answers("Wives of Henry 8 by 1547", "6")}
    assert rules <= {"off-by-one", "off-by-two", "off-by-three", "number-copied"}


def test_the_question_s_own_numbers_are_used_only_where_they_look_like_the_answer():
    offered = puzzlewright.wrong_answers("Which bus after the 12.5, the 9 and the 4000?", "15")
    assert [it.text for it in offered if it.rule == "number-copied"] == ["9"]


def test_a_table_s_equation_need_not_be_a_formula():
    question = f"Here is a table of values for $2x + y = 10$ {TABLE}"
    marks = [puzzlewright.check([(question, it)]).questions[0].marked for it in ("16", "4")]
    assert marks == ["right", "wrong"]


def test_a_coefficient_is_never_written_as_0_or_1():
    assert not first("The gradient", "2e^2x", 9) & {"0e^2x", "1e^2x"}


TABLE = r"\begin{tabular}{|c|c|c|}\hline $x$ & 1 & $-3$ \\ $y$ & 3 & $\bigstar$\end{tabular}"


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("Convert this percentage to a fraction: 35%", "7/20", "3/5"),
        ("Round this number to 2 significant figures: 0.4671", "0.47", "0.46"),
        ("71.38 What is this number rounded to 1 decimal place?", "71.4", "71.3"),
        (r"What should replace the star? $\bigstar \times 6 = 84$", "14", "78"),
        (r"$3\frac{1}{2} - \frac{1}{4} = 3\frac{1}{\square}$", "4", "2"),
        ("Factorise this expression, if possible: t^2 - 9", "(t + 3)(t - 3)", "(t - 3)^2"),
        ("4 km is the same as ___ m", "4000", "400"),
        (f"Here is a table of values for $y = x^2 + 2$ {TABLE}", "11", "-7"),
    ],
)
def test_the_wordings_of_question_banks_are_marked(question, right, wrong):
    assert [mark(question, it, Notation()).right for it in (right, wrong)] == [True, False]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("3 + 4 doubled", "14"),
        ("12 × 5 has how many digits?", "2"),
        ("1.5 + 2.2 tenths digit", "7"),
    ],
)
def test_words_after_a_sum_may_ask_something_else(question, answer):
    assert mark(question, answer, Notation()) is None
