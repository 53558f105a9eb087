"""Lists as they are typed on a worksheet, with labels, numbers, titles and formulas."""

import pytest
from list_files import cells, listed, said

PETS = [("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]


def each(form, between="\n"):
    return between.join(form.format(*pair, n=n) for n, pair in enumerate(PETS, 1))


@pytest.mark.parametrize(
    "text",
    [
        each("Q: {}\nA: {}"),
        each("Q{n}. {}\nA{n}. {}", "\n\n"),
        each("**Question:** {}\n**Answer:** {}", "\n---\n"),
        each("Q: {}   A: {}"),
        each("Question : {}\nRéponse : {}"),
        each("Pregunta: {}\nRespuesta: {}"),
        each("F: {}\nA: {}"),
        each("P: {}\nR: {}"),
        each("{n}. {}\nAnswer: {}"),
        each("{}\n{}", "\n\n"),
        each("{n}. {}\n{}"),
        each("{n}. {0}") + "\n\nAnswers\n" + each("{n}. {1}"),
        each("{n}) {0} (2 marks)") + "\nLösungen: " + each("{n}) {1}", "  "),
        each("{0}") + "\n\nAnswer key\n" + each("{1}"),
        each("{},{}", ";") + ";",
        each("{}\t{}", ";"),
        each("{} - {}", ";"),
        each("{}::{}", "##"),
    ],
)
def test_each_layout_gives_the_same_rows(text):
    assert cells(text) == PETS
    assert cells(text.replace("\n", "\r\n")) == PETS


@pytest.mark.parametrize("form", ["{} = {}", "{} | {}", "{} - {}", "{}: {}", "Q: {}\nA: {}"])
@pytest.mark.parametrize("title", ["Animals\n\n", "Week 3 words\n", "# Animals\n", "Name: ____\n"])
def test_a_title_is_passed_over_with_a_note(title, form):
    assert cells(title + each(form)) == PETS
    assert title.strip() in said(title + each(form), "passed-over")


def test_a_first_row_that_lacks_its_answer_is_no_title():
    assert cells("pig\n" + each("{} = {}")) == [("pig", ""), *PETS]


def test_headings_between_rows_do_not_make_pairs_of_lines():
    assert cells("# Pets\n\n- dog = Hund\n- cat = Katze\n\n## Farm\n- cow = Kuh") == PETS


def test_a_missing_answer_moves_no_other():
    text = each("{n}. {0}") + "\nAnswers\n1. Hund\n3. Kuh"
    assert cells(text) == [PETS[0], ("cat", ""), PETS[2]]


@pytest.mark.parametrize(
    "text",
    [
        "1. Biggest?\na) Mars\n*b) Jupiter\n\n2. Nearest?\na) Io\n*b) Moon",
        "Biggest?\nMars\nJupiter *\n\nNearest?\n✓ Moon\nIo",
        "Biggest?\n- [ ] Mars\n- [x] Jupiter\nNearest?\n- [x] Moon\n- [ ] Io",
        "Biggest? | Mars | *Jupiter\nNearest? | Moon* | Io",
        "1. Biggest?\na) Mars\nb) Jupiter\n2. Nearest?\na) Moon\nb) Io\nAnswers\n1. b\n2. a",
    ],
)
def test_the_right_option_is_marked(text):
    assert cells(text) == [("Biggest?", "Jupiter", "Mars"), ("Nearest?", "Moon", "Io")]


def test_labels_that_do_not_recur_are_a_glossary():
    assert cells("F: force\nA: area\nV: volume\nT: time")[1] == ("A", "area")


@pytest.mark.parametrize(
    "text", ["Q: Roses\nare\nA: red\nQ: Sky\nA: blue", '"Roses\nare",red\nSky,blue']
)
def test_a_line_break_in_a_cell_is_kept(text):
    assert cells(text)[0] == ("Roses\nare", "red")


@pytest.mark.parametrize(
    "questions",
    [
        ["A. A. Milne", "B. Potter", "C. S. Lewis"],
        ["A. Lincoln", "B. Obama"],
        ["E. coli", "C. elegans", "D. rerio"],
        ["1. Weltkrieg", "2. Weltkrieg", "Mauerfall"],
        ["1. Mai", "2. Februar", "3. Oktober"],
        ["1. FC Köln", "Hertha", "Werder"],
    ],
)
def test_initials_and_ordinals_are_not_numbering(questions):
    found = listed("\n".join(f"{it} | {at}" for at, it in enumerate(questions, 1900)))
    assert [row.question for row in found.rows] == questions
    assert not found.problems


@pytest.mark.parametrize("labels", [("1.", "2.", "4."), ("a)", "b)", "c)"), ("A.", "B.", "C.")])
def test_plain_numbering_is_removed_with_a_note(labels):
    text = "\n".join(f"{it} {a} | {b}" for it, (a, b) in zip(labels, PETS, strict=True))
    assert cells(text) == PETS
    assert 'starts at "dog"' in said(text, "numbering-removed")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (r"$6 \times 7 = 42$", (r"$6 \times 7$", "$42$")),
        (r"\(2^3 = 8\)", (r"\(2^3\)", r"\(8\)")),
        (r"$\sum_{i=1}^{3} i$ = 6", (r"$\sum_{i=1}^{3} i$", "6")),
        (r"$|x| = 3$ | $\pm 3$", ("$|x| = 3$", r"$\pm 3$")),
        ("$f(1,2)$,3", ("$f(1,2)$", "3")),
        ("$5 + $3 = $8", ("$5 + $3", "$8")),
        ("$5 | $10", ("$5", "$10")),
    ],
)
def test_a_sign_does_not_cut_a_formula_in_half(line, expected):
    assert cells(line) == [expected]


