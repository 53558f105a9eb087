"""Workbooks read as they look, and no file of any kind ends in anything but rows or a refusal."""

import csv
import datetime
import io
import random
import struct

import pytest
from workbooks import SHEET, cells, edited, ods, refusal, unzipped, xls, xlsx, zipped

from puzzlewright.core.problems import Refused
from puzzlewright.read.lists import parse, read_bytes


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (12.0, "12"),
        (0.1 + 0.2, "0.3"),
        (-0.0, "0"),
        (1e-7, "0.0000001"),
        (True, "True"),
        ((0.07, "0%"), "7%"),
        ((0.125, "0%"), "13%"),
        ((1, "0.0%"), "100.0%"),
        ((5, '0"%"'), "5%"),
        ((4 / 3, "# ?/?"), "1 1/3"),
        ((2.5, '"£"#,##0.00'), "£2.50"),
        ((2.5, "#,##0.00\\ [$€-407]"), "2.50 €"),
        (datetime.time(9, 30), "9:30:00"),
        (datetime.timedelta(hours=36), "36:00:00"),
        (datetime.datetime(2024, 1, 2, 12), "2024-01-02 12:00:00"),
        ((30, "d-mmm-yy"), "30-Jan-00"),
        ((10**10, "d-mmm"), "10000000000"),
        ((12, '0 "days"'), "12 days"),
        ("one_x000D_two", "one\ntwo"),
    ],
)
def test_cells_read_as_they_are_shown(value, text):
    assert cells(xlsx([["How much?", value]])) == [("How much?", text)]


def test_a_fraction_that_became_a_date_is_warned_of():
    day = (datetime.date(2024, 1, 2), "d-mmm")
    found = read_bytes(xlsx([["Question", "Answer", "Set"], ["Half", day], ["1+1", 2, day]]), "l")
    assert found.rows[0].answer == "2-Jan"
    assert [(it.kind, it.rows) for it in found.problems if it.rows] == [("date-cell", (2,))]


def test_the_other_kinds_of_workbook():
    assert cells(ods()) == cells(xls()) == [("Half", "50%")]


def test_the_sheet_with_the_list_is_found_and_named():
    found = read_bytes(xlsx([["Read me"]], [["cat", "chat"]], [["dog", "chien"]]), "list.xlsx")
    assert found.layout == 'the sheet "Week 2"'
    assert '"Week 1" or "Week 3"' in found.problems[0].message


def test_every_way_of_saving_gives_the_same_rows():
    rows = [("Question", "Answer"), ("6 × 7", 42), ("Red, white and", "blue"), ("1 - 0.5", 0.5)]
    typed = "\n".join(f"{question} | {answer}" for question, answer in rows)
    ways = [xlsx(rows), xlsx([[line] for line in typed.split("\n")])]
    for delimiter in ",;\t":
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows(rows)
        ways.append(file.getvalue().encode("cp1252"))
    assert {read_bytes(data, "list").rows for data in ways} == {parse(typed).rows}


def test_oversized_files_are_refused():
    small = [["cat", "chat"]]
    padded = zipped(unzipped(xlsx(small)) | {"xl/media/a.bin": bytes(51 * 1024**2)})
    far = [xlsx(small, stray="XFD1048576"), ods(10**6, 10**4), xls(65535, 65535)]
    for data in [padded, *far, b"a," * 2_000_000]:
        assert refusal(data).kind == "too-big"


def test_an_error_in_the_spreadsheet_library_is_a_refusal():
    merged_cells_cut_short = struct.pack("<3H", 0xE5, 2, 5)
    assert refusal(xls(extra=merged_cells_cut_short)).kind == "unreadable-file"


def test_what_is_no_workbook():
    assert refusal(b"PK\x03\x04abc").kind == refusal(xls()[:600]).kind == "unreadable-file"
    assert refusal(zipped({"ppt/presentation.xml": "<p/>"})).kind == "not-text"


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", b"<fill>", b"<fill/><fill>"),
        (SHEET, b"<pageMargins", b'<pageMargins unknown="1"'),
        (
            SHEET,
            b"</sheetData>",
            b'</sheetData><mergeCells><mergeCell ref="C1:XFD999999"/></mergeCells>',
        ),
        (SHEET, b"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
        (
            SHEET,
            b"schemas.openxmlformats.org/spreadsheetml/2006",
            b"purl.oclc.org/ooxml/spreadsheetml",
        ),
    ],
)
def test_what_surrounds_the_cells_does_not_matter(part, old, new):
    assert cells(edited(xlsx([["Half", (0.5, "0%")]]), part, old, new)) == [("Half", "50%")]


def test_hidden_sheets_are_passed_over():
    book = xlsx([["cat", "chat"]], [["dog", "chien"]])
    hidden = edited(book, "xl/workbook.xml", b'"1" state="visible"', b'"1" state="hidden"')
    assert cells(hidden) == [("dog", "chien")]
    style = b'<style name="a"><table-properties display="false"/></style><office:body>'
    styled = edited(ods(), "content.xml", b"<office:body>", style)
    hidden = edited(styled, "content.xml", b'table:name="One"', b'table:style-name="a"')
    assert refusal(hidden).kind == "empty-list"


