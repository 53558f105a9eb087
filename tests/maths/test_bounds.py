import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.cells.compare import compare
from puzzlewright.cells.layout import pieces
from puzzlewright.core.notation import Notation
from puzzlewright.maths import grammar
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.parsing import parse
from puzzlewright.tasks.marking import mark

NOTATIONS = [Notation(), Notation("comma"), Notation(exact=True)]


@pytest.mark.parametrize("text", ["9^9^9^9", "(" * 80 + "1" + ")" * 80, "1+" * 100 + "1", "٣+٤"])
def test_what_is_past_the_bounds_is_not_read(text):
    assert parse(text, "point") is None


@pytest.mark.parametrize("text", ["1/0", "0^0", "0^-1", "9^9^9", "1^(9^99)", "(9^400)*(9^400)"])
def test_what_is_undefined_or_vast_has_no_value(text):
    assert value_of(parse(text, "point")) is None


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


def test_words_and_plain_numbers_do_not_load_lark():
    program = (
        "import sys; from puzzlewright.cells.compare import compare;"
        "from puzzlewright.tasks.marking import mark;"
        "from puzzlewright.cells.layout import pieces;"
        "from puzzlewright.core.notation import Notation as N;"
        "compare('Paris', '1/2 kg', N()); mark('Legs on a cat', '4', N()); pieces('4 legs', N());"
        "print('lark' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


@pytest.mark.parametrize("obstacle", ["unwritable", "damaged"])
def test_the_grammar_works_without_its_saved_tables(obstacle, tmp_path, monkeypatch, capfd):
    (tmp_path / "grammar.lark").write_bytes((grammar._HERE / "grammar.lark").read_bytes())
    blocked = "__pycache__" if obstacle == "unwritable" else "__pycache__/grammar.lark.cache"
    (tmp_path / blocked).parent.mkdir(exist_ok=True)
    (tmp_path / blocked).write_text("not tables")
    monkeypatch.setattr(grammar, "_HERE", tmp_path)
    assert value_of(grammar._parser.__wrapped__("point").parse("6×7")) == 42
    assert capfd.readouterr().err == ""
