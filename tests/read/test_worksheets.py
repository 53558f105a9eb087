"""Lists as worksheets, web pages and workbooks keep them, and their look-alikes."""

import pytest
from list_files import cells, docx, listed, odt, paragraph, refusal, run, table
from workbooks import xlsx

PETS = [("cat", "chat"), ("dog", "chien"), ("cow", "vache")]
SUMS = [("6 × 7", "42"), ("7 × 8", "56"), ("9 × 4", "36"), ("3 × 8", "24")]


def typed(lines):
    return lines.replace(" // ", "\n")


def kinds(source, **options):
    return [it.kind for it in listed(source, **options).problems]


def sheet(*rows):
    return xlsx(rows)


@pytest.mark.parametrize("sign", [" = ", "\t", " - "])
@pytest.mark.parametrize(
    "labels",
    [
        ("i. ", "ii. ", "iii. "),
        ("(iii) ", "(iv) ", "(v) "),
        ("I. ", "II. ", "III. "),
        ("Q1. ", "Q2. ", "Q3. "),
        ("Frage 1: ", "Frage 2: ", "Frage 3: "),
        ("1 - ", "2 - ", "3 - "),
        ("1a) ", "1b) ", "2a) "),
        ("1、", "2、", "3、"),
        ("① ", "② ", "③ "),
    ],
)
def test_numbering_of_any_style_is_removed_with_a_note(labels, sign):
    text = "\n".join(label + sign.join(pair) for label, pair in zip(labels, PETS, strict=True))
    assert (cells(text), kinds(text)) == (PETS, ["numbering-removed"])


def test_a_workbook_loses_its_numbering_too():
    assert cells(sheet(*((f"{n}. {q}", a) for n, (q, a) in enumerate(PETS, 1)))) == PETS


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ("I. István | 1000 // II. András | 1205 // III. Béla | 1172", ("I. István", "1000")),
        ("1 - one // 2 - two // 3 - three", ("1", "one")),
        ("1: 2 = 2: 4 // 2: 3 = 4: 6", ("1: 2", "2: 4")),
        ("II = 2 // IV = 4", ("II", "2")),
        ("2**3**2 = 512 // 2**3 = 8", ("2**3**2", "512")),
        ("1. Januar\t1. January // 2. Februar\t2. February", ("1. Januar", "1. January")),
        ("The cat ...... on the mat // She ...... home", ("The cat ...... on the mat", "")),
        ("Is 7 odd? (2 marks) // Is 8 odd? Say why.", ("Is 7 odd? (2 marks)", "")),
        ("2,4,2,4 // 3,9,3,9", ("2", "4")),
    ],
)
def test_what_only_looks_like_a_layout_is_left_alone(lines, first):
    assert cells(typed(lines))[0][:2] == first


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ("Force: F = ma // Speed: v = d/t", ("Force", "F = ma")),
        ("Force - F = ma // Speed - v = d/t", ("Force", "F = ma")),
        ("Fog: a cloud, on a hill // Dew: a drop, on a leaf", ("Fog", "a cloud, on a hill")),
        ("1066: Hastings // 1215: Magna Carta", ("1066", "Hastings")),
        ("苹果：apple // 香蕉：banana", ("苹果", "apple")),
        ("苹果，apple // 香蕉，banana", ("苹果", "apple")),
        ("1/2 → 0.5 // 1/4 → 0.25", ("1/2", "0.5")),
        ("cat => chat // dog => chien", ("cat", "chat")),
        ("1. Who won? Answer: Ann // 2. Who lost? Answer: Bo", ("Who won?", "Ann")),
        ("- **Fog**: low cloud // - **Dew**: wet grass", ("Fog", "low cloud")),
        ("| Beast | Kid | // |---|---| // | Cow | Calf | // | Dog | Pup |", ("Cow", "Calf")),
        ("Unit 2 - Pets //  // cat - chat // dog - chien // cow - vache", PETS[0]),
        ("Topic: Pets //  // cat: chat // dog: chien // cow: vache", PETS[0]),
        ("1. Halve // (i) 8 // (ii) 6 // Answers // 1. (i) 4 (ii) 3", ("Halve 8", "4")),
        ("6 × 7\t______ // 7 × 8\t______", ("6 × 7", "")),
        ("#html:true // # a comment; no note // cat;chat", PETS[0]),
        ("What is pi? {#3.14:0.005}.", ("What is pi?", "3.14")),
    ],
)
def test_a_line_is_divided_where_its_writer_meant(lines, first):
    found = listed(typed(lines))
    assert found.rows[0].texts == first
    assert all(it.severity == "note" for it in found.problems)


