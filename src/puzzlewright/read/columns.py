"""A table -> rows, once it is settled which columns hold questions, answers and wrong answers."""

from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, note, warning
from puzzlewright.core.rows import Column, Role, Row
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.read import headings
from puzzlewright.read.table import Record, Table, printable, tidy, unprintable_in

Columns = str | Sequence[int | str]
"""Question, answer, then any wrong answers: `"2,1"`, `[2, 1]` or `["Word", "Meaning"]`."""

_LIKE_A_HEADING = regex(r"[^\W\d]{2,}(?: [^\W\d]+)?")
_MOST_SHOWN = 50
_WIDE_TITLES = 3
_MOST_NAMED = 20
_MOST_OFFERED = 4


class Arranged(NamedTuple):
    rows: list[Row]
    layout: str
    problems: list[Problem]
    columns: tuple[Column, ...] = ()


def arrange(table: Table, columns: Columns | None) -> Arranged:
    asked = None if columns is None else _asked(columns)
    if table.ready:
        return _as_they_are(table, asked)
    above, header, body = _divide(table, asked or [])
    if not body:
        return Arranged([], table.layout, [])
    problems = list(table.problems)
    if above:
        problems.append(note("title-row", above=[record.row for record in above]))
    if asked:
        used = _chosen(asked, header, [header, *body] if header else body)
    elif table.used:
        used = list(table.used)
    elif header:
        used = _headed(header)
        problems += _ignored(header, body, used)
    else:
        body = _closed_up(body)
        used, notes = _unheaded(body, table.typed)
        problems += notes
    rows = [row_of(record, used) for record in body]
    for record, row in zip(body, rows, strict=True):
        problems += [*record.problems, *unprintable_in(row.row, map(record.cell, used))]
        if header and not table.used and len(record.cells) > len(header.cells):
            problems.append(_too_wide(record, row, len(header.cells)))
    layout = table.layout
    if table.used:
        layout += f", with questions in column {used[0] + 1} and answers in column {used[1] + 1}"
    elif header:
        layout += f", under a header in row {header.row}"
    else:
        problems += _unknown_header(rows)
    return Arranged(rows, layout, problems, _described(header, body, used))


def _as_they_are(table: Table, asked: list[str] | None) -> Arranged:
    if asked:
        raise Refused(error("bad-setting.no-columns", layout=table.layout))
    rows = [row_of(record, range(2 + MOST_WRONG)) for record in table.records]
    problems = list(table.problems)
    for record in table.records:
        problems += [*record.problems, *unprintable_in(record.row, record.cells)]
    return Arranged(rows, table.layout, problems)


def _described(header: Record | None, body: list[Record], used: list[int]) -> tuple[Column, ...]:
    roles: dict[int, Role] = dict.fromkeys(used[2:], "wrong")
    roles[used[0]], roles[used[1]] = "question", "answer"
    filled = _filled(body)
    if len(filled) < 2:
        return ()
    return tuple(
        Column(
            column + 1,
            printable(header.cell(column)) if header else "",
            printable(next((cell for record in body if (cell := record.cell(column))), "")),
            roles.get(column, ""),
        )
        for column in sorted({*filled[:_MOST_SHOWN], *used[: 2 + MOST_WRONG]})
    )


def row_of(record: Record, used: Sequence[int]) -> Row:
    question, answer, *wrong = (printable(record.cell(column)) for column in used)
    return Row(record.row, question, answer, tuple(filter(None, wrong)))


def _asked(columns: Columns) -> list[str]:
    parts = columns.split(",") if isinstance(columns, str) else columns
    asked = [tidy(str(part)) for part in parts] if isinstance(parts, Sequence) else []
    if not 2 <= len(asked) <= 2 + MOST_WRONG or not all(asked):
        raise Refused(error("bad-setting.column-count", most=MOST_WRONG, given=str(columns)))
    return asked


def _divide(table: Table, asked: list[str]) -> tuple[list[Record], Record | None, list[Record]]:
    """What lies above the header, the header, and the rows below it."""
    records = table.records
    if table.used:
        return [], table.header, records
    named = {part.casefold() for part in asked if not part.isdecimal()}
    wide = 0
    for index, record in enumerate(records[: headings.HEADER_WITHIN]):
        # Below rows of several cells, which could be questions, only the plainest header counts.
        is_header = headings.is_plain_header if wide else headings.is_header
        if is_header(record.cells) or (not wide and named & set(map(str.casefold, record.cells))):
            return records[:index], record, records[index + 1 :]
        wide += sum(map(bool, record.cells)) > 1
        if wide > _WIDE_TITLES:
            break
    return [], None, records


