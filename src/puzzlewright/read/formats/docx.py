"""A Word document -> a table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase
from puzzlewright.read import documents
from puzzlewright.read.documents import Grid, Paragraph, label_of
from puzzlewright.read.equations import LOST, Span, spans_of
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.office_pictures import from_drawing, links_of
from puzzlewright.read.scripts import Level
from puzzlewright.read.table import Table
from puzzlewright.read.xml_files import naming_damage
from puzzlewright.read.zipped import Archive

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LEVELS: dict[str, Level] = {"superscript": "raised", "subscript": "lowered"}
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSHOWN = ("del", "moveFrom", "Fallback", "rt", "pPr", "sdtPr", "sectPr")
_OFF = ("0", "false", "off")
_LONGEST_CHAIN = 10
# Where the Symbol font has other characters than Latin-1.
_SYMBOL = str.maketrans(
    "abcdefghiklmnpqrstuwxyzDFGLPQSW-£¥¬®³´¸¹º»Ð×Ö",
    "αβχδεφγηικλμνπθρστυωξψζΔΦΓΛΠΘΣΩ−≤∞←→≥×÷≠≡≈∠·√",
)
_SAME_IN_SYMBOL = frozenset(" !#%&()+,./0123456789:;<=>?[]_{|}°±")


def read(source: Source) -> Table | None:
    if source.data.startswith(_OLD_OFFICE):
        _refuse_old(source)
    if not documents.is_packed(source, b"word/"):
        return None
    with naming_damage():
        archive = Archive(source.data)
        if "xl/workbook.xml" in archive or "ppt/presentation.xml" in archive:
            return None
        links = list(archive.tree("_rels/.rels")) if "_rels/.rels" in archive else []
        mains = (it.get("Target", "") for it in links if it.get("Type", "").endswith("Document"))
        main = next(mains, "word/document.xml").lstrip("/")
        blocks = list(_Reader(archive, main).blocks(archive.tree(main)))
    return documents.table_of(blocks, source, Phrase("layout.docx"))


def _refuse_old(source: Source) -> None:
    def holds(stream: str) -> bool:
        return stream.encode("utf-16-le") in source.data

    if holds("EncryptedPackage") and source.name.lower().endswith(".docx"):
        raise Refused(error("unreadable-file.document-password"))
    if holds("WordDocument") and (source.name.lower().endswith(".doc") or not holds("Workbook")):
        raise Refused(error("unreadable-file.old-word"))


def _value(element: "Element | None", *path: str) -> str | None:
    """A setting with no value is switched on."""
    for name in path:
        element = None if element is None else element.find(name)
    return None if element is None else element.get("val", "1")


class _Reader:
    def __init__(self, archive: Archive, main: str) -> None:
        def all_in(part: str, tag: str, key: str) -> dict[str | None, "Element"]:
            name = f"word/{part}.xml"
            if name not in trees:
                trees[name] = list(archive.tree(name)) if name in archive else []
            return {it.get(key): it for it in trees[name] if it.tag == tag}

        trees: dict[str, list[Element]] = {}
        self._styles = all_in("styles", "style", "styleId")
        self._lists = all_in("numbering", "num", "numId")
        self._patterns = all_in("numbering", "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()
        self._links = links_of(archive, main)
        self._tables = 0
        """How many are open. Outside a table, a picture may as well be decoration."""

    def blocks(self, parent: "Element") -> Iterator[Paragraph | Grid]:
        for element in parent:
            if element.tag == "p":
                boxes: list[Element] = []
                yield self._paragraph(element, boxes)
                yield from (block for box in boxes for block in self.blocks(box))
            elif element.tag == "tbl":
                yield from self._table(element)
            elif element.tag not in _UNSHOWN:
                yield from self.blocks(element)

    def _table(self, table: "Element") -> Iterator[Paragraph | Grid]:
        rows = [it for it in _within(table, "tr") if _value(it, "trPr", "del") is None]
        self._tables += 1
        cells = [[(it, list(self.blocks(it))) for it in _within(row, "tc")] for row in rows]
        self._tables -= 1
        spans = [
            [(blocks, int(_value(it, "tcPr", "gridSpan") or 1)) for it, blocks in row]
            for row in cells
        ]
        return documents.grid_of(spans)

    def _setting(self, own: "Element | None", style: str | None, *path: str) -> str | None:
        """An element's own, or else that of its style, or of the style that that is based on."""
        found = _value(own, *path)
        for _ in range(_LONGEST_CHAIN):
            if found is not None or style is None or style not in self._styles:
                break
            based = self._styles[style]
            found, style = _value(based, *path), _value(based, "basedOn")
        return found

    def _paragraph(self, element: "Element", boxes: list["Element"]) -> Paragraph:
        style = _value(element, "pPr", "pStyle")
        name = (self._setting(None, style, "name") or "").lower()
        outline = self._setting(element, style, "pPr", "outlineLvl")
        is_heading = name.startswith(("heading", "title", "subtitle")) or outline not in (None, "9")
        spans = list(self._spans(element, boxes))
        # A paragraph that was deleted with changes tracked takes no number.
        is_gone = not spans and _value(element, "pPr", "rPr", "del") is not None
        label = "" if is_gone else self._label(element, style)
        weights = (self._setting(it, style, "rPr", "b") for it in element.iterfind("r[t]"))
        is_bold = {it not in (None, *_OFF) for it in weights} == {True}
        return Paragraph(spans, label, is_heading, is_bold)

    def _label(self, paragraph: "Element", style: str | None) -> str:
        number = self._setting(paragraph, style, "pPr", "numPr", "numId")
        if number is None or number not in self._lists:
            return ""
        depth = int(self._setting(paragraph, style, "pPr", "numPr", "ilvl") or 0) % 9
        own, shared = self._lists[number], _value(self._lists[number], "abstractNumId")
        changed = own.find(f"lvlOverride[@ilvl='{depth}']")
        level = None if changed is None else changed.find("lvl")
        if level is None and shared in self._patterns:
            level = self._patterns[shared].find(f"lvl[@ilvl='{depth}']")
        # Lists that share a pattern share its count, unless one is set to start again.
        counts = self._counts.setdefault(shared, {})
        again = None if (number, depth) in self._begun else _value(changed, "startOverride")
        first = int(_value(level, "start") or 1)
        counts[depth] = int(again) if again else counts.get(depth, first - 1) + 1
        self._counts[shared] = {at: count for at, count in counts.items() if at <= depth}
        self._begun.add((number, depth))
        look = _value(level, "numFmt") or "decimal"
        is_lettered = "Letter" in look or any(at < depth for at in counts)
        label = label_of(counts[depth], is_bullet=look == "bullet", is_lettered=is_lettered)
        return label * (look != "none")

    def _spans(self, parent: "Element", boxes: list["Element"]) -> Iterator[Span]:
        for element in parent:
            if element.tag == "r":
                yield from self._run(element, boxes)
            elif element.tag == "oMath":
                from puzzlewright.read.word_equations import mathml_of

                yield from spans_of(mathml_of(element)) if len(element) else [Span(LOST)]
                yield Span("\n" * (parent.tag == "oMathPara"))
            elif element.tag not in _UNSHOWN:
                yield from self._spans(element, boxes)

    def _run(self, run: "Element", boxes: list["Element"]) -> Iterator[Span]:
        style = _value(run, "rPr", "rStyle")
        if self._setting(run, style, "rPr", "vanish") not in (None, *_OFF):
            return
        level = _LEVELS.get(self._setting(run, style, "rPr", "vertAlign") or "", "")
        fonts = next((it for settings in run[:1] for it in settings if it.tag == "rFonts"), None)
        for element in run:
            if element.tag == "t":
                text = element.text or ""
                is_symbol = fonts is not None and fonts.get("ascii") == "Symbol"
                yield Span("".join(map(_symbol, text)) if is_symbol else text, level)
            elif element.tag == "sym":
                char = chr(int(element.get("char", "0"), 16))
                yield Span(_symbol(char) if element.get("font") == "Symbol" else LOST, level)
            elif element.tag in _SIGNS:
                yield Span(_SIGNS[element.tag])
            elif element.tag == "instrText":
                yield Span(LOST * (element.text or "").upper().lstrip().startswith("EQ "))
            elif element.tag == "ruby":
                yield from self._spans(element, boxes)
            elif element.tag in ("drawing", "pict", "object", "AlternateContent"):
                inside = list(_within(element, "txbxContent"))
                boxes += inside
                is_floating = next(element.iter("anchor"), None) is not None
                picture = from_drawing(element, self._links) if self._tables else ""
                yield Span(picture or LOST * (not inside and not is_floating))


def _within(parent: "Element", tag: str) -> Iterator["Element"]:
    """The outermost, through any wrappers."""
    for element in parent:
        if element.tag == tag:
            yield element
        elif element.tag not in _UNSHOWN:
            yield from _within(element, tag)


def _symbol(char: str) -> str:
    """Word keeps the font's codes either as they are, or from U+F000."""
    code = chr(ord(char) - 0xF000) if "\uf000" <= char <= "\uf0ff" else char
    if ord(code) in _SYMBOL or code in _SAME_IN_SYMBOL or code > "ÿ":
        return code.translate(_SYMBOL)
    return LOST


FORMAT = Format("bytes", 5, read)
