"""Word files, as python-docx reads them and as LibreOffice sets them."""

import io
import shutil
import subprocess
import zipfile

import docx
import pypdfium2
import pytest

import puzzlewright
from puzzlewright.activities.registry import NAMES
from puzzlewright.export.formats import formats_of

from helpers import facts, long_rows, refusal
from pictured import plain

EDITABLE = [name for name in NAMES if "docx" in formats_of(name)]
WORDS = ("example:words", {})
SAMPLES = {
    "riddle": ("example:fractions", {"message": "Great work"}),
    "bingo": ("example:fractions", {"cards": 2}),
    "sort": ([(f"{n} + {total - n}", str(total)) for total in (8, 9) for n in (1, 2, 3)], {}),
    "maze": ("example:times-tables", {}),
    "crossword": WORDS,
    "wordsearch": WORDS,
}
FORMULAS = {
    "1/2 + 1/3": "m:f",
    "x^2 + 1": "m:sSup",
    "sqrt(x + 1)": "m:rad",
    "(1/2)^3": "m:d",
    r"$x_1^2$": "m:sSubSup",
    r"$\overline{AB}$": "m:bar",
    r"$\vec{v}$": "m:acc",
    r"$\sum_{n=1}^{5} n$": "m:limUpp",
    r"$\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$": "m:m",
}


def word_file(name, source=None, pages="all", **options):
    usual, needed = SAMPLES.get(name, ("example:fractions", {}))
    puzzle = puzzlewright.make(name, source or usual, code="maple", **needed | options)
    return puzzle._contents("sheet.docx", pages)[0]


def opened(*arguments, **options):
    return docx.Document(io.BytesIO(word_file(*arguments, **options)))


def written(rows, **options):
    return opened("worksheet", rows, style="write", order="list", **options)


def texts(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    """Each file's pages as text, from one run of LibreOffice."""
    if not (office := shutil.which("soffice")):
        pytest.skip("LibreOffice is not on PATH: install Writer and Math to test Word files.")
    files = {name: word_file(name) for name in EDITABLE}
    files |= {it: word_file("worksheet", style=it) for it in ("write", "match", "choice")}
    files["set"] = word_file("circuit", versions=3, pages="pupil")
    files["long"] = word_file("flashcards", long_rows(9), pages="pupil")
    files["formulas"] = word_file(
        "worksheet", [(it, "?") for it in FORMULAS], style="write", trust_answers=True
    )
    folder = tmp_path_factory.mktemp("word")
    for name, data in files.items():
        (folder / f"{name}.docx").write_bytes(data)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "pdf", *folder.glob("*.docx")]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    pdfs = {name: pypdfium2.PdfDocument(folder / f"{name}.pdf") for name in files}
    return {
        name: [page.get_textpage().get_text_range() for page in it] for name, it in pdfs.items()
    }


def test_eleven_activities_have_the_format():
    assert len(EDITABLE) == 11 and "docx" not in formats_of("pack")


@pytest.mark.parametrize("name", EDITABLE)
def test_each_has_real_tables_and_a_section_for_pupils_and_for_the_key(name):
    document = opened(name)
    pupil, key = (it.footer.paragraphs[0].text for it in document.sections)
    assert "Code MAPLE" in pupil and "no longer proved" in pupil
    assert "Teacher’s key" in key and "Teacher’s key" not in pupil
    assert len(document.tables) > 1
    for table in document.tables:
        assert {len(row.cells) for row in table.rows} == {len(table.columns)}


@pytest.mark.parametrize("name", [*EDITABLE, "write", "match", "choice"])
def test_libreoffice_sets_each_without_spilling_on_to_another_page(converted, name):
    pages = converted[name]
    assert len(pages) == 1 + {"loop": 3, "dominoes": 2, "flashcards": 4}.get(name, 1)
    assert ["Teacher’s key" in it for it in pages] == [False] * (len(pages) - 1) + [True]


def test_a_class_set_has_a_page_for_each_set(converted):
    assert [it.count(f"Set {mark}") for mark, it in zip("ABC", converted["set"], strict=True)] == [
        2
    ] * 3


def test_fronts_and_backs_alternate_however_long_their_texts(converted):
    assert ["Backs:" in it for it in converted["long"]] == [False, True] * 2


def test_libreoffice_reads_every_equation(converted):
    assert "∑" in converted["formulas"][0] and "¿" not in converted["formulas"][0]


@pytest.mark.parametrize(("typed", "tag"), FORMULAS.items())
def test_maths_is_a_word_equation(typed, tag):
    assert written([(typed, "?")], trust_answers=True).element.xpath(f"//m:oMath//{tag}")


