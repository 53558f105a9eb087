"""SymPy works out each kind of algebra, and judges our answers, our marks and our slips."""

import re

import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sympy.abc import n, x, y

from puzzlewright.check.decoys import wrong_answers
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import answer_to, mark

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=8)
small = st.integers(-9, 9).filter(bool)
points = st.tuples(small, small)
polynomials = st.lists(small, min_size=2, max_size=4).map(lambda it: sympy.Poly(it, x).as_expr())


def typed(value):
    text = str(value).replace("**", "^").replace("*", "")
    return text.replace("sqrt", "√")


def read(text):
    plain = re.sub(r"√(\d+)", r"√(\1)", text.rpartition(" = ")[2]).replace("√", " sqrt")
    return sympy.parse_expr(plain, transformations="all")


def is_same(one, other):
    return sympy.cancel(one - other) == 0


def assert_marks(question, right, wrong):
    assert mark(question, right, Notation())[:3] == (True, right, None)
    assert not mark(question, wrong, Notation()).right


def assert_comes_to(question, value):
    assert is_same(read(answer_to(question, Notation())), value)
    assert_marks(question, typed(value), typed(value + 1))
    assert not any(
        is_same(read(it.text), value) for it in wrong_answers(question, typed(value))[:5]
    )


@seeded
@given(polynomials, small, small)
def test_substitution(terms, first, second):
    whole = terms + 3 * x * y
    question = f"Find {typed(whole)} when x = {first} and y = {second}"
    assert_comes_to(question, whole.subs({x: first, y: second}))


@seeded
@given(polynomials, small, small, small)
def test_functions(outer, slope, constant, at):
    inner = slope * x + constant
    both = f"f(x) = {typed(outer)} and g(x) = {typed(inner)}. Find"
    assert_comes_to(f"{both} f(g({at}))", outer.subs(x, inner).subs(x, at))
    assert_comes_to(f"{both} g^-1(x)", sympy.solve(inner - y, x)[0].subs(y, x))


@seeded
@given(st.integers(0, 3), small, small)
def test_sequences(lead, step, constant):
    rule = lead * n**2 + step * n + constant
    terms = ", ".join(str(rule.subs(n, it)) for it in range(1, 6))
    assert_comes_to(f"Find the nth term of {terms}", rule)
    assert_comes_to(f"Find the 20th term of {terms}", rule.subs(n, 20))
    assert_comes_to(f"Next term: {terms}", rule.subs(n, 6))


@seeded
@given(points, points, st.sampled_from(["<", ">", "<=", ">="]))
def test_inequalities(left, right, sign):
    assume(left[0] != right[0])
    sides = [slope * x + constant for slope, constant in (left, right)]
    solved = sympy.solveset(sympy.Rel(*sides, sign), x, sympy.S.Reals)
    question = f"Solve {typed(sides[0])} {sign} {typed(sides[1])}"
    (end,) = solved.boundary
    signs = [it + "=" * (end in solved) for it in ("><" if end + 1 in solved else "<>")]
    assert_marks(question, *(f"x {it} {end}" for it in signs))
    assert (
        read(answer_to(question, Notation()).replace("≤", "<=").replace("≥", ">=")).as_set()
        == solved
    )


@seeded
@given(points, points, points)
def test_simultaneous_equations(first, second, totals):
    assume(sympy.Matrix([first, second]).det())
    sides = [a * x + b * y for a, b in (first, second)]
    found = sympy.solve([side - total for side, total in zip(sides, totals, strict=True)])
    question = f"Solve {typed(sides[0])} = {totals[0]} and {typed(sides[1])} = {totals[1]}"
    key = f"x = {found[x]}, y = {found[y]}"
    assert answer_to(question, Notation()) == key
    assert_marks(question, key, f"x = {found[x]}, y = {found[y] + 1}")


@seeded
@given(st.integers(1, 3), small, small)
def test_quadratic_equations(lead, middle, last):
    roots = sympy.real_roots(terms := lead * x**2 + middle * x + last)
    assume(len(set(roots)) == 2)
    question, (low, high) = f"Solve {typed(terms)} = 0", map(typed, roots)
    assert_marks(question, f"x = {low} or x = {high}", f"x = {low} or x = {typed(roots[1] + 10)}")
    assert mark(question, f"x = {low}", Notation()).unfinished


@seeded
@given(points, points)
def test_rearranging(top, bottom):
    assume(sympy.Matrix([top, bottom]).det())
    above, below = (a * x + b for a, b in (top, bottom))
    question = f"Make x the subject of y = ({typed(above)})/({typed(below)})"
    assert_comes_to(question, sympy.cancel(sympy.solve(above / below - y, x)[0]))


@seeded
@given(small, small, small)
def test_completing_the_square(lead, middle, last):
    terms = lead * x**2 + middle * x + last
    question = f"Complete the square: {typed(terms)}"
    answer = answer_to(question, Notation())
    assert is_same(read(answer), terms)
    assert answer.count("x") == 1
    assert mark(question, typed(terms), Notation()).unfinished
    (at,) = sympy.solve(terms.diff(x))
    point = (at, terms.subs(x, at))
    assert_marks(f"Turning point of y = {typed(terms)}", str(point), str((at + 1, point[1])))


@seeded
@given(points, points)
def test_lines(start, end):
    assume(start[0] != end[0])
    segment, both = sympy.Segment(start, end), f"{start} and {end}"
    assert_comes_to(f"Gradient of the line through {both}", segment.slope)
    assert is_same(read(answer_to(f"Distance between {both}", Notation())), segment.length)
    middle = segment.midpoint
    assert_marks(f"Midpoint of {both}", str(middle.args), str((middle.x, middle.y + 1)))
    (line,) = sympy.solve(sympy.Line(segment).equation(x, y), y)
    assert_marks(
        f"Equation of the line through {both}", *(f"y = {typed(line + it)}" for it in (0, 1))
    )


@seeded
@given(st.integers(2, 9), st.integers(2, 9), st.integers(2, 9))
def test_indices_and_logarithms(base, first, second):
    index = sympy.multiplicity(base, base**first * base**second)
    question = f"Write {base}^{first} × {base}^{second} as a single power"
    assert_marks(question, f"{base}^{index}", f"{base}^{index + 1}")
    logs = sympy.logcombine(first * sympy.log(x) - sympy.log(second * y), force=True)
    question = f"Write {first} log(x) - log({second}y) as a single logarithm"
    assert is_same(read(answer_to(question, Notation())).args[0], logs.args[0])


@seeded
@given(small, points, points)
def test_vectors(size, first, second):
    def column(entries):
        return sympy.latex(sympy.Matrix(entries), mat_str="pmatrix", mat_delim="")

    value = size * sympy.Matrix(first) - sympy.Matrix(second)
    question = f"Work out ${size}{column(first)} - {column(second)}$"
    assert_marks(question, f"${column(value)}$", f"${column(value + sympy.Matrix([0, 1]))}$")


@seeded
@given(polynomials, small, small)
def test_calculus(terms, low, high):
    assert_comes_to(f"Differentiate {typed(terms + low / x)}", (terms + low / x).diff(x))
    assert_comes_to(
        f"Integrate {typed(terms)} from {low} to {high}", sympy.integrate(terms, (x, low, high))
    )
    question, whole = f"Integrate {typed(terms)}", sympy.integrate(terms, x)
    assert is_same(read(answer_to(question, Notation())).diff(x), terms)
    assert_marks(question, f"{typed(whole)} + c", f"{typed(whole + x)} + c")
