"""A document's paragraphs and tables -> the table of its list, and notes on what was taken."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from puzzlewright.core.limits import MOST_ROWS, ROWS_ABOVE, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, note, warning
from puzzlewright.core.wording import COMMAND_LINE, Phrase
from puzzlewright.read.cell_lines import are_sums
from puzzlewright.read.equations import LOST, Span, require_few, text_of
from puzzlewright.read.formats import Source, recognised
from puzzlewright.read.formats.answer_section import answer_heading, is_item
from puzzlewright.read.formats.unanswered import whole_lines
from puzzlewright.read.headings import is_any_header
from puzzlewright.read.layouts import table_in
from puzzlewright.read.numbering import unnumbered_table, without_numbering
from puzzlewright.read.sums import is_task
from puzzlewright.read.table import Record, Table, detailed, filled_records, record_of, tidy
from puzzlewright.read.worksheets import is_name_line, is_rule, passing
from puzzlewright.read.xml_files import damaged, too_long
from puzzlewright.read.zipped import SIGNATURE

_MOST_PARAGRAPHS = MOST_ROWS * 12
_ONLY_A_LABEL = regex(r"\(?([0-9]{1,4}[a-z]?|[a-z](?=[.)]))[.)]?")
_END_OF_ZIP = b"PK\x05\x06"


class Paragraph(NamedTuple):
    spans: list[Span]
    label: str = ""
    """What the word processor puts before it: `3. `, `b) ` or `• `."""
    is_heading: bool = False
    is_bold: bool = False


class Grid(NamedTuple):
    """Rows of cells, each of paragraphs."""

    rows: list[list[list[Paragraph]]]


class _Text(NamedTuple):
    text: str
    label: str = ""
    is_heading: bool = False
    is_bold: bool = False

    @property
    def line(self) -> str:
        return self.label + self.text


_Rows = list[list[_Text]]


def label_of(count: int, *, is_bullet: bool, is_lettered: bool) -> str:
    """Whatever a list looks like, its questions are numbered and their parts lettered."""
    if is_bullet:
        return "• "
    return f"{chr(ord('a') + (count - 1) % 26)}) " if is_lettered else f"{count}. "


def grid_of(rows: list[list[tuple[list[Paragraph | Grid], int]]]) -> Iterator[Paragraph | Grid]:
    """Each cell has its contents and the columns that it spans.

    A table with tables in it only lays out the page, so its contents follow one another.
    """
    blocks = [block for row in rows for cell, _ in row for block in cell]
    if sum(abs(span) for row in rows for _, span in row) > _MOST_PARAGRAPHS * 5:
        raise too_long()
    if any(isinstance(block, Grid) for block in blocks):
        yield from blocks
        return
    grid: list[list[list[Paragraph]]] = []
    for row in rows:
        grid.append([])
        for cell, span in row:
            grid[-1] += [[it for it in cell if isinstance(it, Paragraph)]]
            grid[-1] += [[]] * (span - 1) * (len(row) > 1)
    yield Grid(grid)


def is_packed(source: Source, sign: bytes) -> bool:
    """Whether it is a zip file with this in a part's name, or in a part that is not compressed."""
    if not source.data.startswith(SIGNATURE) or sign not in source.data:
        return False
    if _END_OF_ZIP not in source.data:
        raise damaged("cut-short")
    return True


def table_of(blocks: Sequence[Paragraph | Grid], source: Source, kind: Phrase) -> Table:
    _require_small(blocks)
    texts = [
        _text([it]) if isinstance(it, Paragraph) else [list(map(_text, row)) for row in it.rows]
        for it in blocks
    ]
    key = next(
        (at for at, it in enumerate(texts) if isinstance(it, _Text) and answer_heading(it.text)), 0
    )
    # Under "Answers", a table of pairs is the whole list again, filled in.
    lists = [it for it in texts[key:] if isinstance(it, list) and _pairs_in(it, bool(key)) > 0]
    lines = [it.line for it in texts[key:] if isinstance(it, _Text) and not it.is_heading]
    listed = sum(is_item(line) or "=" in line or "\t" in line or "|" in line for line in lines)
    if lists and sum(_pairs_in(it, bool(key)) for it in lists) >= listed:
        table, taken = _from_tables(texts, lists, source)
        part = Phrase("document-read.tables", {"count": taken})
    else:
        table, part = _from_text(texts, source), Phrase("document-read.paragraphs")
    table = without_pictures(table)._replace(layout=detailed(table.layout, "document", kind=kind))
    rows = [it for it in table.records if not (it.bold or is_any_header(it.cells))]
    if not rows:
        return table
    taken_note = note("document-read", count=len(rows), part=part, first=" | ".join(rows[0].cells))
    return table._replace(problems=(taken_note, *table.problems))


