"""Small documents and exports to read, and ways to look at what was read."""

import io
import zipfile

import pytest

from puzzlewright.core.problems import Refused
from puzzlewright.read.lists import parse, read_bytes

NUMBERING = (
    '<w:numbering xmlns:w="w"><w:abstractNum w:abstractNumId="0">'
    '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl>'
    '<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num></w:numbering>'
)
ODT_STYLES = (
    '<style name="up"><text-properties text-position="super 58%"/></style>'
    '<style name="down"><text-properties text-position="-33% 58%"/></style>'
    '<list-style name="numbers"><list-level-style-number level="1" num-format="1"/></list-style>'
)


def packed(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
    return data.getvalue()


def docx(*blocks, before=""):
    body = f"<w:body>{''.join(blocks)}</w:body>"
    document = f'{before}<w:document xmlns:w="w" xmlns:m="m">{body}</w:document>'
    return packed({"word/document.xml": document, "word/numbering.xml": NUMBERING})


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, listed=0, level=0):
    number = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{listed}"/></w:numPr>'
    inner = "".join(it if it.startswith("<") else run(it) for it in runs)
    return f"<w:p><w:pPr>{number if listed else ''}</w:pPr>{inner}</w:p>"


def table(*rows):
    def cell(text):
        return f"<w:tc>{text if text.startswith('<w:p>') else paragraph(text)}</w:tc>"

    return f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, it)) + '</w:tr>' for it in rows)}</w:tbl>"


def odt(body, **formulas):
    content = f"<document>{ODT_STYLES}<body><text>{body}</text></body></document>"
    objects = {f"{name}/content.xml": math for name, math in formulas.items()}
    kind = "application/vnd.oasis.opendocument.text"
    return packed({"mimetype": kind, "content.xml": content, **objects})


def tarsia(*pairs):
    sides = ("".join(f"<math display = 'block'>{it}</math>" for it in pair) for pair in pairs)
    inner = "".join(f"<eqnpair>{it}</eqnpair>\n" for it in sides)
    return f"<!--\nA puzzle - do not edit.\n-->\n<eqnpairs>\n<author></author>{inner}</eqnpairs>\n"


def moodle(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n{"".join(questions)}</quiz>\n'


def question(kind, text, *answers, more=""):
    given = "".join(f'<answer fraction="{n}"><text>{it}</text></answer>' for n, it in answers)
    asked = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<question type="{kind}">{asked}{given}{more}</question>\n'


def listed(source, **options):
    """Text is read both as a paste and as a file with no ending, which must agree."""
    if isinstance(source, bytes):
        return read_bytes(source, "list", **options)
    found = parse(source, **options)
    assert found.rows == read_bytes(source.encode(), "list", **options).rows
    return found


def cells(source, **options):
    return [row.texts for row in listed(source, **options).rows]


def said(source, kind):
    (problem,) = [it for it in listed(source).problems if it.kind == kind]
    return problem.message


def refusal(source):
    with pytest.raises(Refused) as caught:
        listed(source)
    assert caught.value.problems[0].hint
    return caught.value.problems[0]