def test_a_fraction_keeps_its_top_and_bottom():
    body = written([("Colour 3/8", "done")], pages="pupil").element
    assert [body.xpath(f"//m:{it}//m:t/text()") for it in ("num", "den")] == [["3"], ["8"]]


def test_typed_text_stays_text():
    typed = 'Is <w:b/> & "this" bold?'
    document = written([(typed, "no")], title="<b>R&D</b>", instructions="Use {braces}")
    assert texts(document.tables[1])[0][1] == typed
    assert document.core_properties.title == "<b>R&D</b>"
    assert {"<b>R&D</b>", "Use {braces}"} <= {it.text for it in document.paragraphs}


def test_the_pupils_file_holds_no_answer():
    data = word_file("worksheet", [("Capital of Peru", "Lima")], "pupil", style="write")
    archive = zipfile.ZipFile(io.BytesIO(data))
    assert not any(b"Lima" in archive.read(it) for it in archive.namelist())


def test_the_mazes_table_is_the_proved_maze():
    boxes = puzzlewright.make("maze", facts(8), code="maple").versions[0].pupil.boxes
    rows = texts(opened("maze", facts(8)).tables[1])
    assert rows[::2] == [[it.answer or "START" for it in row] for row in boxes]
    assert rows[1::2] == [[it.question or "FINISH" for it in row] for row in boxes]


@pytest.mark.parametrize(("flip", "across", "down"), [("long", -1, 1), ("short", 1, -1)])
def test_each_back_is_behind_its_front(flip, across, down):
    fronts, backs = (texts(it)[2::3] for it in opened("flashcards", facts(7), flip=flip).tables[:2])
    behind = [text for row in backs[::down] for text in row[::across]]
    asked = [text for row in fronts for text in row]
    assert dict(zip(asked, behind, strict=True)) == dict(facts(7)) | {"": ""}


def test_pictures_and_diagrams_have_their_alternative_text_and_are_held_once(tmp_path):
    (tmp_path / "a.png").write_bytes(plain("red"))
    (tmp_path / "list.txt").write_text("![a square](a.png)\tred\n[clock 3:00]\t3:00\n")
    document = written(puzzlewright.read(tmp_path / "list.txt"))
    said = document.element.xpath("//wp:docPr/@descr")
    assert len(said) == 4 and said[0] == "a square" and "clock" in said[1]
    assert len(document.part.package.image_parts) == 2


def test_the_paper_and_language_are_the_sheets():
    document = opened("circuit", paper="letter", language="fr")
    assert document.sections[0].page_width.inches == 8.5
    assert document.styles.element.xpath("//w:lang/@w:val") == ["fr"]
    assert "édition" in document.sections[0].footer.paragraphs[0].text


def test_hebrew_runs_from_the_right_and_its_sum_from_the_left():
    cell = written([("כמה זה 5 - 3", "2")]).tables[1].cell(0, 1)
    assert [bool(it.font.rtl) for it in cell.paragraphs[0].runs] == [True, False, False, False]
    assert "\u200e5 − 3\u200e" in cell.text


def test_large_print_has_no_text_under_16_points():
    for name in EDITABLE:
        sizes = opened(name, pages="pupil", print_size="large").element.xpath("//w:r//w:sz/@w:val")
        assert min(map(int, sizes)) >= 32, name


def test_a_maze_of_hexagons_is_refused_with_the_remedy():
    (problem,) = refusal(word_file, "maze", grid="hex")
    assert problem.kind == "bad-format" and "--grid square" in problem.hint


def test_a_diagram_too_wide_for_its_box_is_refused_by_row():
    rows = [*facts(5), ("far", "[numberline 0 100 at 70]")]
    problems = refusal(word_file, "maze", rows, print_size="large", trust_answers=True)
    assert {(it.kind, it.rows) for it in problems} == {("does-not-fit", (6,))}


def test_emoji_are_twice_the_size_when_alone():
    rows = [("🐱", "cat"), ("☀️", "sun"), ("a 🐶", "dog"), ("猫", "chat")]
    (table,) = [it for it in written(rows, pages="pupil").tables if "🐱" in str(texts(it))]
    cells = (cell for row in table.rows for cell in row.cells)
    sizes = {run.text: run.font.size for it in cells for run in it.paragraphs[0].runs}
    assert sizes["🐱"] == sizes["☀️"] == 2 * sizes["a 🐶"] == 2 * sizes["猫"]
