"""A file, pasted text or plain tuples -> a question list.

A fault in the whole list is refused here. A fault in one row is not: the row is kept, so that a
choice of rows can pass over it.
"""

import os
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple

from msgspec.structs import replace

from puzzlewright.core.limits import MOST_BYTES, MOST_ROWS, too_big, too_many_rows
from puzzlewright.core.problems import Refused
from puzzlewright.core.rows import QuestionList, Role, Row
from puzzlewright.core.sentences import error, note
from puzzlewright.core.wording import quoted
from puzzlewright.read.choices import needs_options
from puzzlewright.read.columns import Arranged, Columns, arrange, row_of
from puzzlewright.read.dates import changed_cells
from puzzlewright.read.decode import WORKBOOK, decode
from puzzlewright.read.examples import EXAMPLE, example_text
from puzzlewright.read.exports.markup import inline_maths
from puzzlewright.read.exports.material import Material
from puzzlewright.read.exports.registry import recognised
from puzzlewright.read.layouts import lines_of, table_of
from puzzlewright.read.table import record_of, unprintable_in

_TUPLE_HINT = 'Give each row as a tuple of texts or numbers, such as ("6 × 7", 42).'
_OTHER_SIDE: dict[Role, Role] = {"question": "answer", "answer": "question"}


class _Asked(NamedTuple):
    columns: Columns | None
    separator: str | None
    swap: bool


def read(
    path: str | os.PathLike[str],
    *,
    columns: Columns | None = None,
    separator: str | None = None,
    swap: bool = False,
) -> QuestionList:
    """The list in a file, or in `example:NAME`."""
    if isinstance(path, str) and path.startswith(EXAMPLE):
        name = path.removeprefix(EXAMPLE).lower()
        data = example_text(name).encode()
    else:
        name, data = Path(path).name, file_contents(Path(path))
    return read_bytes(data, name, columns=columns, separator=separator, swap=swap)


def read_bytes(
    data: bytes,
    name: str,
    *,
    columns: Columns | None = None,
    separator: str | None = None,
    swap: bool = False,
) -> QuestionList:
    """The list in a file's contents. `name` is the file's name, whose ending may say it is CSV."""
    if len(data) > MOST_BYTES:
        raise too_big()
    file, asked = PurePath(name), _Asked(columns, separator, swap)
    if data.startswith(WORKBOOK):
        found = _from_workbook(data, name, asked)
    else:
        text, problems = decode(data, name)
        found = _from_text(text, asked, saved_as_csv=file.suffix.lower() == ".csv")
        found = replace(found, problems=(*problems, *found.problems))
    stem = file.stem if file.stem not in ("", "-") else found.name
    return replace(found, name=stem)


