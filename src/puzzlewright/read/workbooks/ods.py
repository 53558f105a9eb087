"""An ods file's parts -> each sheet's number formats, or a refusal if it is too big."""

from puzzlewright.core.patterns import regex
from puzzlewright.read.workbooks.survey import Budget, Formats
from puzzlewright.read.workbooks.zipped import walk

_DIGITS = regex(r"[0-9]+(?:[ ,.\xa0\u202f][0-9]{3}(?![0-9]))*(?:[.,]([0-9]+))?")
_WIDEST = 2**14


def survey(parts: dict[str, bytes]) -> list[Formats]:
    content = _Content()
    walk(parts["content.xml"], content.budget, content.opened, content.text)
    return content.sheets


class _Content:
    """One element may stand for many rows or columns that are alike."""

    def __init__(self) -> None:
        self.budget = Budget()
        self.sheets: list[Formats] = []
        self._rows = self._columns = range(0)
        self._kind = ""

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        if name == "table":
            self.budget.next_sheet()
            self.sheets.append({})
            self._rows = range(0)
        elif name == "table-row":
            self._rows = _after(self._rows, attributes.get("number-rows-repeated", "1"))
            self._columns = range(0)
        elif name in ("table-cell", "covered-table-cell"):
            self._columns = _after(self._columns, attributes.get("number-columns-repeated", "1"))
            self._kind = attributes.get("value-type", "")
            if any(key.endswith(("value", "value-type", "formula")) for key in attributes):
                self.budget.reach(self._rows.stop - 1, self._columns.stop - 1)
                self._spend(
                    1 + sum(len(attributes.get(it, "")) for it in ("string-value", "formula"))
                )
        elif name == "s":
            self._spend(abs(int(attributes.get("c", 1))))

    def text(self, shown: str) -> None:
        if not shown.strip():
            return
        self._spend(len(shown))
        if code := _format_of(self._kind, shown[:40]):
            for row in self._rows:
                for column in self._columns[:_WIDEST]:
                    self.budget.step()
                    self.sheets[-1][row, column] = code
        self._kind = ""

    def _spend(self, length: int) -> None:
        self.budget.text(length * max(1, len(self._rows) * len(self._columns) * bool(self._kind)))


def _after(before: range, repeats: str) -> range:
    if not 0 < int(repeats) < 2**25:
        raise ValueError("no sheet has so many rows or columns")
    return range(before.stop, before.stop + int(repeats))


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