@pytest.mark.parametrize(
    ("stored", "shown", "text"),
    [
        ('"float" office:value="0.75"', "3/4", "3/4"),
        ('"currency" office:value="2.5"', "2,50 €", "2,50 €"),
        ('"date" office:date-value="2024-01-02"', "2/1", "2/1"),
        ('"time" office:time-value="PT09H30M00S"', "09:30", "09:30"),
        ('"boolean" office:boolean-value="false"', "FAUX", "FAUX"),
        ('"string"', "a<text:s/><text:span>b</text:span>c</text:p><text:p>d", "a bc\nd"),
    ],
)
def test_each_kind_of_value_in_an_ods_file(stored, shown, text):
    typed = edited(ods(), "content.xml", b'"percentage" office:value="0.5"', stored.encode())
    assert cells(edited(typed, "content.xml", b"50%", shown.encode())) == [("Half", text)]


def test_small_files_that_swell_are_refused():
    book = xlsx([["cat", "chat"]])
    long_text = edited(ods(across=100), "content.xml", b' office:value="0.5"', b"")
    swelling = [
        edited(book, SHEET, b"<sheetData>", b"<sheetData>" + b"<row/>" * 200_001),
        edited(long_text, "content.xml", b"50%", b"a" * 60_000),
        ods(repeats=1000, across=1900),
    ]
    assert [refusal(data).kind for data in swelling] == ["too-big"] * 3
    entities = edited(book, SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet')
    assert refusal(entities).kind == "unreadable-file"


def test_a_lost_sheet_is_not_passed_over():
    parts = unzipped(xlsx([["cat", "chat"]], [["dog", "chien"]]))
    del parts[SHEET]
    assert refusal(zipped(parts)).kind == "unreadable-file"


def test_a_ring_of_small_sectors_is_refused():
    data = bytearray(xls() + bytes(512))
    struct.pack_into("<II", data, 60, 10, 1)  # Sector 10 links the small sectors, 0 to itself.
    struct.pack_into("<i", data, 512 + 10 * 4, -2)
    struct.pack_into("<II", data, 1024 + 116, 2, 4096)
    struct.pack_into("<II", data, 1152 + 116, 0, 100)
    assert refusal(bytes(data)).kind == "unreadable-file"


def test_a_password_is_named():
    name = "EncryptedPackage".encode("utf-16-le").ljust(64, b"\0") + struct.pack("<H", 34)
    assert "it has a password." in refusal(xls()[:1152] + name + xls()[1218:]).message


TEXTS = [
    "#separator:tab\n#tags column:1\nt\t{{c1::a::b}} <b>\\(x\\)</b> {{c2::c}}\nt\t<img src=a>\tb",
    "::t:: Half $\\frac{1}{2}$ {=a#b ~%50%c}\n\nq {#3:2}\n\nq {=a -> b =c -> d}\n\nq {T}",
    "q\nA) a\nB) b\nANSWER: B\n\nr\nA. c\nANSWER: A",
    'Question Text,Question Type,Option 1,Option 2,Correct Answer\nq,Poll,a,b,"1,2"\nr,,a,b,B',
    "p;x;y;z;A\nq;x;y;z;B\nr;x;y;z;C",
    "café---a, b\nthé---c\nEnglish,French",
]
SCRAPS = [b"9999999999", b"-1", b"0", b"\xff\xff", b"\n\n", *(bytes([it]) for it in b'{}"<>=,\\$#')]


def damaged(data, chance):
    changed = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start, scrap = chance.randrange(len(changed)), chance.choice([*SCRAPS, chance.randbytes(1)])
        changed[start : start + chance.choice([0, len(scrap), len(scrap)])] = scrap
    return bytes(changed)


def damaged_files(seed, count):
    chance = random.Random(seed)
    books = [
        unzipped(xlsx([["a", (0.5, "0%")], ["b", datetime.date(2024, 1, 2)]])),
        unzipped(ods()),
    ]
    for _ in range(count):
        parts = chance.choice(books)
        name = chance.choice([it for it in parts if "docProps" not in it and "theme" not in it])
        yield zipped(parts | {name: damaged(parts[name], chance)})
        yield damaged(zipped(parts), chance)
        yield damaged(xls()[:1700], chance) + xls()[1700:]
        yield damaged(chance.choice(TEXTS).encode(), chance)


def test_damaged_files_give_rows_or_a_refusal():
    for data in damaged_files(seed=1, count=150):
        try:
            numbers = [row.row for row in read_bytes(data, "list").rows]
        except Refused as refused:
            assert all(problem.message and problem.hint for problem in refused.problems)
        else:
            assert numbers == sorted(set(numbers))
