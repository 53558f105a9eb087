"""A workbook is read as it is shown, from the sheet that is asked for."""

import datetime
import io
import random

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from workbooks import SHEET, cells, edited, ods, refusal, xlsx

import puzzlewright
from puzzlewright.core.problems import Refused
from puzzlewright.read.cell_values import shown
from puzzlewright.read.lists import read_bytes

from helpers import facts

WORDS = [["chien", "dog"], ["chat", "cat"], ["vache", "cow"]]


def changed(rows, change):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(rows)))
    change(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.75, "?/8", "6/8"),
        (2.25, "# ??/??", "2 1/4"),
        (12, '0" cm"', "12 cm"),
        (4.5, "[$CHF] 0.00", "CHF 4.50"),
        (10 / 3, '_-"£"* #,##0.00_-', "£3.33"),
        (0, '"£"0.00;-"£"0.00;"£"* "-"??', "£0.00"),
        (1 / 3, "General", "0.333333333"),
        (2.675, "0.00", "2.68"),
        (1234567, "#,##0", "1,234,567"),
        (7, "000", "007"),
        (-3, "0;(0)", "(3)"),
        (-3, "0;[Red]0", "-3"),
        (-0.001, "0.0", "0.0"),
        (12345, "0.00E+00", "1.23E+04"),
        (1, '[=1]0" day";0" days"', "1 day"),
        (0.5625, "h:mm AM/PM", "1:30 PM"),
        (1.5, "[h]:mm", "36:00"),
        (90 / 86400, "mm:ss", "01:30"),
        (datetime.date(1945, 5, 8), "dddd d mmmm yyyy", "Tuesday 8 May 1945"),
    ],
)
def test_a_number_format_is_applied(value, code, text):
    assert cells(xlsx([["How much?", (value, code)]])) == [("How much?", text)]


def test_no_format_code_is_a_crash():
    chance = random.Random(1)
    signs = [*'0#?.,%/;@"\\_*[]$ -ymdhsE+', "General", "AM/PM", "[h]", "[<5]", "[Red]", "/8", "E+0"]
    for _ in range(5_000):
        code = "".join(chance.choices(signs, k=chance.randint(1, 9)))
        value = chance.choice([0, 1, -1, 0.5, 1e-9, 1e15, 1e300, -2.75, 45000.6, "a"])
        assert isinstance(shown(value, code).text, str), (value, code)


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (["5", ("2", "superscript")], "5²"),
        (["H", ("2", "subscript"), "O"], "H₂O"),
        (["x", ("n", "superscript"), ("+1", "superscript")], "x^(n+1)"),
        (["21", ("st", "superscript"), " May"], "21st May"),
    ],
)
def test_raised_and_lowered_text(runs, text):
    parts = (
        it if isinstance(it, str) else TextBlock(InlineFont(vertAlign=it[1]), it[0]) for it in runs
    )
    data = changed(WORDS, lambda sheet: sheet.cell(1, 1, CellRichText(*parts)))
    assert cells(data)[0][0] == text


def test_raised_text_and_hidden_rows_in_an_ods_file():
    style = b'<style name="up"><text-properties text-position="super 58%"/></style><office:body>'
    data = edited(ods(), "content.xml", b"<office:body>", style)
    data = edited(data, "content.xml", b"Half", b'5<text:span text:style-name="up">2</text:span>')
    assert cells(data) == [("5²", "50%")]
    hidden = edited(data, "content.xml", b'repeated="1">', b'repeated="1" visibility="filter">')
    assert refusal(hidden).kind == "empty-list"


def test_hidden_rows_and_columns_are_left_out_with_a_note():
    def hide(sheet):
        sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True

    data = changed([[word, word.upper(), meaning] for word, meaning in WORDS], hide)
    found = read_bytes(data, "list")
    assert [(it.row, *it.texts) for it in found.rows] == [(1, "chien", "dog"), (3, "vache", "cow")]
    assert [it.kind for it in found.problems] == ["hidden-cells"] * 2
    assert read_bytes(data, "list", columns="2,3").rows[0].question == "CHIEN"


def test_tick_boxes_that_run_on_are_no_rows():
    rows = [[*row, True] for row in WORDS] + [[None, None, False]] * 1_500
    assert cells(xlsx(rows)) == list(map(tuple, WORDS))


def test_a_bold_row_is_a_header():
    def embolden(sheet):
        sheet["A1"].font = sheet["B1"].font = Font(bold=True)

    assert cells(changed([["bête", "beast"], *WORDS], embolden)) == list(map(tuple, WORDS))


@pytest.mark.parametrize("name", ["Week 2", "week 2", 2])
def test_a_sheet_is_chosen_by_title_or_place(name):
    found = read_bytes(xlsx(WORDS, [["Hund", "dog"]]), "list", sheet=name)
    assert (found.rows[0].question, found.problems) == ("Hund", ())


def test_a_sheet_that_is_refused_offers_the_others():
    with pytest.raises(Refused) as caught:
        read_bytes(xlsx([[n, n] for n in range(1_100)], WORDS), "list")
    assert [fix.value for it in caught.value.problems for fix in it.fixes] == ["Week 2"]


def test_a_sheet_that_is_not_there():
    with pytest.raises(Refused, match='"Week 1" or "Week 2"'):
        read_bytes(xlsx(WORDS, WORDS), "list", sheet="Spring")
    with pytest.raises(Refused, match="no workbook"):
        read_bytes(b"a,b", "list.csv", sheet="Spring")


def test_a_right_answer_that_is_shown_rounded_is_a_warning_and_its_puzzle_reopens(tmp_path):
    found = read_bytes(xlsx([["1 ÷ 7", (1 / 7, "?/4")], *facts(6)]), "list")
    puzzle = puzzlewright.make("loop", found, code="maple")
    assert [(it.severity, it.kind) for it in puzzle.problems] == [("warning", "rounded-cell")]
    assert puzzlewright.load(*puzzle.save(tmp_path / "loop.json")).versions == puzzle.versions


def test_a_wrong_answer_is_not_excused_by_its_format():
    found = read_bytes(xlsx([["10 ÷ 4", (7.4, "0")]]), "list")
    assert [it.kind for it in puzzlewright.check(found).problems] == ["wrong-answer"]


def test_what_would_take_long_to_show_is_refused():
    row = b"<row>" + b'<c s="1"><v>1.5</v></c>' * 90 + b"</row>"
    book = xlsx([["a", (1.5, "0" * 240)]])
    assert (
        refusal(edited(book, SHEET, b"</sheetData>", row * 20 + b"</sheetData>")).kind == "too-big"
    )
    assert refusal(ods(across=1_900_000)).kind == "too-big"
