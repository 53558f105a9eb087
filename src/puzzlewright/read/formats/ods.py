"""An ods file -> a table."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

import msgspec

from puzzlewright.core.limits import MOST_ELEMENTS, too_much
from puzzlewright.core.patterns import regex
from puzzlewright.read import workbook
from puzzlewright.read.cell_values import Value
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table
from puzzlewright.read.workbook import Filled, Sheet
from puzzlewright.read.zipped import SIGNATURE, Archive, refusing_damage

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MANIFEST, _KIND = "META-INF/manifest.xml", b"application/vnd.oasis.opendocument.spreadsheet"
_DIGITS = regex(r"[0-9]+(?:[ ,.\xa0\u202f][0-9]{3}(?![0-9]))*(?:[.,]([0-9]+))?")


def read(source: Source) -> Table | None:
    if not source.data.startswith(SIGNATURE):
        return None
    with refusing_damage(source.name):
        archive = Archive(source.data)
        if _MANIFEST not in archive or _KIND not in archive.read(_MANIFEST):
            return None
        return workbook.table_of(_sheets(archive.tree("content.xml")))


def _sheets(content: "Element") -> Iterator[Sheet]:
    styles = content.iterfind(".//style/table-properties[@display='false']/..")
    hidden = {style.get("name") for style in styles}
    for table in content.iterfind("body/spreadsheet/table"):
        if table.get("style-name", "") not in hidden:
            yield table.get("name", ""), _values(table)


def _values(table: "Element") -> Iterator[Filled]:
    """One element may stand for many rows or columns that are alike."""
    rows = range(1, 1)
    for row in table.iter("table-row"):
        rows, columns = _after(rows, row.get("number-rows-repeated", "1")), range(1, 1)
        filled = []
        for cell in row:
            columns = _after(columns, cell.get("number-columns-repeated", "1"))
            shown = "\n".join(map(_text, cell.iterfind("p")))
            if (value := _value(cell, shown)) != "":
                workbook.require_near(rows[-1], columns[-1])
                code = _format_of(cell.get("value-type", ""), shown[:40])
                filled += [(column, value, code) for column in columns]
        if len(rows) * len(filled) > MOST_ELEMENTS:
            raise too_much("cells")
        yield from (Filled(number, *it) for number in (rows if filled else ()) for it in filled)


def _after(before: range, repeats: str) -> range:
    if not 0 < int(repeats) < 2**25:
        raise ValueError("no sheet has so many rows or columns")
    return range(before.stop, before.stop + int(repeats))


def _text(element: "Element") -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    return (element.text or "") + "".join(_text(inner) + (inner.tail or "") for inner in element)


def _value(cell: "Element", shown: str) -> Value:
    if number := cell.get("value"):
        return float(number)
    if moment := cell.get("date-value"):
        return datetime.fromisoformat(moment)
    if span := cell.get("time-value"):
        return msgspec.convert(span, timedelta)
    if truth := cell.get("boolean-value"):
        return truth.lower() == "true"
    return cell.get("string-value", shown)


def _format_of(kind: str, shown: str) -> str:
    """The file keeps each cell as it was last shown, and that gives its format away."""
    if kind == "percentage":
        return "0%"
    if kind == "float" and "/" in shown:
        return "# ???/???" if " " in shown.strip() else "???/???"
    if kind == "currency" and (digits := _DIGITS.search(shown)):
        before, after = shown[: digits.start()].lstrip("-−"), shown[digits.end() :]
        return f'"{before}"0.{"0" * len(digits[1] or "")}"{after}"'
    return ""


FORMAT = Format("bytes", 20, read)
