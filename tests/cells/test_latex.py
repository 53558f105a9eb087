import operator

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlewright
from puzzlewright.cells.cell import cell_of, pieces, unknown_latex
from puzzlewright.core.notation import Notation
from puzzlewright.export.html.markup import html_of
from puzzlewright.maths import tree
from puzzlewright.maths.latex import commands

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def cell(text):
    return cell_of(text, Notation())


@pytest.mark.parametrize(
    ("latex", "typed"),
    [
        (r"\frac13", "1/3"),
        (r"x \geq 5", "x ≥ 5"),
        (r"10^{-3}", "10^-3"),
        (r"$2\frac{1}{2}$", "2 1/2"),
        (r"$\frac{1}{2}x$", "(1/2)x"),
        (r"$\frac{1}{2x}$", "1/(2x)"),
        (r"${2x}^2$", "(2x)^2"),
        (r"$x^{n+1}$", "x^(n + 1)"),
        (r"$2^10$", "2^10"),
        (r"\[\frac{-b \pm \sqrt{b^2 - 4ac} } {2 a}\]", "(-b ± sqrt(b^2 - 4ac))/(2a)"),
        (r"\left(x-2\right)\left(x+2\right)", "(x - 2)(x + 2)"),
        (r"$\sqrt[3]{27}$", "∛(27)"),
        (r"$A = \pi r^2$", "A = πr^2"),
        (r"$\sin 30^\circ$", "sin 30°"),
        (r"$5\text{ cm}^2$", "5 cm^2"),
        (r"$1{,}000 \times 50\%$", "1,000 × 50%"),
        (r"$0.\dot{3}$", "0.3\u0307"),
        (r"$\angle ABC$", "∠ABC"),
        (r"Find \(x\) if $(x, y) = (1, 2)$.", "Find x if (x, y) = (1, 2)."),
        (r"$4 for $x$ pens", "$4 for x pens"),
        (r"`$x$` or $x$", "$x$ or x"),
        (r"$\mathbf{3 . 7 2}$", "3.72"),
        (r"$2: 5$", "2:5"),
        (r"$\frac{2}{3}=\frac{}{12}$", "2/3 = (□)/12"),
        (r"$\color{gold}\bigstar \times 4$", "★ × 4"),
        (r"$\text{\$5 each}$", "$5 each"),
        (r"a\( \)b", "a b"),
        (r"$\left\{\begin{array}{l}3 x \\ 2\end{array}\right.$", "{3x; 2"),
        (
            r"\begin{tabular}{|c|c|}\hline No pets & \( x \)\hline 5\% & $2$\end{tabular}",
            "No pets, x; 5%, 2",
        ),
        (r"\begin{tabular}{cc}\multicolumn{2}{c}{Town} \\ a & b\end{tabular}", "Town, ; a, b"),
        (r"\ce{CuSO4.5H2O}", "CuSO_4·5H_2O"),
        (r"\ce{[CuCl4]^2-}", "[CuCl_4]^(2-)"),
    ],
)
def test_latex_is_rewritten_as_typed_maths(latex, typed):
    assert cell(latex).line == typed
    assert unknown_latex(latex) == []


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "costs $5, or 3$",
        "$5-$10",
        "5 $ + 3 $",
        "5$ + 3$",
        "$2 + ____ = $____",
        "US$ or AU$",
        r"C:\temp",
        r"C:\pi",
        r"`$\begin$`",
        r"What does \frac do?",
        r"$\frac{1}{2$",
        "$x^2^3$",
        "$" + "{" * 400 + "1" + "}" * 400 + "$",
        "$" + r"\sqrt" * 300 + "2$",
        "$" + "(" * 400 + "1" + ")" * 400 + "$",
        "$" + "x^{" * 300 + "1" + "}" * 300 + "$",
        r"\(" * 100_000,
    ],
    ids=lambda text: text[:24],
)
def test_other_text_is_unchanged(text):
    assert pieces(text, Notation()) == (text.strip("`"),)
    assert unknown_latex(text) == []


def test_each_unknown_command_is_named_once():
    text = r"$\pi$ and $$\begin{tikzcd} \foo \\ \foo \end{tikzcd}$$"
    assert unknown_latex(text) == [r"\begin{tikzcd}", r"\foo", r"\end{tikzcd}"]
    assert cell(text).line == "π" + text[5:]


@pytest.mark.parametrize(
    ("latex", "typed"),
    [(r"\frac12", "½"), (r"$2\sqrt{x+1}$", "2sqrt(x+1)"), (r"$x\le-3$", "x <= -3")],
)
def test_latex_and_typed_maths_look_the_same(latex, typed):
    assert cell(latex).printed == cell(typed).printed


