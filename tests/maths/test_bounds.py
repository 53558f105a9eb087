import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.cells.cell import cell_of, pieces
from puzzlewright.cells.compare import compare
from puzzlewright.core.notation import Notation
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.marking import mark

NOTATIONS = [Notation(), Notation("comma"), Notation(exact=True)]


@pytest.mark.parametrize("text", ["9^9^9^9", "(" * 80 + "1" + ")" * 80, "1+" * 100 + "1", "٣+٤"])
def test_what_is_past_the_bounds_is_not_read(text):
    assert cell_of(text, Notation()).node is None


@pytest.mark.parametrize("text", ["1/0", "0^0", "0^-1", "9^9^9", "1^(9^99)", "(9^400)*(9^400)"])
def test_what_is_undefined_or_vast_has_no_value(text):
    assert value_of(cell_of(text, Notation()).node) is None


def test_long_numbers_are_exact():
    assert mark("9" * 160 + " + 1", "1" + "0" * 160, Notation()).right


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    st.text("01239 +-*x÷/^()=<.,?_`y%£²⁻½٣①𝟑", max_size=14) | st.text(max_size=8),
    st.text("019 -/.,½", max_size=5),
    st.sampled_from(NOTATIONS),
)
def test_any_text_gets_a_result(text, answer, notation):
    assert compare(text, f" {text} ", notation) == "same"
    assert all(pieces(text, notation))
    marked = mark(text, answer, notation)
    assert marked is None or mark(text, marked.value, notation).right