def without_pictures(table: Table) -> Table:
    """With a warning for each row that had one."""

    def bare(record: Record) -> Record:
        if not (had := [it for it in record.cells if LOST in it]):
            return record
        doubt = warning("picture-left-out", [record.row], text=had[0].replace(LOST, ""))
        cells = tuple(tidy(cell.replace(LOST, " ")) for cell in record.cells)
        return record._replace(cells=cells, problems=(*record.problems, doubt))

    passed = tuple(text for line in table.passed if (text := line.replace(LOST, "").strip()))
    return table._replace(records=list(map(bare, table.records)), passed=passed)


def _require_small(blocks: Sequence[Paragraph | Grid]) -> None:
    grids = [it for it in blocks if isinstance(it, Grid)]
    paragraphs = [it for it in blocks if isinstance(it, Paragraph)]
    numbered = sum(it.label[:1].isdigit() for it in paragraphs)
    if max([numbered // 2, *(len(it.rows) for it in grids)]) > MOST_ROWS + ROWS_ABOVE:
        raise too_many_rows()
    paragraphs += [it for grid in grids for row in grid.rows for cell in row for it in cell]
    if len(paragraphs) > _MOST_PARAGRAPHS:
        raise too_long()
    require_few(span for it in paragraphs for span in it.spans)


def _text(paragraphs: list[Paragraph]) -> _Text:
    first, *rest = [_Text(text_of(it.spans), *it[1:]) for it in paragraphs] or [_Text("")]
    return first._replace(
        text="\n".join([first.text, *(it.line for it in rest if it.text)]).strip()
    )


def _pairs_in(rows: _Rows, is_key: bool) -> int:
    """Rows with a question and an answer. Questions side by side are not that."""
    count = 0
    for row in rows:
        cells = list(_along(row)) if is_key or _has_stop(row) else [it.line for it in row]
        cells = [it for it in cells if it.strip() and not (is_name_line(it) or is_rule(it))]
        is_pair = len(cells) > 1 and not (is_item(cells[0]) and is_item(cells[1]))
        count += is_pair and not is_any_header(cells) and not are_sums(cells)
    return count * (count * 2 >= len(rows) - 1)


def _has_stop(row: list[_Text]) -> bool:
    return bool(row) and (row[0].text[-1:] in (".", ")") or not row[0].text)


def _along(row: list[_Text]) -> Iterator[str]:
    """A row's cells, with any that is only a number joined to the next."""
    cells = iter(row)
    for cell in cells:
        label = _ONLY_A_LABEL.fullmatch(cell.line.strip())
        after = next(cells, None) if label else None
        yield f"{label[1]}) {after.text}" if label and after else cell.line


def _from_tables(
    texts: list[_Text | _Rows], lists: list[_Rows], source: Source
) -> tuple[Table, int]:
    """Tables as wide as the most usual are one list, which headings have divided."""
    widths: Counter[int] = Counter()
    for rows in lists:
        widths[max(map(len, rows))] += len(rows)
    ((width, _),) = widths.most_common(1)
    taken = {id(rows) for rows in lists if max(map(len, rows)) == width}
    found: list[list[str]] = []
    passed: list[str] = []
    for block in texts:
        if isinstance(block, _Text):
            passed.append(block.line)
            continue
        for row in block:
            cells = [cell.text for cell in row]
            is_across = len(row) == 1 or all(is_name_line(it) for it in cells if it)
            if id(block) not in taken or is_across:
                passed.append(" | ".join(filter(None, cells)))
            elif not (found and cells == found[0] and row is block[0]):
                found.append(cells)
    top = record_of(1, found[0] if found else ())._replace(bold=_is_headed(lists[0]))
    below = (record_of(row, cells) for row, cells in enumerate(found[1:], 2))
    layout = Phrase("layout.tables", {"count": len(taken)})
    table = unnumbered_table(Table(filled_records([top, *below]), layout))
    table = recognised("cells", source._replace(table=table)) or table
    return passing(table, passed), len(taken)


def _is_headed(rows: _Rows) -> bool:
    """Whether the first row of several cells is bold, as the next is not."""
    wide = (row for row in rows if len(row) > 1)
    bold = [all(it.is_bold for it in row if it.text) for row in islice(wide, 2)]
    return bold == [True, False]


def _from_text(texts: list[_Text | _Rows], source: Source) -> Table:
    lines: list[str] = []
    passed: list[str] = []
    for block in texts:
        if isinstance(block, list):
            rows = (row for row in block if not is_any_header([it.text for it in row]))
            found = [line for row in rows for line in _along(row) if line.strip()]
        else:
            is_title = block.is_heading and not (is_item(block.line) or block.text.endswith("?"))
            if is_title and not answer_heading(block.text):
                passed.append(block.text)
                lines.append("")
                continue
            found = [block.line if block.text else ""]
        for text in found:
            # An indent shows a line to be more of the numbered item above it.
            lines += text.replace("\n", "\n " if is_item(text) else "\n").split("\n")
    passed += filter(is_name_line, lines)
    lines = ["" if is_name_line(it) or it == LOST else it for it in lines]
    table = table_in("\n".join(lines), source)
    if not (table.ready or table.typed or source.separator) and _is_prose(lines):
        table = whole_lines(without_numbering(lines))
    if not table.ready:
        table = _without_instructions(table, lines)
    return _counted(passing(table, passed))


def _is_prose(lines: list[str]) -> bool:
    """Whether its commas are those of sentences, and so divide nothing."""
    filled = [line.rstrip(" _") for line in lines if line.strip()]
    sentences = sum("\t" not in line and line.endswith(tuple(".?!,")) for line in filled)
    return sentences * 2 > len(filled)


def _without_instructions(table: Table, lines: list[str]) -> Table:
    """Where questions are numbered, what is not is an instruction. Elsewhere a sentence is."""
    line_at = dict(enumerate(lines, 1))

    def is_listed(record: Record) -> bool:
        line = line_at.get(record.row, "")
        return is_item(line) or line.startswith("• ")

    def is_row(record: Record) -> bool:
        is_asked = record.cell(0).endswith("?") or is_task(record.cell(0))
        return len(record.cells) > 1 or is_listed(record) or is_asked

    records = table.records
    is_numbered = sum(map(is_listed, records)) * 2 > len(records)
    if not any(map(is_row, records)):
        raise Refused(error("empty-list.document"))
    above = list(takewhile(lambda it: not (is_listed if is_numbered else is_row)(it), records))
    dropped = {it.row for it in above if not is_any_header(it.cells)}
    for record in records:
        if not is_row(record) and (is_numbered or record.cell(0).endswith((".", ":", "!"))):
            dropped.add(record.row)
    kept = table._replace(records=[it for it in records if it.row not in dropped])
    return passing(kept, (", ".join(it.cells) for it in records if it.row in dropped))


def _counted(table: Table) -> Table:
    """A document shows no line numbers, so its rows are counted from 1."""
    rows = {record.row: row for row, record in enumerate(table.records, 1)}

    def moved(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        placed = (replace(it, rows=tuple(rows.get(row, row) for row in it.rows)) for it in problems)
        return tuple(it.worded(COMMAND_LINE) for it in placed if it.kind != "rows-counted")

    records = [it._replace(row=rows[it.row], problems=moved(it.problems)) for it in table.records]
    return table._replace(records=records, problems=moved(table.problems))