@pytest.mark.parametrize(
    ("text", "element"),
    [
        ("√8", "<msqrt><mrow><mn>8</mn></mrow></msqrt>"),
        ("∛8", "<mroot><mrow><mn>8</mn></mrow><mrow><mn>3</mn></mrow></mroot>"),
        ("O_2", "<msub><mrow><mtext>O</mtext></mrow><mrow><mn>2</mn></mrow></msub>"),
        ("x_1^2", "<mrow><mn>1</mn></mrow><mrow><mn>2</mn></mrow></msubsup>"),
        (r"$\overline{36}$", '<mrow class="overlined"><mrow><mn>36</mn></mrow>'),
        (r"$\dot{x}$", '<mover accent="true">'),
        (r"$\sum_{r=1}^n r$", "<munderover>"),
        (r"$\int_0^1 x$", "<msubsup>"),
        (r"\ce{A ->[heat] B}", "<mtext>heat</mtext></mrow></mover>"),
        (r"\ce{^{14}_{6}C}", "<mn>6</mn></mrow><mrow><mn>14</mn></mrow></msubsup>"),
        ("d^2y/dx^2", "<mfrac>"),
        (r"$x\text{<b>}$", "&lt;</mo><mtext>b</mtext>"),
    ],
)
def test_each_piece_has_mathml(text, element):
    assert element in html_of(text, Notation())


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (r"Halve $\frac{1}{2$", [("error", "broken-latex")]),
        (r"\(x^2^3\)", [("error", "broken-latex")]),
        (r"$\begin{pmatrix}1 \\ 2$", [("error", "broken-latex")]),
        (r"\begin{tabular}{c}\foo\end{tabular}", [("error", "unknown-latex")]),
        (r"Work out \frac{1}{2} of it", [("warning", "stray-latex")]),
        (r"Expand \(x + 1", [("warning", "stray-latex")]),
        (r"\frac{1}{2", [("warning", "stray-latex")]),
        (r"`\frac{1}{2`", []),
        (r"Open C:\temp\pi", []),
        ("$5 & $10", []),
        ("$" + r"\left(\begin{array}{c}1 \\ 2\end{array}\right)" * 4 + "$", []),
    ],
)
def test_latex_that_will_not_be_set_is_a_problem_of_its_row(text, found):
    problems = puzzlewright.check([("fox", "dog"), (text, "cat")]).problems
    assert [(it.severity, it.kind) for it in problems if it.rows == (2,)] == found


def test_a_number_in_bold_is_still_that_number():
    (problem,) = puzzlewright.check([(r"Round $\mathbf{1 2 6}$ to the nearest 10", "120")]).problems
    assert problem.kind == "wrong-answer"


X = sympy.Rational(7, 3)
FORMS = [
    (r"\frac{%s}{%s}", operator.truediv),
    (r"\left(%s + %s\right)", operator.add),
    (r"(%s)(%s)", operator.mul),
    (r"(%s \div \frac{1}{%s})", operator.mul),
    (r"\frac{%s}{3}\sqrt{%s}", lambda left, right: left / 3 * sympy.sqrt(right)),
    (r"\sqrt[5]{%s}\sqrt[3]{%s}", lambda left, right: sympy.root(left, 5) * sympy.cbrt(right)),
    (r"\frac{{%s}^2}{%s}", lambda left, right: left**2 / right),
]
FORMULAS = st.recursive(
    st.sampled_from([("2", sympy.Integer(2)), ("15", sympy.Integer(15)), ("x", X), ("3x", 3 * X)]),
    lambda inner: st.builds(
        lambda form, left, right: (form[0] % (left[0], right[0]), form[1](left[1], right[1])),
        st.sampled_from(FORMS),
        inner,
        inner,
    ),
    max_leaves=4,
)
OPERATIONS = {"+": operator.add, "^": operator.pow, "": operator.mul}


def value(node):
    match node:
        case tree.Number(_, typed):
            return sympy.Integer(typed)
        case tree.Variable("x"):
            return X
        case tree.Bracketed(body):
            return value(body)
        case tree.Root(index, body):
            return sympy.root(value(body), index)
    divide = {"/": operator.truediv, "÷": operator.truediv}
    return (OPERATIONS | divide)[node.sign](value(node.left), value(node.right))


@SEEDED
@given(FORMULAS)
def test_rewriting_keeps_the_value(formula):
    latex, expected = formula
    read = cell(f"${latex}$")
    for node in (read.node, cell(read.line).node):
        assert float(value(node)) == pytest.approx(float(expected))


@settings(SEEDED, max_examples=1000)
@given(
    st.lists(
        st.sampled_from([*"{}{}^_()[]|.-12x ", "12", "xy", r"\frac", r"\sqrt", r"\left", r"\text"])
        | st.sampled_from(sorted(commands())),
        max_size=10,
    )
)
def test_any_jumble_keeps_its_digits(tokens):
    text = r"\(" + "".join(tokens) + r"\)"
    shown = repr([getattr(it, "body", it) for it in pieces(text, Notation())])
    assert [shown.count(digit) for digit in "12"] == [text.count(digit) for digit in "12"]
