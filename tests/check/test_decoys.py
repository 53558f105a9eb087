from collections import Counter

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.check.believable import TABLE_NUMBERS
from puzzlewright.check.decoys import with_wrong_answers, wrong_answers
from puzzlewright.check.model import Wrong
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row

MODES = ["auto", "typed", "rules", "spelling", "borrow"]
POINT = Notation()


def chosen(lines, mode="auto", notation=POINT):
    rows = [Row(row, line[0], line[1], tuple(line[2:])) for row, line in enumerate(lines, 1)]
    return with_wrong_answers(rows, mode, notation)


def texts(wrongs):
    return [wrong.text for wrong in wrongs]


def facts(pairs):
    return [(f"{first} × {second}", str(first * second)) for first, second in pairs]


@pytest.mark.parametrize("mode", MODES)
def test_typed_wrong_answers_lead_and_only_some_modes_add_more(mode):
    (question,), problems = chosen([("6 × 7", "42", "76", "41")], mode)
    assert question.wrong[:2] == (Wrong("76", "typed"), Wrong("41", "typed"))
    assert texts(question.wrong).count("41") == 1
    assert (len(question.wrong) == 2) == (mode in ("typed", "borrow"))
    assert problems == []


def test_slips_are_the_same_in_every_mode_and_ignore_other_rows():
    lines = [("6 × 7", "42", "76"), ("6 × 8", "48")]
    (slips,) = {chosen(lines, mode)[0][0].slips for mode in MODES}
    assert texts(slips) == [
        "76",
        "36",
        "48",
        "35",
        "49",
        "41",
        "43",
        "13",
        "420",
        "4.2",
        "40",
        "44",
        "39",
        "45",
    ]
    assert chosen(lines, "likely") == chosen(lines, "auto")


def test_one_note_lists_the_typed_wrong_answers_that_are_dropped():
    lines = [("0,3 + 0,7", "1", "1,0", "0,1", "1/10"), ("1 + 1", "2", "1")]
    questions, (problem,) = chosen(lines, "typed", Notation("comma"))
    assert [texts(question.wrong) for question in questions] == [["0,1"], []]
    assert (problem.severity, problem.kind, problem.rows) == (
        "note",
        "wrong-answer-dropped",
        (1, 2),
    )
    assert problem.message == (
        'These wrong answers are left out: "1,0" in row 1 (its own answer), '
        '"1/10" in row 1 (a repeat) and "1" in row 2 (the answer in row 1).'
    )
    assert questions[1].slips[0] == Wrong("1", "typed", cause="wrong-operation")


def test_a_long_note_still_names_every_row():
    _, (problem,) = chosen([(f"Q{row}", "yes", "Yes") for row in range(30)])
    assert problem.message.endswith("and more in rows 13 to 30.")


def test_exact_keeps_a_typed_answer_of_another_form():
    (question,), problems = chosen(
        [("Simplify 12/16", "3/4", "6/8")], "typed", Notation(exact=True)
    )
    assert (texts(question.wrong), problems) == (["6/8"], [])


@pytest.mark.parametrize("mode", MODES)
def test_a_planted_mistakes_true_value_is_a_slip_and_never_printed(mode):
    questions, _ = chosen([("7 x 8", "54", "56"), ("5 x 11", "55", "56.0"), ("8 x 8", "64")], mode)
    assert questions[0].slips[0] == Wrong("56", "true-value")
    assert not {"56", "56.0"} & {text for each in questions for text in texts(each.wrong)}


def test_auto_keeps_to_the_range_and_form_of_the_list():
    questions, _ = chosen([(f"{part} + ? = 10", str(10 - part)) for part in (1, 4, 6, 9)])
    assert {text for each in questions for text in texts(each.wrong)} == set("23578")
    questions, _ = chosen([("a", "1/2"), ("b", "1/8"), ("c", "7/8"), ("d", "2/5")])
    assert questions[0].wrong == ()
    assert set(texts(questions[3].wrong)) == {"1/5", "3/5", "4/5"}


def test_each_unit_has_a_range_of_its_own():
    questions, _ = chosen([("a", "2 kg"), ("b", "5 kg"), ("c", "9 kg"), ("d", "900 g")])
    assert set(texts(questions[0].wrong)) == {"3 kg", "4 kg"}


def test_made_answers_are_written_as_the_list_writes():
    questions, _ = chosen([("a", "−2"), ("b", "0"), ("c", "1,500"), ("d", "250")], "rules")
    assert "−1" in texts(questions[1].wrong)
    assert "2,500" in texts(questions[3].wrong)


def test_a_row_on_its_own_gets_believable_wrong_answers():
    wrongs = wrong_answers("6 × 7", "42")
    assert wrongs[0].rule == "table-neighbour"
    assert {"35", "36", "48", "49", "41", "43"} <= set(texts(wrongs))
    assert not {"420", "4.2"} & set(texts(wrongs))


def test_the_answer_is_neither_predictably_the_middle_nor_the_only_table_number():
    places, disguised = Counter(), 0
    pairs = [(first, second) for first in range(3, 13) for second in range(3, 13)]
    for start in range(10):
        for question in chosen(facts(pairs[start * 3 % 10 :: 11] + pairs[start::9]))[0]:
            decoys = [int(text) for text in texts(question.wrong[:2])]
            places[sum(decoy < int(question.answer) for decoy in decoys)] += 1
            disguised += any(decoy in TABLE_NUMBERS for decoy in decoys)
    assert all(0.2 < places[place] / places.total() < 0.45 for place in range(3))
    assert disguised / places.total() > 0.85


def _value(text):
    """Read by SymPy, which takes a mixed number as a sum."""
    sign = -1 if text[0] in "-−" else 1
    return sign * sum(sympy.Rational(part) for part in text.lstrip("-−").split())


_numbers = st.integers(-12, 12).map(str) | st.sampled_from(["1/2", "3/4", "2/6", "0.5", "2.25"])


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(
    st.lists(st.tuples(_numbers, st.sampled_from("+-*"), _numbers), min_size=1, max_size=6),
    st.sampled_from(["auto", "rules"]),
    st.booleans(),
)
def test_no_slip_is_right_and_no_decoy_is_any_rows_answer(sums, mode, as_decimal):
    values = [sympy.sympify("({}) {} ({})".format(*each), rational=True) for each in sums]
    answers = [
        str(float(value)) if as_decimal and 10**4 % value.q == 0 else str(value) for value in values
    ]
    lines = [(" ".join(each), answer) for each, answer in zip(sums, answers, strict=True)]
    for question, value in zip(chosen(lines, mode)[0], values, strict=True):
        decoys = [_value(text) for text in texts(question.wrong)]
        assert value not in [_value(text) for text in texts(question.slips)]
        assert not set(decoys) & set(values)
        assert len(set(decoys)) == len(decoys)
        assert not any(text[0] in "-−" and _value(text) == 0 for text in texts(question.slips))


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.text("0129 +-x÷/^().,½", max_size=9),
    st.text("0129 -/.,£x=½²aé", max_size=6) | st.just("9" * 160),
    st.sampled_from(MODES),
)
def test_any_row_gets_a_result(question, answer, mode):
    assert answer not in texts(wrong_answers(question, answer, mode))
