"""An OpenDocument text -> a table."""

import posixpath
from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase
from puzzlewright.read import documents
from puzzlewright.read.documents import Grid, Paragraph, label_of
from puzzlewright.read.equations import LOST, Span, spans_of
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.office_pictures import from_frame
from puzzlewright.read.scripts import Level
from puzzlewright.read.table import Table
from puzzlewright.read.xml_files import naming_damage, tree_of
from puzzlewright.read.zipped import SIGNATURE, Archive

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_KIND = b"application/vnd.oasis.opendocument.text"
_MANIFEST = "META-INF/manifest.xml"
_SIGNS = {"s": "  ", "tab": "\t", "line-break": "\n"}
_UNSHOWN = ("tracked-changes", "annotation", "note", "ruby-text", "table-of-content", "number")
_DRAWN = ("frame", "custom-shape", "g", "line", "rect", "ellipse")
_LONGEST_CHAIN, _MOST_REPEATED = 10, 20


def read(source: Source) -> Table | None:
    is_named = source.name.lower().endswith(".odt") and source.data.startswith(SIGNATURE)
    if not documents.is_packed(source, b"mimetype" if is_named else b"mimetype" + _KIND):
        return None
    with naming_damage():
        archive = Archive(source.data)
        if _MANIFEST in archive and b"encryption-data" in archive.read(_MANIFEST):
            raise Refused(error("unreadable-file.document-password"))
        if not archive.read("mimetype").startswith(_KIND):
            return None
        content = archive.tree("content.xml")
        reader = _Reader(archive, content)
        blocks = [it for text in content.iterfind("body/text") for it in reader.blocks(text)]
    return documents.table_of(blocks, source, Phrase("layout.odt"))


