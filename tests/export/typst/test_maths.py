"""Roots, scripts and LaTeX as another library reads them back from the PDF."""

from dataclasses import replace

import pytest

import puzzlewright
from puzzlewright.cells.cell import cell_of
from puzzlewright.core.notation import Notation
from puzzlewright.maths.latex import commands

from readback import assert_well_set, pages_of, squashed

ROWS = [
    ("sqrt(8)", "2√2"),
    ("Roots of a quadratic", "x = (-b +- sqrt(b^2-4ac))/(2a)"),
    ("Sulfate, not Ca(OH)_2", "SO_4^2-"),
    ("Gradient of y = mx + c", "(y_2 - y_1)/(x_2 - x_1)"),
    (r"Half of $\sqrt[3]{x}$", r"$\sqrt[3]{\frac{x}{8}}$"),
    ("Try 8^(1/3) + 2^(x^2)", r"$0.\dot{3} \ne 0.\overline{27}$"),
    (r"$\text{#panic()}$", r"$\left|\frac{-3}{4}\right| \le \infty$"),
]


def pages(activity, rows):
    return pages_of(
        puzzlewright.make(activity, rows, code="maple", trust_answers=True).pdf(pages="pupil")
    )


def card_chars(text, wanted):
    """The largest print of each wanted character, which is the one on the card."""
    chars = pages("loop", [(text, "cat"), ("fox", "dog"), ("hen", "pig"), ("ant", "bee")])[0].chars
    found = ([it for it in chars if squashed(it.text) == char] for char in wanted)
    return [max(prints, key=lambda it: it.size) for prints in found]


@pytest.mark.parametrize("activity", ["loop", "maze"])
def test_maths_is_set_with_no_markup_left(activity):
    sheets = pages(activity, ROWS)
    for page in sheets:
        # An index sits within its root sign's bounds, and a bold ≠ is drawn in two strokes.
        assert_well_set(replace(page, chars=[it for it in page.chars if it.text not in "√≠"]))
    text = "".join(page.text for page in sheets)
    assert all(sign in text for sign in ("√", "±", "∞", "#panic()"))
    assert not any(markup in text for markup in ("sqrt", "\\", "$", "_", "^"))


def test_scripts_stay_readable_in_the_smallest_text():
    tail = " ".join(["word"] * 12)
    rows = [(rf"{tail} $\sqrt[7]{{x_{{9^5}}}}$ {row}", f"{row} cats") for row in range(10, 40)]
    chars = [char for page in pages("maze", rows) for char in page.chars if char.text in "𝑥795"]
    assert min(it.size for it in chars if it.text == "𝑥") * 0.68 < 8
    assert min(it.size for it in chars) > 7.99


def test_a_subscript_is_lower_and_a_root_index_higher():
    base, index = card_chars("K_7", "K7")
    assert index.size < base.size and index.bottom > base.bottom + 0.1 * base.size
    index, body = card_chars(r"$\sqrt[7]{9}$", "79")
    assert index.right < body.left and index.bottom < body.centre[1] + 0.1 * body.size


def test_a_line_never_breaks_inside_a_formula_of_an_equation():
    for words in range(1, 9):
        count, symbol = card_chars("mm " * words + r"\ce{Y + 7ZrF4}", "7Z")
        assert symbol.left >= count.right - 1 and abs(symbol.bottom - count.bottom) < 1


def test_a_fractional_power_cannot_be_taken_for_a_mixed_number():
    base, denominator = card_chars("9^(5/7)", "97")
    assert denominator.bottom < base.centre[1]


def test_algebra_is_italic_and_a_unit_is_not():
    letter, unit = card_chars("z = 5 K", "zK")
    assert (letter.text, unit.text) == ("𝑧", "K")
    assert [it.text for it in card_chars(r"$\frac{qz}{2}$", "qz")] == ["𝑞", "𝑧"]


def test_every_sign_that_latex_can_ask_for_has_a_glyph():
    cells = {it: cell_of(rf"\({it}\)", Notation()) for it in sorted(commands())}
    signs = [it for it, cell in cells.items() if "\\" not in cell.line]
    groups = [signs[start : start + 8] for start in range(0, len(signs), 8)]
    formulas = [r" \quad ".join(group) for group in groups]
    rows = [(rf"\({formula}\)", f"{place} cats") for place, formula in enumerate(formulas)]
    chars = [char for page in pages("loop", rows) for char in page.chars]
    text = squashed("".join(char.text for char in chars))
    written = {sign: squashed(cells[sign].line) for sign in signs}
    assert [sign for sign in signs if written[sign] not in text] == []