@pytest.mark.parametrize(
    "lines",
    [
        "Who won? Ann // Who lost? Bo",
        "le chat     the cat // le chien    the dog",
        "Solve 2x = 6 // Solve 3x = 6 // Sketch the graph of y = x²",
    ],
)
def test_a_division_that_could_be_wrong_is_a_warning(lines):
    assert kinds(typed(lines)) == ["unsure-split"] and cells(typed(lines))[-1][1]


@pytest.mark.parametrize(
    "source",
    [
        "6 × 7 = 42\t7 × 8 = 56\n9 × 4 = 36\t3 × 8 = 24",
        "1) 6 × 7 = 42     3) 7 × 8 = 56\n2) 9 × 4 = 36     4) 3 × 8 = 24",
        docx(table(["6 × 7 = 42", "7 × 8 = 56"], ["9 × 4 = 36", "3 × 8 = 24"])),
        sheet(["6 × 7 = 42", "7 × 8 = 56"], ["9 × 4 = 36", "3 × 8 = 24"]),
        sheet(*([*question.split(), "=", answer] for question, answer in SUMS)),
        sheet(["Q", "A", None, "Q", "A"], [*SUMS[0], None, *SUMS[2]], [*SUMS[1], None, *SUMS[3]]),
        "Sum,Answer,Sum,Answer\n6 × 7,42,9 × 4,36\n7 × 8,56,3 × 8,24",
        "No.,Q,A,Q,A,Notes\n1,6 × 7,42,9 × 4,36,easy\n2,7 × 8,56,3 × 8,24,hard",
    ],
    ids=range(8),
)
def test_questions_side_by_side_are_not_each_other_s_answers(source):
    assert cells(source) == SUMS


def test_choosing_the_columns_keeps_sums_side_by_side():
    text = "3 + 4 = 7\t7 - 4 = 3\n5 + 2 = 7\t7 - 2 = 5"
    assert cells(text, columns="1,2")[0] == ("3 + 4 = 7", "7 - 4 = 3")


def test_very_wide_rows_are_not_stacked_into_a_list():
    assert len(cells((",".join(["ab", "cd"] * 5_000) + "\n") * 2)) == 2
    assert refusal(("1 + 1 = 2\t" * 12_000 + "\n") * 2).kind == "too-many-rows"


def test_a_matching_exercise_is_paired_by_its_key_or_not_at_all():
    text = "1. cat\ta. chien\n2. dog\tb. vache\n3. cow\tc. chat\n"
    assert cells(text + "\nAnswers: 1. c 2. a 3. b") == PETS
    assert "matching exercise" in refusal(text).message
    assert len(cells(text, columns="1,2")) == 3


def test_headings_that_look_like_their_rows_are_never_passed_in_silence():
    rows = "\nCow,Calf\nDog,Puppy\nCat,Kitten"
    assert (kinds("Animal,Young" + rows), len(cells("Animal,Young" + rows))) == (
        ["header-taken"],
        3,
    )
    assert kinds("Beast,Offspring" + rows) == ["no-header"]
    assert kinds("Beast,Offspring" + rows, header="no") == []


def test_a_bold_row_heads_a_document_s_table():
    top = [paragraph(run(it, "<w:b/>")) for it in ("beast", "bête")]
    assert cells(docx(table(top, *PETS))) == PETS


@pytest.mark.parametrize("sign", [" – ", ": "])
def test_instructions_do_not_hide_a_document_s_divider(sign):
    lines = ["Year 7 French", "Learn these for Friday.", *map(sign.join, PETS)]
    assert cells(docx(*map(paragraph, lines))) == PETS


def test_an_open_document_holds_an_equation_for_each_row():
    formulas = {f"F{n}": f"<math><mn>{n}</mn><mo>+</mo><mn>1</mn></math>" for n in range(1000)}
    unread = {f"{name}/{part}": "" for name in formulas for part in ("settings", "picture")}
    body = "".join(f'<p><frame><object href="{name}"/></frame> | 1</p>' for name in formulas)
    assert len(cells(odt(body, **formulas, **unread))) == 1000


@pytest.mark.parametrize(("asked", "shown"), [("1,5 + 0,734", "2,234"), ("1.5 + 0.734", "2.234")])
def test_a_workbook_s_numbers_take_the_decimal_mark_of_its_text(asked, shown):
    assert cells(sheet([asked, 2.234], ["1 + 1", 2]))[0] == (asked, shown)