class _Reader:
    def __init__(self, archive: Archive, content: "Element") -> None:
        roots = [archive.tree("styles.xml"), content] if "styles.xml" in archive else [content]
        self._archive = archive
        self._in_tables = {it for table in content.iter("table") for it in table.iter("frame")}
        """Outside a table, a picture may as well be decoration."""
        self._opened: set[str] = set()
        """No word processor shows one object twice, and repeats would multiply the work."""
        self._styles = {it.get("name"): it for root in roots for it in root.iter("style")}
        self._lists = {it.get("name"): it for root in roots for it in root.iter("list-style")}
        self._counts: dict[str | None, dict[int, int]] = {}
        """Where each list has got to, by its id and by its style."""

    def blocks(self, parent: "Element") -> Iterator[Paragraph | Grid]:
        for element in parent:
            yield from self._block(element, "")

    def _block(self, element: "Element", label: str) -> Iterator[Paragraph | Grid]:
        if element.tag in ("p", "h"):
            names = [it.get("name", "") for it in self._chain(element.get("style-name"))]
            is_heading = element.tag == "h" or any(it in ("Title", "Subtitle") for it in names)
            boxes: list[Element] = []
            parts = (element, *element.iterfind("span")) if not element.text else (element,)
            is_bold = any(self._setting(it, "font-weight") == "bold" for it in parts)
            is_bold = is_bold or "Table_20_Heading" in names
            yield Paragraph(list(self._spans(element, "", boxes)), label, is_heading, is_bold)
            yield from (block for box in boxes for block in self.blocks(box))
        elif element.tag == "list":
            style, earlier = element.get("style-name"), element.get("continue-list")
            goes_on = earlier or element.get("continue-numbering") == "true"
            counts = self._counts.get(earlier or style, {}) if goes_on else {}
            self._counts[style] = self._counts[element.get("id", style)] = counts
            yield from self._list(element, style, counts, 0)
        elif element.tag == "table":
            yield from documents.grid_of([self._cells(row) for row in _rows(element)])
        elif element.tag not in _UNSHOWN:
            yield from self.blocks(element)

    def _cells(self, row: "Element") -> list[tuple[list[Paragraph | Grid], int]]:
        cells = []
        for cell in row.iterfind("table-cell"):
            repeats = min(int(cell.get("number-columns-repeated", 1)), _MOST_REPEATED)
            inner = list(self.blocks(cell))
            # Repeats of a table in a table would multiply.
            span = int(cell.get("number-columns-spanned", 1))
            is_flat = all(isinstance(it, Paragraph) for it in inner)
            cells += [(inner, span)] * (repeats if is_flat else 1)
        return cells

    def _list(
        self, element: "Element", style: str | None, counts: dict[int, int], depth: int
    ) -> Iterator[Paragraph | Grid]:
        levels = self._lists.get(style, ())
        level = next((it for it in levels if it.get("level") == str(depth + 1)), None)
        for item in element:
            label = ""
            if item.tag == "list-item" and len(item) and item[0].tag != "list":
                first = int(level.get("start-value", 1)) if level is not None else 1
                counts[depth] = int(item.get("start-value", counts.get(depth, first - 1) + 1))
                for deeper in [at for at in counts if at > depth]:
                    del counts[deeper]
                look = "•" if level is None else level.get("num-format", "•")
                is_lettered = look in ("a", "A") or any(at < depth for at in counts)
                label = label_of(counts[depth], is_bullet=look == "•", is_lettered=is_lettered)
                label *= bool(look)
            for inner in item:
                if inner.tag == "list":
                    yield from self._list(inner, inner.get("style-name", style), counts, depth + 1)
                elif inner.tag != "number":
                    yield from self._block(inner, label)
                    label = ""

    def _chain(self, name: str | None) -> Iterator["Element"]:
        for _ in range(_LONGEST_CHAIN):
            if name is None or name not in self._styles:
                return
            yield self._styles[name]
            name = self._styles[name].get("parent-style-name")

    def _setting(self, element: "Element", name: str) -> str:
        styles = self._chain(element.get("style-name"))
        settings = (it.get(name) for style in styles for it in style.findall("text-properties"))
        return next(filter(None, settings), "")

    def _spans(self, parent: "Element", level: Level, boxes: list["Element"]) -> Iterator[Span]:
        if self._setting(parent, "display") == "none":
            return
        if parent.tag == "span" and (position := self._setting(parent, "text-position").split()):
            is_lowered = position[0] == "sub" or position[0].startswith("-")
            level = "" if position[0] == "0%" else "lowered" if is_lowered else "raised"
        yield Span(_flowed(parent.text), level)
        for element in parent:
            if element.tag in _SIGNS:
                yield Span(_SIGNS[element.tag])
            elif element.tag in _DRAWN:
                yield from self._drawn(element, boxes)
            elif element.tag not in _UNSHOWN:
                yield from self._spans(element, level, boxes)
            yield Span(_flowed(element.tail), level)

    def _drawn(self, element: "Element", boxes: list["Element"]) -> Iterator[Span]:
        inner = element.find("object")
        if inner is not None and (formula := self._formula(inner)):
            yield from formula
            return
        if element in self._in_tables and inner is None and (picture := from_frame(element)):
            yield Span(picture)
            return
        boxes.append(element)
        is_text = next(element.iter("p"), None) is not None
        yield Span(LOST * (element.get("anchor-type") == "as-char" and not is_text))

    def _formula(self, inner: "Element") -> list[Span]:
        """It is a document of its own, usually in a folder."""
        if (folder := inner.get("href")) is None:
            return [span for math in inner.iterfind("math") for span in spans_of(math)]
        part = posixpath.normpath(f"{folder}/content.xml").lower()
        if part not in self._archive or part in self._opened:
            return []
        self._opened.add(part)
        root = tree_of(self._archive.read(part).decode())
        return list(spans_of(root)) if root.tag == "math" else []


def _rows(parent: "Element") -> Iterator["Element"]:
    for element in parent:
        yield from [element] if element.tag == "table-row" else _rows(element)


def _flowed(text: str | None) -> str:
    """The file's own line ends are only spaces."""
    return (text or "").replace("\n", " ").replace("\t", " ")


FORMAT = Format("bytes", 6, read)