def _chosen(asked: list[str], header: Record | None, records: list[Record]) -> list[int]:
    width = max(len(record.cells) for record in records)
    top = (header or records[0]).cells
    names = [cell.casefold() for cell in top]
    used = []
    for part in asked:
        if part.isdecimal() and len(part) < 9 and 1 <= int(part) <= width:
            used.append(int(part) - 1)
        elif header and part.casefold() in names:
            used.append(names.index(part.casefold()))
        else:
            top = top[:_MOST_NAMED]
            raise Refused(error("bad-setting.column-absent", given=part, width=width, top=top))
    if len(set(used)) < len(used):
        raise Refused(error("bad-setting.column-twice", given=",".join(asked)))
    return used


def choosing(*columns: int) -> Fix:
    """The question's column, the answer's and any wrong answers', counted from 0."""
    return Fix("columns", ",".join(str(column + 1) for column in columns))


def _headed(header: Record) -> list[int]:
    if sides := headings.language_columns(header.cells):
        return [*sides, *headings.wrong_columns(header.cells)]
    questions = headings.question_columns(header.cells)
    answers = headings.answer_columns(header.cells)
    wrong = headings.wrong_columns(header.cells)
    for part, found in (("question", questions), ("answer", answers)):
        if len(found) > 1:
            pairs = islice(product(questions, answers), _MOST_OFFERED)
            fixes = [choosing(*pair, *wrong[:MOST_WRONG]) for pair in pairs]
            raise Refused(error(f"unsure-columns.{part}", (), fixes, columns=_named(found, header)))
    return [*questions, *answers, *wrong]


def _ignored(header: Record, body: list[Record], used: list[int]) -> list[Problem]:
    ignored = [it for it in _filled(body) if it < len(header.cells) and it not in used]
    return [note("ignored-columns.headed", columns=_named(ignored, header))] if ignored else []


def _unheaded(body: list[Record], typed: bool) -> tuple[list[int], list[Problem]]:
    filled = _filled(body)
    notes = []
    if _numbered(body, filled):
        notes.append(note("ignored-columns.counting", column=filled.pop(0) + 1))
    if len(filled) < 2:
        return [0, max([1, *filled])], notes
    if typed:
        return filled, notes
    used, ignored = filled[: 2 + MOST_WRONG], filled[2 + MOST_WRONG :]
    if wrong := used[2:]:
        notes.append(note("extra-columns", (), [choosing(*used[:2])], columns=_named(wrong)))
    if ignored:
        notes.append(note("ignored-columns.unheaded", columns=_named(ignored)))
    return used, notes


def _filled(body: list[Record]) -> list[int]:
    return sorted({column for record in body for column, cell in enumerate(record.cells) if cell})


def _numbered(body: list[Record], filled: list[int]) -> bool:
    """Whether the first column counts up from 0 or 1, with a question and answer after it."""
    labels = [record.cell(filled[0]) for record in body]
    counts = any(labels == [str(it + start) for it in range(len(body))] for start in (0, 1))
    complete = sum(sum(map(bool, record.cells)) > 2 for record in body)
    return counts and len(body) > 2 and complete * 4 >= len(body) * 3


def _closed_up(body: list[Record]) -> list[Record]:
    """Without the empty cells left by pressing Tab until the answers line up."""
    pairs = [tuple(filter(None, record.cells)) for record in body]
    if any(len(pair) > 2 for pair in pairs):
        return body
    return [
        record._replace(cells=pair) if len(pair) == 2 else record
        for record, pair in zip(body, pairs, strict=True)
    ]


def _too_wide(record: Record, row: Row, width: int) -> Problem:
    extra = next(filter(None, record.cells[width:]))
    return warning("wide-row", [row.row], question=row.question, answer=row.answer, extra=extra)


def _unknown_header(rows: list[Row]) -> list[Problem]:
    """Headings may be ones that we do not know: words above numbers, or half of a known pair."""
    first, *rest = rows
    top = (first.question, first.answer)
    half_known = headings.question_columns(top) or headings.answer_columns(top)
    numeric = all(any(map(str.isdigit, row.answer)) for row in rest)
    wordy = all(map(_LIKE_A_HEADING.fullmatch, top))
    if not (wordy and len(rest) > 2 and (numeric or half_known)):
        return []
    fixes = [Fix("columns", ",".join(top))]
    return [warning("unsure-header", [first.row], fixes, question=top[0], answer=top[1])]


def _named(columns: list[int], header: Record | None = None) -> list[int | Phrase]:
    """`3`, or `3 ("Hint")`."""
    names: list[int | Phrase] = [
        Phrase("column.headed", {"number": column + 1, "heading": header.cell(column)})
        if header and header.cell(column)
        else column + 1
        for column in columns[:_MOST_NAMED]
    ]
    more = len(columns) - _MOST_NAMED
    return names + [Phrase("column.more", {"count": more})] * (more > 0)
