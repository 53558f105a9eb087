"""Pictures that are inside a workbook, a document or a list's own text."""

import base64
import io
import random
import zipfile

import openpyxl
import pytest
from list_files import docx, odt, packed, paragraph, refusal, said, table
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from PIL import Image

from puzzlewright.core.limits import MOST_BYTES, MOST_WITH_PICTURES
from puzzlewright.core.pictures import KEPT
from puzzlewright.engine.pictures import with_pictures
from puzzlewright.read.lists import parse, read_bytes

from pictured import colour_of, halves, plain, saved

THREE = ("red", "green", "blue")
NAMED = [(f"<{it}>", it) for it in THREE]


def seen(source):
    """The rows, with each picture as its description and the colour at its left."""
    found = with_pictures(parse(source) if isinstance(source, str) else read_bytes(source, "list"))
    assert not [it for it in found.problems if it.severity != "note"]

    def said(kept):
        return f"<{kept['seen']} {colour_of(found.pictures[kept['name']], 0.1)}>".replace("< ", "<")

    return [tuple(KEPT.sub(said, text) for text in row.texts) for row in found.rows]


def with_parts(data, parts):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return packed({name: archive.read(name) for name in archive.namelist()} | parts)


def links(*targets):
    inner = (f'<Relationship Id="r{n}" Target="{it}"/>' for n, it in enumerate(targets))
    return f"<Relationships>{''.join(inner)}</Relationships>"


def workbook(rows, *pictures):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for colour, anchor in pictures:
        book.active.add_image(SheetImage(io.BytesIO(plain(colour))), anchor)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_pictures_over_a_sheets_cells():
    rows = [("Question", "Answer"), (None, "red"), ("What is this?", "green"), (None, "blue")]
    # The last was dragged a little too high, and starts at the foot of the row above.
    high = TwoCellAnchor(_from=AnchorMarker(row=2, rowOff=180_000), to=AnchorMarker(row=3))
    data = workbook(rows, ("red", "A2"), ("green", "A3"), ("blue", high))
    assert seen(data) == [NAMED[0], ("What is this? <green>", "green"), NAMED[2]]


def test_a_column_of_pictures_may_be_the_answers():
    data = workbook([(it,) for it in THREE], *((it, f"B{n}") for n, it in enumerate(THREE, 1)))
    assert seen(data) == [row[::-1] for row in NAMED]


@pytest.mark.parametrize("anchor", ["A1", "B1", "A2", "F3", "A9"])
def test_decoration_is_left_out_with_a_note(anchor):
    rows = [("Pets",), ("Question", "Answer"), ("dog", "Hund"), ("cat", "Katze")]
    data = workbook(rows, ("gold", anchor))
    assert seen(data) == rows[2:]
    assert "1 picture is" in said(data, "pictures-left-out")


def test_pictures_that_excel_has_placed_in_cells():
    def each(text):
        return "".join(text.format(n=n, vm=n + 1, colour=it) for n, it in enumerate(THREE))

    row = '<row r="{vm}"><c r="A{vm}" t="e" vm="{vm}"><v>#VALUE!</v></c>'
    row += '<c r="B{vm}" t="str"><v>{colour}</v></c></row>'
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    rich, records = each('<bk><ext><rvb i="{n}"/></ext></bk>'), each('<bk><rc t="1" v="{n}"/></bk>')
    keys = '<k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/><k n="Text"/>'
    parts = {
        "xl/worksheets/sheet1.xml": f'<w xmlns="{space}"><sheetData>{each(row)}</sheetData></w>',
        "xl/metadata.xml": f'<m><futureMetadata name="XLRICHVALUE">{rich}</futureMetadata>'
        f"<valueMetadata>{records}</valueMetadata></m>",
        "xl/richData/rdrichvalue.xml": "<d>"
        + each('<rv s="0"><v>{n}</v><v>5</v><v>a patch</v></rv>')
        + "</d>",
        "xl/richData/rdrichvaluestructure.xml": f"<all><s>{keys}</s></all>",
        "xl/richData/richValueRel.xml": "<all>" + each('<rel id="r{n}"/>') + "</all>",
        "xl/richData/_rels/richValueRel.xml.rels": links(*(f"../media/{it}.png" for it in THREE)),
    } | {f"xl/media/{it}.png": plain(it) for it in THREE}
    assert seen(with_parts(workbook([]), parts)) == [(f"<a patch {it}>", it) for it in THREE]


def drawing(number, description="", crop=""):
    fill = f'<blipFill><blip embed="r{number}"/><srcRect {crop}/></blipFill>'
    return paragraph(f'<w:r><w:drawing><docPr descr="{description}"/>{fill}</w:drawing></w:r>')


def document(pictures, *blocks):
    names = [f"media/image{n}.png" for n in range(len(pictures))]
    parts = {f"word/{name}": it for name, it in zip(names, pictures, strict=True)}
    return with_parts(docx(*blocks), parts | {"word/_rels/document.xml.rels": links(*names)})


def test_pictures_in_a_word_table():
    rows = [
        (drawing(0, "A [red] patch&#10;&#10;Description automatically generated"), "red"),
        (drawing(1, "green.png"), "green"),
        (drawing(2, crop='l="50000"'), "blue"),
    ]
    pictures = [plain("red"), plain("green"), saved(halves("gold", "blue")), plain("gold")]
    data = document(pictures, drawing(3), table(*rows))
    assert seen(data) == [("<A red patch red>", "red"), *NAMED[1:]]


def test_pictures_in_opendocument_files():
    cells = '<table-cell><p><frame><image href="Pictures/{0}.png"/></frame></p></table-cell>'
    cells += "<table-cell><p>{0}</p></table-cell>"
    rows = f"<table>{''.join(f'<table-row>{cells.format(it)}</table-row>' for it in THREE)}</table>"
    pictures = {f"Pictures/{it}.png": plain(it) for it in THREE}
    sheet = {
        "META-INF/manifest.xml": "<m>application/vnd.oasis.opendocument.spreadsheet</m>",
        "content.xml": f"<d><body><spreadsheet>{rows}</spreadsheet></body></d>",
    }
    assert seen(with_parts(odt(rows), pictures)) == seen(packed(sheet | pictures)) == NAMED


def address(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_list_carries_pictures_in_its_cells_or_at_its_foot(end):
    lines = [f"![]({address(plain('red'))})\tred", "![](g.png)\tgreen", "![](b.png)\tblue"]
    lines += [f"[{it[0]}.png]: {address(plain(it))}" for it in THREE[1:]]
    assert seen(end.join(lines)) == seen(end.join(lines).encode()) == NAMED


def test_pictures_do_not_count_towards_the_size_of_a_list():
    noise = random.Random(1).randbytes(3 * 1400 * 1400)
    heavy = saved(Image.frombytes("RGB", (1400, 1400), noise), compress_level=0)
    assert len(heavy) > MOST_BYTES
    in_word = document([heavy], table((drawing(0), "grey"), ("dog", "Hund")))
    for data in (in_word, f"![]({address(heavy)}) | grey".encode()):
        assert list(read_bytes(data, "list").pictures.values()) == [heavy]
    assert refusal(with_parts(in_word, {"word/other.bin": heavy})).kind == "too-big"
    assert "holds pictures" in refusal(in_word + bytes(MOST_WITH_PICTURES)).message
