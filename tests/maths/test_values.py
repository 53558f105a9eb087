from fractions import Fraction

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import compare
from puzzlewright.core.notation import Notation
from puzzlewright.maths.tree import unknowns
from puzzlewright.maths.values import equivalent, evaluate, value_of

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=80)


def tree(text):
    return cell_of(text, Notation()).node


def expressions(*atoms):
    def joined(parts):
        return st.builds("({}){}({})".format, parts, st.sampled_from("+-*"), parts)

    return st.recursive(st.sampled_from(atoms), joined, max_leaves=5)


POLYNOMIALS = expressions("x", "y", "1", "2", "3/4", "x^2")
SURDS = expressions("sqrt(2)", "sqrt(8)", "sqrt(3)", "1/sqrt(2)", "pi", "2", "8^(2/3)")


def expanded(text):
    return sympy.expand(sympy.sympify(text))


def typed(expression):
    return str(expression).replace("**", "^")


@SEEDED
@given(POLYNOMIALS | SURDS)
def test_an_expression_matches_what_sympy_expands_it_to(text):
    other = typed(expanded(text))
    assert equivalent(tree(text), tree(other)) is True
    assert compare(text, other, Notation()) != "different"


@SEEDED
@given(POLYNOMIALS | SURDS, POLYNOMIALS | SURDS)
def test_two_expressions_match_only_if_sympy_agrees(first, second):
    equal = expanded(first) == expanded(second)
    assert equivalent(tree(first), tree(second)) is equal
    assert (compare(first, second, Notation()) != "different") is equal


@SEEDED
@given(POLYNOMIALS, st.sampled_from(["=", "<", ">="]), st.sampled_from([-3, 2]))
def test_scaling_keeps_a_relation_unless_it_turns_an_inequality(side, sign, scale):
    scaled = typed(expanded(f"{scale}*({side} + z)"))
    verdict = compare(f"{side} + z {sign} 5", f"{scaled} {sign} {5 * scale}", Notation())
    assert verdict == ("alike" if sign == "=" or scale > 0 else "different")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("sqrt(9/4)", Fraction(3, 2)),
        ("cbrt(-27)", -3),
        ("⁵√32", 2),
        ("3²√4", 18),
        ("8^(-2/3)", Fraction(1, 4)),
        ("12.5%", Fraction(1, 8)),
        ("√(10^200)", 10**100),
        ("√2", None),
        ("√-4", None),
        ("±3", None),
        ("5 ± 1", None),
        ("2^(1/9^99)", None),
    ],
)
def test_roots_have_an_exact_value_only_if_it_is_rational(text, value):
    assert value_of(tree(text)) == value


def test_surds_that_cancel_come_out_exact():
    assert evaluate(tree("√2 × √8"), {}) == Fraction(4)
    assert evaluate(tree("1/(√2 × √2 - 2)"), {}) is None


def test_pi_is_a_number_not_an_unknown():
    assert unknowns(tree("pi r^2 h")) == {"r", "h"}
    assert str(evaluate(tree("pi"), {}))[:70] == str(sympy.pi.evalf(90))[:70]


@pytest.mark.parametrize(("first", "second"), [("√(x²)", "x"), ("1/0", "x"), ("9^(9^9)", "1")])
def test_what_cannot_be_told_is_left_open(first, second):
    assert equivalent(tree(first), tree(second)) is None
