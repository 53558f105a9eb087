"""An ods file -> a table. The file keeps each cell as it was last shown, beside its value."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from puzzlewright.core.limits import MOST_ELEMENTS, too_much
from puzzlewright.core.patterns import regex
from puzzlewright.read import scripts, workbook
from puzzlewright.read.cell_values import Value, shown
from puzzlewright.read.floating import Floating
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.number_formats import Shown, exactly
from puzzlewright.read.office_pictures import from_frame
from puzzlewright.read.scripts import Level
from puzzlewright.read.table import Table
from puzzlewright.read.workbook import Filled, Sheet
from puzzlewright.read.zipped import SIGNATURE, Archive, refusing_damage

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MANIFEST, _KIND = "META-INF/manifest.xml", b"application/vnd.oasis.opendocument.spreadsheet"
_DIGITS = regex(r"[0-9](?:[0-9 ,./\xa0\u202f]*[0-9])?(?:E[-+]?[0-9]+)?")
_DATE_IN_FIGURES = regex(r"[0-9]+[-/.][0-9]+[-/.][0-9]+")
_HIDDEN = ("collapse", "filter")


class _Styles(NamedTuple):
    levels: dict[str, Level]
    bold: set[str]


def read(source: Source) -> Table | None:
    if not source.data.startswith(SIGNATURE):
        return None
    with refusing_damage(source.name):
        archive = Archive(source.data)
        if _MANIFEST not in archive or _KIND not in archive.read(_MANIFEST):
            return None
        return workbook.table_of(_sheets(archive.tree("content.xml")), source)


def _sheets(content: "Element") -> Iterator[Sheet]:
    hidden, styles = set(), _Styles({}, set())
    for style in content.iter("style"):
        name = style.get("name", "")
        for properties in style:
            if properties.tag == "table-properties" and properties.get("display") == "false":
                hidden.add(name)
            if position := properties.get("text-position"):
                styles.levels[name] = _level(position)
            if properties.get("font-weight") == "bold":
                styles.bold.add(name)
    for table in content.iterfind("body/spreadsheet/table"):
        if table.get("style-name") not in hidden:
            yield Sheet(table.get("name", ""), _cells(table, styles), list(_pictures(table)))


def _level(position: str) -> Level:
    """`super 58%`, `-33% 58%` or `0% 100%`."""
    if position.startswith(("sub", "-")):
        return "lowered"
    return "raised" if position.partition(" ")[0].strip("0.%") else ""


def _hidden_columns(table: "Element") -> Iterator[range]:
    columns = range(1, 1)
    for column in table.iter("table-column"):
        columns = _after(columns, column.get("number-columns-repeated", "1"))
        if column.get("visibility") in _HIDDEN:
            yield columns


def _cells(table: "Element", styles: _Styles) -> Iterator[Filled]:
    """One element may stand for many rows or columns that are alike."""
    rows, hidden = range(1, 1), workbook.within(_hidden_columns(table))
    for row in table.iter("table-row"):
        rows, columns = _after(rows, row.get("number-rows-repeated", "1")), range(1, 1)
        filled: list[tuple[int, Shown, bool, bool, bool]] = []
        is_hidden = row.get("visibility") in _HIDDEN
        for cell in row:
            columns = _after(columns, cell.get("number-columns-repeated", "1"))
            lines = (scripts.joined(_runs(it, "", styles.levels)) for it in cell.iterfind("p"))
            if (text := _shown(cell, "\n".join(lines))).text:
                workbook.require_near(rows[-1], columns[-1])
                if len(rows) * (len(filled) + len(columns)) > MOST_ELEMENTS:
                    raise too_much("cells")
                bold = cell.get("style-name") in styles.bold
                filled += [(column, text, bold, is_hidden, hidden(column)) for column in columns]
        yield from (Filled(number, *it) for number in (rows if filled else ()) for it in filled)


def _pictures(table: "Element") -> Iterator[Floating]:
    """One that is anchored to the page is over no cell."""
    if next(table.iter("image"), None) is None:
        return
    yield from (Floating(0, 0, "") for _ in table.iterfind("shapes/frame[image]"))
    rows = range(1, 1)
    for row in table.iter("table-row"):
        rows, columns = _after(rows, row.get("number-rows-repeated", "1")), range(1, 1)
        for cell in row:
            columns = _after(columns, cell.get("number-columns-repeated", "1"))
            for frame in cell.iterfind(".//frame[image]"):
                yield Floating(rows[0], columns[0], from_frame(frame))


def _after(before: range, repeats: str) -> range:
    if not 0 < int(repeats) < 2**25:
        raise ValueError("no sheet has so many rows or columns")
    return range(before.stop, before.stop + int(repeats))


def _runs(text: "Element", level: Level, levels: dict[str, Level]) -> Iterator[tuple[str, Level]]:
    level = levels.get(text.get("style-name", ""), level)
    yield " " if text.tag in ("s", "tab", "line-break") else text.text or "", level
    for inner in text:
        yield from _runs(inner, level, levels)
        yield inner.tail or "", level


def _shown(cell: "Element", text: str) -> Shown:
    value, percent = _value(cell, text), cell.get("value-type") == "percentage"
    if isinstance(value, str):
        return Shown(value)
    plain = shown(value, "0.##############%" if percent else "")
    if not text.strip("# ") or text.casefold() == plain.text.casefold():
        return plain
    if isinstance(value, datetime):
        return Shown(text, plain.text if _DATE_IN_FIGURES.match(text) else "")
    if not isinstance(value, float) or not (digits := _DIGITS.search(text[:80])):
        return Shown(text)
    full = f"{exactly(abs(value)).scaleb(2 * percent):f}"
    if full.replace(".", "").strip("0") == "".join(filter(str.isdigit, digits[0])).strip("0"):
        return Shown(text)
    full = full.replace(".", ",") if "," in digits[0][-3:] else full
    return Shown(text, text[: digits.start()] + full + text[digits.end() :])


def _value(cell: "Element", text: str) -> Value:
    if number := cell.get("value"):
        return float(number)
    if moment := cell.get("date-value"):
        return datetime.fromisoformat(moment)
    if span := cell.get("time-value"):
        return msgspec.convert(span, timedelta)
    if truth := cell.get("boolean-value"):
        return truth.lower() == "true"
    return text or cell.get("string-value", "")


FORMAT = Format("bytes", 20, read)