@pytest.mark.parametrize(
    "lines",
    [
        ["6 x 7", "3/4 of 20", "Solve 2x + 3 = 11", "5x = 35", "Solve $2x = 8$"],
        ["5x + 2 = 3x + 10", "7x - 1 = 2x + 9"],
        ["Résous 2x + 3 = 11", "Löse 5x = 35"],
        ["10 - 3", "9 - 4"],
        ["1,5 + 2,5", "3,2 × 2"],
        ["In 1066, who won?", "If I have 3 pens, how many more make 5?"],
    ],
)
def test_a_line_with_no_key_is_one_question(lines):
    assert cells("\n".join(lines)) == [(line, "") for line in lines]


def test_a_sum_may_end_with_its_equals_sign():
    assert cells("7 x 8 =\n6 x 7 = 42") == [("7 x 8", ""), ("6 x 7", "42")]


@pytest.mark.parametrize(
    "line",
    ["2(x + 1) = 2x + 2", "3(x + 2) = 3x + 2", "F = ma", "y = 2x + 1", "x = 5", "5m = 500cm"],
)
def test_an_identity_or_a_formula_is_a_pair(line):
    assert cells(line) == [tuple(line.split(" = "))]


@pytest.mark.parametrize(
    "rows",
    [
        [("Metres in a km", "1,000"), ("Cents in a dollar", "100")],
        [("1,000 + 500", "1,500"), ("2,000 + 1", "2,001"), ("3,000 + 2", "3,002")],
        [("La moitié de 5", "2,5"), ("La moitié de 8", "4")],
    ],
)
def test_a_comma_inside_a_number_does_not_divide_a_line_that_a_spaced_one_does(rows):
    assert cells("\n".join(map(", ".join, rows))) == rows


@pytest.mark.parametrize(
    ("row", "is_unsure"),
    [
        (("What is 10 - 3", "7"), False),
        (("Simplify 5x - 2x", "3x"), False),
        (("1939 - 1945", "Second World War"), True),
        (("Osmosis", "water moves - slowly"), False),
        (("1066", "Hastings - a battle"), False),
    ],
)
def test_a_minus_or_a_range_does_not_divide_a_line_that_has_another_dash(row, is_unsure):
    found = listed(each("{} - {}") + "\n" + " - ".join(row))
    assert [it.texts for it in found.rows] == [*PETS, row]
    assert [it.kind for it in found.problems] == ["unsure-split"] * is_unsure
