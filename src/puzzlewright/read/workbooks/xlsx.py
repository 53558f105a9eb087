"""An xlsx file's parts -> each sheet's number formats, or a refusal if it is too big."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.read.workbooks.survey import BUILT_IN, Budget, Formats
from puzzlewright.read.workbooks.zipped import walk

_PLACE = regex(r"([A-Z]{1,7})([0-9]{1,10})", re.IGNORECASE)


def survey(parts: dict[str, bytes]) -> list[Formats]:
    budget = Budget()
    styles = _styles(parts.get("xl/styles.xml", b"<none/>"), budget)
    lengths = _string_lengths(parts.get("xl/sharedstrings.xml", b"<none/>"), budget)
    found = []
    for name in _sheet_parts(parts, budget):
        budget.next_sheet()
        sheet = _Sheet(styles, lengths, budget)
        walk(parts.get(name, b"<none/>"), budget, sheet.opened, sheet.text)
        found.append(sheet.formats)
    return found


def _sheet_parts(parts: dict[str, bytes], budget: Budget) -> list[str]:
    targets: dict[str, str] = {}
    order: list[str] = []

    def opened(name: str, attributes: dict[str, str]) -> None:
        if name == "Relationship":
            target = attributes["Target"].lower().lstrip("/")
            targets[attributes["Id"]] = "xl/" + target.removeprefix("xl/")
        elif name == "sheet":
            order.append(attributes["id"])

    walk(parts["xl/_rels/workbook.xml.rels"], budget, opened)
    walk(parts["xl/workbook.xml"], budget, opened)
    return [targets.get(sheet, "") for sheet in order]


def _styles(xml: bytes, budget: Budget) -> dict[str, str]:
    codes = dict(BUILT_IN)
    used: list[int] = []
    section = ""

    def opened(name: str, attributes: dict[str, str]) -> None:
        nonlocal section
        if name in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = name
        elif (section, name) == ("numFmts", "numFmt"):
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif (section, name) == ("cellXfs", "xf"):
            used.append(int(attributes.get("numFmtId", 0)))

    walk(xml, budget, opened)
    return {str(style): codes[code] for style, code in enumerate(used) if code in codes}


def _string_lengths(xml: bytes, budget: Budget) -> list[int]:
    lengths: list[int] = []

    def opened(name: str, attributes: dict[str, str]) -> None:
        if name == "si":
            lengths.append(0)
        elif name == "sst" and int(attributes.get("uniqueCount") or 0) > len(xml):
            raise ValueError("room is asked for more texts than there are")

    def text(piece: str) -> None:
        if lengths:
            lengths[-1] += len(piece)

    walk(xml, budget, opened, text)
    return lengths


class _Sheet:
    """A row or cell that does not give its place follows the one before."""

    def __init__(self, styles: dict[str, str], lengths: list[int], budget: Budget) -> None:
        self.formats: Formats = {}
        self._styles, self._lengths, self._budget = styles, lengths, budget
        self._row = self._column = -1
        self._cell: dict[str, str] = {}
        self._shared = False

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        self._shared = name == "v" and self._cell.get("t") == "s"
        if name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif name == "c":
            self._cell = attributes
            self._column += 1
            if "r" in attributes:
                self._row, self._column = _place(attributes["r"])
        elif name in ("v", "is"):
            self._budget.reach(self._row, self._column)
            if code := self._styles.get(self._cell.get("s", "0")):
                self.formats[self._row, self._column] = code

    def text(self, piece: str) -> None:
        shared = self._shared and piece.strip()
        self._budget.text(self._lengths[int(piece)] if shared else len(piece.strip()))


def _place(reference: str) -> tuple[int, int]:
    found = _PLACE.fullmatch(reference)
    if not found:
        raise ValueError("a cell has no place")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
