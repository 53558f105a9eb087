"""Word and OpenDocument files give the list that their pages show."""

import pytest
from list_files import cells, docx, odt, packed, paragraph, refusal, run, said, table

RAISED, LOWERED = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
PETS = [("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]


def maths(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def built(tag, **parts):
    inner = (
        f"<m:{name}>{it if it[:1] == '<' else maths(it)}</m:{name}>" for name, it in parts.items()
    )
    return f"<m:{tag}>{''.join(inner)}</m:{tag}>"


def test_a_table_is_taken_and_what_is_round_it_is_named():
    data = docx(paragraph("Pets"), paragraph("Name: ______"), table(("English", "German"), *PETS))
    assert cells(data) == PETS
    assert "3 rows were taken from the document's table" in said(data, "document-read")
    assert '"Pets" and "Name: ______"' in said(data, "passed-over")


def test_tables_that_a_heading_divides_are_one_list():
    top = ("Word", "Meaning")
    assert cells(docx(table(top, *PETS[:2]), paragraph("Farm"), table(top, PETS[2]))) == PETS
    assert cells(docx(table(top * 2, PETS[0] + PETS[2], PETS[1] + ("", "")))) == PETS


def test_a_cell_keeps_its_lines():
    two = paragraph("x + y = 7") + paragraph("x - y = 5")
    assert cells(docx(table((two, "x = 6"), ("2x = 8", "x = 4"))))[0][0] == "x + y = 7\nx - y = 5"


@pytest.mark.parametrize("answers", [1, 2], ids=["numbered on", "numbered afresh"])
def test_automatic_numbers_pair_questions_with_their_answers(answers):
    data = docx(
        paragraph("Answer them all, and show your working."),
        paragraph("5", run("2", RAISED), listed=1),
        paragraph("What is H", run("2", LOWERED), "O?", listed=1),
        paragraph("The 1", run("st", RAISED), " prime", listed=1),
        paragraph("Answers"),
        *(paragraph(it, listed=answers) for it in ("25", "water", "2")),
    )
    assert cells(data) == [("5²", "25"), ("What is H₂O?", "water"), ("The 1st prime", "2")]


def test_lettered_parts_share_their_stem():
    data = docx(
        paragraph("Work out", listed=1),
        *(paragraph(it, listed=1, level=1) for it in ("3 + 4", "5 + 6")),
        paragraph("Answers"),
        paragraph("1a) 7   b) 11"),
    )
    assert cells(data) == [("Work out 3 + 4", "7"), ("Work out 5 + 6", "11")]


def test_numbered_questions_with_no_answers_stay_whole():
    asked = ["Solve 5x = 35", "Tom has 3 pens, and buys 4. How many has he now?"]
    data = docx(paragraph("Work quietly, please."), *(paragraph(it, listed=1) for it in asked))
    assert cells(data) == [(it, "") for it in asked]


@pytest.mark.parametrize(
    ("equation", "typed"),
    [
        (built("f", num="1", den="2") + maths("+") + built("f", num="1", den="4"), "1/2 + 1/4"),
        (maths("2") + built("f", num="1", den="2"), "2 1/2"),
        (built("f", num="x+1", den="2"), "(x + 1)/2"),
        (built("sSup", e=built("d", e="x+1"), sup="2"), "(x + 1)^2"),
        (built("rad", e="50"), "sqrt(50)"),
        (built("rad", deg="3", e="27"), "∛(27)"),
        (maths("|-3|"), "|-3|"),
        (maths("10-12"), "10 - 12"),
        (built("func", fName="sin", e="30°"), "sin 30°"),
    ],
)
def test_a_word_equation_is_read_as_it_would_be_typed(equation, typed):
    data = docx(table((paragraph(f"<m:oMath>{equation}</m:oMath>"), "7"), ("6 × 7", "42")))
    assert cells(data)[0] == (typed, "7")


def test_hidden_and_deleted_text_is_not_read():
    edited = paragraph(f"<w:del>{run('wolf')}</w:del>", run("fox", "<w:vanish/>"), "dog")
    assert cells(docx(table((edited, "Hund"), *PETS[1:]))) == PETS


@pytest.mark.parametrize("lost", ["<w:r><w:drawing/></w:r>", "<m:oMath/>"])
def test_a_picture_or_an_emptied_equation_is_not_lost_in_silence(lost):
    data = docx(table((paragraph("Name ", lost), "square"), *PETS))
    assert "Row 1 has a picture" in said(data, "picture-left-out")


def test_an_open_document_has_lists_raised_text_and_formulas():
    def items(*texts):
        inner = "".join(f"<list-item><p>{it}</p></list-item>" for it in texts)
        return f'<list style-name="numbers">{inner}</list>'

    asked = items(
        '5<span style-name="up">2</span>',
        'CO<span style-name="down">2</span>',
        '<frame><object href="./half"/></frame> of 8',
    )
    half = '<!DOCTYPE math PUBLIC "m" "m.dtd"><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'
    data = odt(f"<h>Starter</h>{asked}<h>Answers</h>{items('25', 'a gas', '4')}", half=half)
    assert cells(data) == [("5²", "25"), ("CO₂", "a gas"), ("1/2 of 8", "4")]


def test_an_open_document_has_tables():
    rows = ("".join(f"<table-cell><p>{it}</p></table-cell>" for it in pair) for pair in PETS)
    assert (
        cells(odt(f"<table>{''.join(f'<table-row>{it}</table-row>' for it in rows)}</table>"))
        == PETS
    )


def test_a_letter_is_no_list():
    data = docx(paragraph("Dear all,"), paragraph("Bring a coat, a hat and lunch."))
    assert refusal(data).kind == "empty-list"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (docx(table(*PETS))[:-40], "stops before its end"),
        (docx("<w:p>"), "XML breaks off"),
        (packed({"word/styles.xml": "<a/>"}), "is missing"),
        (docx("<w:p>" * 5000 + "</w:p>" * 5000), "nested too deeply"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "old .doc format"),
    ],
    ids=["cut short", "bad XML", "no text", "too deep", "old"],
)
def test_a_document_that_cannot_be_read_says_why(data, cause):
    assert cause in refusal(data).message
