"""A document -> a Word file, with a section for each sheet. Each activity's word.py lays it out."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import product
from xml.etree.ElementTree import Element

import msgspec

from puzzlewright.activities.contract import strings_in
from puzzlewright.activities.editable.blocks import Block, Gap, Line
from puzzlewright.activities.editable.sheet import MARGIN, Sheet
from puzzlewright.activities.registry import find_activity
from puzzlewright.core.locales import words_of
from puzzlewright.core.pictures import PNG
from puzzlewright.core.problems import Refused
from puzzlewright.export.document import Document
from puzzlewright.export.typst.typeset import as_pictures, misfit_in
from .elements import OFFICE, PACKAGE, as_file, element, flag, holding, twips
from .tables import gap, written
from .text import Media, Paragraphs

_FONT = "Arial"
"""The file holds no font, so it names one that every word processor has or can match."""
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_STYLES = {"Title": "Title", "Heading1": "heading 1", "Header": "header", "Footer": "footer"}


def write(document: Document, extension: str) -> list[bytes]:
    sheets, media = list(_sheets(document)), Media()
    first = sheets[0][0]
    backwards = words_of("language", first.settings.language)["direction"] == "rtl"
    body, parts = element("w:body"), {"styles": _styles(first), "settings": _settings()}
    for number, (sheet, blocks) in enumerate(sheets, 1):
        text = Paragraphs(sheet, media, backwards)
        above, below = _margin_lines(sheet, document.edition)
        parts[f"header{number}"] = element("w:hdr", text.of(above, sheet.width))
        parts[f"footer{number}"] = element("w:ftr", text.of(below, sheet.width))
        body.extend(written(blocks, text, sheet.width))
        ending = _section(sheet, number, backwards)
        body.extend([gap(Gap(1), ending)] if number < len(sheets) else [gap(Gap(1)), ending])
    if cramped := dict.fromkeys(media.cramped):
        raise Refused(*(misfit_in(document, text, "shorten", {}) for text in cramped))
    parts["document"] = element("w:document", body)
    title = first.title + f" ({first.words['key']})" * first.is_key
    return [_zipped(parts, _images(media, document), _about(title, first))]


def _sheets(document: Document) -> Iterator[tuple[Sheet, list[Block]]]:
    """Pupils' pages are given `pupil` alone, so they cannot give the key away."""
    ((name, settings, versions),) = document.sections
    layout = import_module(f"puzzlewright.activities.{name}.word")
    words = words_of("sheet", settings.language) | words_of(f"activities/{name}", settings.language)
    pictures = document.pictures_in(list(strings_in(msgspec.to_builtins(versions))))
    for side, (index, version) in product(document.sides, enumerate(versions)):
        mark = document.sections[0].mark(index, side) or ""
        sheet = Sheet(settings, words, version.code, mark, side == "key", pictures)
        drawn = msgspec.structs.replace(version, pupil=find_activity(name).arranged(version))
        draw, given = (layout.key, drawn) if sheet.is_key else (layout.pupil, drawn.pupil)
        yield sheet, draw(given, settings, sheet)


def _margin_lines(sheet: Sheet, edition: int) -> tuple[Line, Line]:
    words = sheet.words
    mark = f"{words['set']} {sheet.mark}" if sheet.mark else ""
    code = (f"{words['code']} {sheet.code}", f"{words['edition']} {edition}")
    notes = (mark, *code, words["key"] * sheet.is_key, "Puzzlewright", words["edited"])
    header = Line(mark, sheet.body if mark else 1, "end", bold=True, style="Header")
    return header, Line(" · ".join(filter(None, notes)), sheet.least, style="Footer")


def _section(sheet: Sheet, number: int, backwards: bool) -> Element:
    margins = dict.fromkeys(("left", "right", "footer"), MARGIN) | {"gutter": 0}
    lengths = {"top": sheet.top, "bottom": sheet.bottom, "header": MARGIN - 4, **margins}
    return element(
        "w:sectPr",
        *(
            element(f"w:{it}Reference", type="default", **{"r:id": f"{it}{number}"})
            for it in ("header", "footer")
        ),
        element("w:pgSz", w=twips(sheet.paper[0]), h=twips(sheet.paper[1])),
        element("w:pgMar", **{name: twips(it) for name, it in lengths.items()}),
        flag("w:bidi", backwards),
    )