def parse(
    text: str, *, columns: Columns | None = None, separator: str | None = None, swap: bool = False
) -> QuestionList:
    """The list in typed or pasted text."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise too_big()
    return _from_text(text, _Asked(columns, separator, swap))


def from_tuples(rows: Iterable[Sequence[object]]) -> QuestionList:
    """The list in `(question, answer, *wrong)` tuples, which are numbered from 1."""
    if not isinstance(rows, Iterable) or isinstance(rows, str | bytes | Mapping | Set):
        message = (
            f"The questions must be a list of rows, not a value of type {type(rows).__name__}."
        )
        raise Refused(error("bad-rows", message, _TUPLE_HINT))
    given = list(islice(rows, MOST_ROWS + 1))
    if len(given) > MOST_ROWS:
        raise too_many_rows()
    records = [record_of(row, _cells(row, cells)) for row, cells in enumerate(given, 1)]
    found = [row_of(it, range(max(2, len(it.cells)))) for it in records if it.cells]
    problems = [problem for it in records for problem in unprintable_in(it.row, it.cells)]
    return _finished(Arranged(found, "rows given by a program", problems))


def file_contents(path: Path) -> bytes:
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                return file.read(MOST_BYTES + 1)
        cause, hint = "it is a folder", "Name the file inside it that holds the list."
    except (FileNotFoundError, NotADirectoryError, ValueError):
        cause = "there is no such file"
        hint = "Check the name and the folder, or try example:times-tables."
    except OSError as failure:
        cause = (failure.strerror or "the system would not open it").lower()
        hint = "Close it in other programs, and check that you are allowed to open it."
    message = f"{quoted(str(path), 200)} cannot be read: {cause}."
    raise Refused(error("unreadable-file", message, hint))


def _from_workbook(data: bytes, name: str, asked: _Asked) -> QuestionList:
    from puzzlewright.read.workbooks import book

    table = book.table_of(data, name)
    if not table.records or any(sum(map(bool, it.cells)) > 1 for it in table.records):
        return _from_material(Material("", lambda: table), asked)
    # One column holds whole lines, as when a CSV file was opened with the wrong separator.
    lines = {record.row: record.cells[-1] for record in table.records}
    found = _from_text("\n".join(lines.get(row + 1, "") for row in range(max(lines))), asked)
    layout = f"{found.layout}, in one column of {table.layout}"
    return replace(found, layout=layout, problems=(*table.problems, *found.problems))


def _from_text(text: str, asked: _Asked, *, saved_as_csv: bool = False) -> QuestionList:
    text = lines_of(text)
    table = cache(lambda: table_of(text, asked.separator, saved_as_csv=saved_as_csv))
    shown = text if asked.separator is None else ""
    return _from_material(Material(shown, table, saved_as_csv=saved_as_csv), asked)


def _from_material(material: Material, asked: _Asked) -> QuestionList:
    table = recognised(material._replace(by_columns=asked.columns is not None))
    arranged = arrange(table, asked.columns)
    return _finished(_swapped(arranged) if asked.swap else arranged)


def _swapped(arranged: Arranged) -> Arranged:
    rows, layout, problems, columns = arranged
    if with_wrong := [row.row for row in rows if row.wrong]:
        message = "Your wrong answers were left out: they belong to the side now being asked."
        hint = "To keep them, give the order with --columns instead of --swap."
        problems = [problem for problem in problems if problem.kind != "extra-columns"]
        problems.append(note("swapped-wrong", message, hint, with_wrong))
    return Arranged(
        [Row(row.row, row.answer, row.question) for row in rows],
        f"{layout}, with the sides swapped",
        problems,
        tuple(replace(column, role=_OTHER_SIDE.get(column.role, "")) for column in columns),
    )


def _finished(arranged: Arranged) -> QuestionList:
    rows, layout, problems, columns = arranged
    if len(rows) > MOST_ROWS:
        raise too_many_rows()
    if not rows:
        hint = "Put a question and its answer on each line, as in: 6 × 7 | 42"
        raise Refused(error("empty-list", "The list has no questions in it.", hint))
    rows = list(map(_with_inline_maths, rows))
    doubts = [doubt for row in rows for doubt in (*changed_cells(row), *needs_options(row))]
    return QuestionList(tuple(rows), layout=layout, problems=(*problems, *doubts), columns=columns)


def _with_inline_maths(row: Row) -> Row:
    question, answer, *wrong = map(inline_maths, row.texts)
    return Row(row.row, question, answer, tuple(wrong))


def _cells(row: int, cells: object) -> list[str]:
    if not isinstance(cells, tuple | list):
        message = f"Row {row} is a value of type {type(cells).__name__}, not a tuple."
        raise Refused(error("bad-rows", message, _TUPLE_HINT, [row]))
    return [_cell(row, cell) for cell in cells]


def _cell(row: int, cell: object) -> str:
    if isinstance(cell, str):
        return cell
    what = f"a value of type {type(cell).__name__}"
    if isinstance(cell, int | Fraction | float | Decimal) and not isinstance(cell, bool):
        if (text := _number(cell)) is not None:
            return text
        what = "a number that cannot be written out"
    message = f"Row {row} holds {what}, where a text or an ordinary number should be."
    raise Refused(error("bad-rows", message, _TUPLE_HINT, [row]))


def _number(value: int | Fraction | float | Decimal) -> str | None:
    if isinstance(value, int | Fraction):
        return str(value) if max(abs(value.numerator), value.denominator) < 10**300 else None
    # Fifteen digits are all that a float is sure of: 0.1 + 0.2 is 0.3, and 12.0 is 12.
    exact = Decimal(f"{value + 0.0:.15g}") if isinstance(value, float) else value
    return f"{exact:f}" if exact.is_finite() and abs(exact.adjusted()) < 300 else None
