"""A file, pasted text or plain tuples -> a question list.

A fault in the whole list is refused here. A fault in one row is not: the row is kept, so that a
choice of rows can pass over it.
"""

import os
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from pathlib import Path, PurePath
from typing import Literal

from msgspec.structs import replace

from puzzlewright.core.limits import (
    MOST_BYTES,
    MOST_ROWS,
    MOST_WITH_PICTURES,
    too_big,
    too_many_rows,
)
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.rows import QuestionList, Role, Row
from puzzlewright.core.wording import Phrase, sentence
from puzzlewright.read.also import with_also
from puzzlewright.read.carried import lifted, lifted_from_file, packed_in, shielded, unshielded
from puzzlewright.read.cell_lines import lines_in
from puzzlewright.read.choices import needs_options, without_pointers
from puzzlewright.read.columns import Arranged, Columns, arrange, asked_for, row_of
from puzzlewright.read.dates import changed_cells
from puzzlewright.read.decode import decode
from puzzlewright.read.displayed import inline_maths
from puzzlewright.read.examples import EXAMPLE, example_text
from puzzlewright.read.formats import Source, recognised
from puzzlewright.read.layouts import table_in
from puzzlewright.read.numbering import unnumbered_table
from puzzlewright.read.table import Table, detailed, record_of, unprintable_in
from puzzlewright.read.worksheets import passed_over

Header = Literal["auto", "yes", "no"] | bool

_HEADED: dict[object, bool | None] = {"auto": None, "yes": True, "no": False}
_OTHER_SIDE: dict[Role, Role] = {"question": "answer", "answer": "question"}


def read(
    path: str | os.PathLike[str],
    *,
    columns: Columns | None = None,
    separator: str | None = None,
    swap: bool = False,
    sheet: str | int | None = None,
    header: Header = "auto",
) -> QuestionList:
    """The list in a file, or in `example:NAME`."""
    if isinstance(path, str) and path.startswith(EXAMPLE):
        name = path.removeprefix(EXAMPLE).lower()
        data = example_text(name).encode()
    else:
        name, data = Path(path).name, file_contents(Path(path), MOST_WITH_PICTURES)
    return read_bytes(
        data, name, columns=columns, separator=separator, swap=swap, sheet=sheet, header=header
    )


def read_bytes(
    data: bytes,
    name: str,
    *,
    columns: Columns | None = None,
    separator: str | None = None,
    swap: bool = False,
    sheet: str | int | None = None,
    header: Header = "auto",
) -> QuestionList:
    """The list in a file's contents. `name` is the file's name, whose ending may say it is CSV."""
    data, pictures = lifted_from_file(data, name)
    file = PurePath(name)
    asked = asked_for(columns)
    source = _source(asked, separator, header)._replace(name=name)
    source = source._replace(sheet=None if sheet is None else str(sheet))
    problems: list[Problem] = []
    whole = recognised("bytes", source._replace(data=data))
    if sheet is not None and not (whole and whole.sheets):
        raise Refused(error("bad-setting.no-sheets", name=name))
    if whole is not None:
        table = _from_cells(whole, source)
    else:
        text, problems = decode(data, name)
        table = table_in(
            shielded(text), source._replace(saved_as_csv=file.suffix.lower() == ".csv")
        )
    try:
        found = _listed(table, asked, swap, source.headed)
    except Refused as refusal:
        # The list may be on another sheet, or in cells that are hidden.
        raise Refused(*refusal.problems, *(whole.problems if whole else ())) from None
    if whole:
        found = replace(found, sheet=whole.sheet, sheets=whole.sheets)
        pictures = packed_in(data, name, found.rows)
    stem = file.stem if file.stem not in ("", "-") else found.name
    return replace(found, name=stem, problems=(*problems, *found.problems), pictures=pictures)


def parse(
    text: str,
    *,
    columns: Columns | None = None,
    separator: str | None = None,
    swap: bool = False,
    header: Header = "auto",
) -> QuestionList:
    """The list in typed or pasted text."""
    text, pictures = lifted(text)
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise too_big()
    asked = asked_for(columns)
    source = _source(asked, separator, header)
    return replace(
        _listed(table_in(shielded(text), source), asked, swap, source.headed), pictures=pictures
    )


def from_tuples(rows: Iterable[Sequence[object]]) -> QuestionList:
    """The list in `(question, answer, *wrong)` tuples, which are numbered from 1."""
    if not isinstance(rows, Iterable) or isinstance(rows, str | bytes | Mapping | Set):
        raise Refused(error("bad-rows.not-rows", type=type(rows).__name__))
    given = list(islice(rows, MOST_ROWS + 1))
    if len(given) > MOST_ROWS:
        raise too_many_rows()
    typed = (record_of(row, _cells(row, cells)) for row, cells in enumerate(given, 1))
    records = [with_also(it, ready=True) for it in typed]
    found = [row_of(it, range(max(2, len(it.cells)))) for it in records if it.cells]
    problems = [problem for it in records for problem in unprintable_in(it.row, it.cells)]
    return _finished(Arranged(found, Phrase("layout.given"), problems))