def _styles(sheet: Sheet) -> Element:
    language = sheet.settings.language
    look = element(
        "w:rPr",
        element("w:rFonts", ascii=_FONT, hAnsi=_FONT, cs=_FONT),
        element("w:sz", val=2 * sheet.body),
        element("w:lang", val=language, eastAsia=language, bidi=language),
    )
    spacing = element("w:pPr", element("w:spacing", after=0, line=240, lineRule="auto"))
    defaults = element(
        "w:docDefaults", element("w:rPrDefault", look), element("w:pPrDefault", spacing)
    )
    normal = element("w:name", val="Normal")
    styles = [element("w:style", normal, type="paragraph", default=1, styleId="Normal")]
    for key, name in _STYLES.items():
        level = element("w:pPr", element("w:keepNext"), element("w:outlineLvl", val=0))
        names = (element("w:name", val=name), element("w:basedOn", val="Normal"))
        styles.append(
            element(
                "w:style",
                *names,
                level if key == "Heading1" else None,
                type="paragraph",
                styleId=key,
            )
        )
    return element("w:styles", defaults, *styles)


def _settings() -> Element:
    """Without this, Word opens the file as one from 2007."""
    word = "http://schemas.microsoft.com/office/word"
    mode = element("w:compatSetting", name="compatibilityMode", uri=word, val=15)
    return element("w:settings", element("w:compat", mode))


def _about(title: str, sheet: Sheet) -> Element:
    said = {
        "title": title,
        "description": sheet.words["edited"],
        "language": sheet.settings.language,
    }
    spaces = {
        "xmlns:cp": f"{PACKAGE}/metadata/core-properties",
        "xmlns:dc": "http://purl.org/dc/elements/1.1/",
    }
    return element(
        "cp:coreProperties", *(holding(f"dc:{name}", it) for name, it in said.items()), **spaces
    )


def _images(media: Media, document: Document) -> dict[str, bytes]:
    """By the names that the paragraphs know them by."""
    drawings, drawn = [it for it in media.numbers if not isinstance(it, str)], {}
    if drawings:
        drawn = dict(zip(drawings, as_pictures(drawings, document), strict=True))
    return {
        f"image{number}": document.pictures[it] if isinstance(it, str) else drawn[it]
        for it, number in media.numbers.items()
    }


def _links(targets: Mapping[str, tuple[str, str]]) -> bytes:
    links = (
        element("Relationship", Id=name, Type=kind, Target=to)
        for name, (kind, to) in targets.items()
    )
    return as_file(element("Relationships", *links, xmlns=f"{PACKAGE}/relationships"))


def _zipped(parts: Mapping[str, Element], images: Mapping[str, bytes], about: Element) -> bytes:
    files = {f"{name}.xml": as_file(it) for name, it in parts.items()}
    files |= {
        f"media/{name}.{'png' if it.startswith(PNG) else 'jpeg'}": it for name, it in images.items()
    }
    kinds = {name: name.rstrip("0123456789") for name in (*parts, *images)}
    links = {
        name: (f"{OFFICE}/relationships/{kinds[name]}", file)
        for name, file in zip(kinds, files, strict=True)
        if name != "document"
    }
    types = {
        f"/word/{it}.xml": f"{_WORD}.{kinds[it]}{'.main' * (it == 'document')}+xml" for it in parts
    }
    types["/docProps/core.xml"] = "application/vnd.openxmlformats-package.core-properties+xml"
    endings = {"png": "image/png", "jpeg": "image/jpeg", "xml": "application/xml"}
    endings["rels"] = "application/vnd.openxmlformats-package.relationships+xml"
    listing = element(
        "Types",
        *(element("Default", Extension=it, ContentType=kind) for it, kind in endings.items()),
        *(element("Override", PartName=it, ContentType=kind) for it, kind in types.items()),
        xmlns=f"{PACKAGE}/content-types",
    )
    roots = {
        "document": (f"{OFFICE}/relationships/officeDocument", "word/document.xml"),
        "about": (f"{PACKAGE}/relationships/metadata/core-properties", "docProps/core.xml"),
    }
    whole = {"[Content_Types].xml": as_file(listing), "_rels/.rels": _links(roots)}
    whole |= {f"word/{name}": it for name, it in files.items()}
    whole |= {"word/_rels/document.xml.rels": _links(links), "docProps/core.xml": as_file(about)}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in whole.items():
            # With no date of its own, the same puzzle is the same file.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
