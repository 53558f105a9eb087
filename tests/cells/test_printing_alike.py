"""Cells that print alike compare as the same, however each was typed."""

from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import compare
from puzzlewright.core.notation import Notation

NOTATIONS = [Notation(), Notation("comma"), Notation(exact=True)]

# Each is typed, in Unicode, and in LaTeX.
ATOMS = [
    ("2", "2", "2"),
    ("15", "15", "15"),
    ("0.5", "0.5", "0.5"),
    ("x", "x", "x"),
    ("3y", "3y", "3 y"),
    ("x_1", "x₁", "x_{1}"),
    ("1/2", "½", r"\frac12"),
    ("2 3/4", "2¾", r"2\tfrac{3}{4}"),
    ("2pi", "2π", r"2\pi"),
    ("x^2", "x²", "x^{2}"),
    ("10^-3", "10⁻³", "10^{-3}"),
    ("5 cm", "5\u00a0cm", r"5\text{ cm}"),
    ("4 cm^2", "4 cm²", r"4\,\mathrm{cm}^2"),
    ("30°", "30°", r"30^\circ"),
    ("50%", "50%", r"50\%"),
    ("□", "⬜", r"\square"),
    ("CO_2", "CO₂", r"\ce{CO2}"),
]
SHAPES = [
    ("%s+%s", "%s + %s", "%s+%s"),
    ("%s - %s", "%s − %s", "%s-%s"),
    ("%s*%s", "%s × %s", r"%s\times %s"),
    ("(%s)/(%s)", "(%s)⁄(%s)", r"\frac{%s}{%s}"),
    ("sqrt(%s)+%s", "√(%s) + %s", r"\sqrt{%s}+%s"),
    ("(%s)^(%s)", "(%s)^(%s)", r"\left(%s\right)^{%s}"),
    ("%s <= %s", "%s ≤ %s", r"%s\le %s"),
    ("(%s, %s)", "(%s, %s)", "(%s, %s)"),
    ("%s or %s", "%s or %s", r"%s\text{ or }%s"),
]
SPELLINGS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(
        lambda *each: tuple(
            shape % (left, right) for shape, left, right in zip(*each, strict=True)
        ),
        st.sampled_from(SHAPES),
        inner,
        inner,
    ),
    max_leaves=3,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(SPELLINGS, st.sampled_from(["%s", "about %s", "%s."]), st.sampled_from(NOTATIONS))
def test_cells_that_print_alike_are_the_same(spellings, sentence, notation):
    typed, unicode, latex = spellings
    texts = [
        typed,
        unicode,
        f"${latex}$",
        rf"\({latex}\)",
        f"`{unicode}`",
        rf"$\text{{{unicode}}}$",
    ]
    printed = defaultdict(list)
    for text in texts:
        printed[cell_of(sentence % text, notation).printed].append(sentence % text)
    for first, *others in printed.values():
        assert [it for it in others if compare(first, it, notation) != "same"] == []


@pytest.mark.parametrize("spellings", ATOMS, ids=lambda it: it[0])
def test_each_way_of_typing_reaches_one_reading(spellings):
    typed, unicode, latex = spellings
    assert {compare(typed, it, Notation()) for it in (unicode, f"${latex}$")} == {"same"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("$x_1+2$", "$2+x_1$"),
        ("7 + ⬜", "7 + □"),
        ("30°", "30˚"),
        ("30°", "30º"),
        ("P", "Р"),
        ("Ρ", "P"),
        ("Hoc", "Нос"),
        ("нос", "Нос"),
        ("5 µm", "5 μm"),
        ("Na^+", "Na⁺"),
        ("H2O", "H₂O"),
        ("3 r 2", "3 remainder 2"),
        ("3r2", "3 Rest 2"),
        (r"$0.\overline{3}$", r"$0.\dot{3}$"),
        ("$3$ + `4`", "4 + 3"),
        (r"$\binom{1}{2}$", r"$\begin{pmatrix}1\\2\end{pmatrix}$"),
    ],
)
def test_these_are_one_answer(first, second):
    assert compare(first, second, Notation()) == "same"


@pytest.mark.parametrize(("first", "second"), [("Maße", "Masse"), ("CoCl2", "COCl2"), ("α", "a")])
def test_letters_that_carry_meaning_are_kept(first, second):
    assert compare(first, second, Notation()) == "different"