def file_contents(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise Refused(error("unreadable-file.list-is-folder", path=str(path)))
        with path.open("rb") as file:
            return file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Refused(error("unreadable-file.list-missing", path=str(path))) from None
    except OSError as failure:
        cause = (failure.strerror or str(failure)).lower()
        raise Refused(error("unreadable-file.list-withheld", path=str(path), cause=cause)) from None


def _source(asked: list[str], separator: str | None, header: Header) -> Source:
    if not isinstance(header, bool) and str(header).lower() not in _HEADED:
        raise Refused(error("bad-setting.header", given=str(header), choices=list(_HEADED)))
    return Source(
        separator=separator,
        by_columns=bool(asked),
        chosen=frozenset(int(part[:9]) for part in asked if part.isdecimal()),
        headed=header if isinstance(header, bool) else _HEADED[header.lower()],
    )


def _from_cells(table: Table, source: Source) -> Table:
    if table.ready or table.used or table.typed or not table.records:
        return table
    is_wide = any(len(record.filled) > 1 for record in table.records)
    lines = None if is_wide and source.by_columns else lines_in(table.records)
    if lines is None:
        found = recognised("cells", source._replace(table=table)) or unnumbered_table(table)
        return found._replace(passed=table.passed)
    # Cells hold whole lines, as when a CSV file was opened with the wrong separator.
    return table_in("\n".join(lines), source)._replace(within=table)


def _listed(table: Table, asked: list[str], swap: bool, headed: bool | None) -> QuestionList:
    table = table._replace(problems=(*table.problems, *passed_over(table.passed)))
    arranged = arrange(table, asked, headed)
    arranged = _swapped(arranged) if swap else arranged
    return _finished(arranged if table.within is None else _within(table.within, arranged))


def _within(outer: Table, arranged: Arranged) -> Arranged:
    part = "in-cells" if any(len(it.filled) > 1 for it in outer.records) else "in-a-column"
    layout = detailed(arranged.layout, part, outer=outer.layout)
    return arranged._replace(layout=layout, problems=[*outer.problems, *arranged.problems])


def _swapped(arranged: Arranged) -> Arranged:
    rows, layout, problems, columns, header = arranged
    if with_right := [row.row for row in rows if row.also]:
        problems = [*problems, note("swapped-wrong.also", with_right)]
    if with_wrong := [row.row for row in rows if row.wrong]:
        problems = [problem for problem in problems if problem.kind != "extra-columns"]
        problems.append(note("swapped-wrong", with_wrong))
    return Arranged(
        [Row(row.row, row.answer, row.question, stored=row.stored[:2][::-1]) for row in rows],
        detailed(layout, "swapped"),
        problems,
        tuple(replace(column, role=_OTHER_SIDE.get(column.role, "")) for column in columns),
        header,
    )


def _finished(arranged: Arranged) -> QuestionList:
    rows, layout, problems, columns, header = arranged
    if len(rows) > MOST_ROWS:
        raise too_many_rows()
    if not rows:
        raise Refused(error("empty-list"))
    tidied = [without_pointers(_tidied(row)) for row in rows]
    rows = [row for row, _ in tidied]
    problems = [*problems, *(note for _, notes in tidied for note in notes)]
    doubts = [doubt for row in rows for doubt in (*changed_cells(row), *needs_options(row))]
    return QuestionList(
        tuple(rows),
        layout=sentence(layout),
        problems=(*problems, *doubts),
        columns=columns,
        header=header,
        layout_phrase=layout,
    )


def _tidied(row: Row) -> Row:
    question, answer, *wrong = (inline_maths(unshielded(it)) for it in row.texts)
    also = tuple(inline_maths(unshielded(it)) for it in row.also)
    # A line to write on is no answer.
    answer = "" if answer.startswith("___") and not answer.strip("_") else answer
    return Row(row.row, question, answer, tuple(wrong), also, row.stored)


def _cells(row: int, cells: object) -> list[str]:
    if not isinstance(cells, tuple | list):
        raise Refused(error("bad-rows.not-a-tuple", [row], type=type(cells).__name__))
    return [_cell(row, cell) for cell in cells]


def _cell(row: int, cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool) or not isinstance(cell, int | Fraction | float | Decimal):
        raise Refused(error("bad-rows.not-a-cell", [row], type=type(cell).__name__))
    if (text := _number(cell)) is None:
        raise Refused(error("bad-rows.endless-number", [row]))
    return text


def _number(value: int | Fraction | float | Decimal) -> str | None:
    if isinstance(value, int | Fraction):
        return str(value) if max(abs(value.numerator), value.denominator) < 10**300 else None
    # Fifteen digits are all that a float is sure of: 0.1 + 0.2 is 0.3, and 12.0 is 12.
    exact = Decimal(f"{value + 0.0:.15g}") if isinstance(value, float) else value
    return f"{exact:f}" if exact.is_finite() and abs(exact.adjusted()) < 300 else None
