"""A table -> rows, once it is settled which columns hold questions, answers and wrong answers."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.problems import Problem, Refused, error, warning
from puzzlewright.core.rows import Column, Role, Row
from puzzlewright.core.wording import Phrase
from puzzlewright.read import headings, roles
from puzzlewright.read.also import answers_in, with_also
from puzzlewright.read.header import divided
from puzzlewright.read.roles import Roles
from puzzlewright.read.table import Record, Table, detailed, printable, tidy, unprintable_in

Columns = str | Sequence[int | str]
"""Question, answer, then any wrong answers: `"2,1"`, `[2, 1]` or `["Word", "Meaning"]`."""

_MOST_SHOWN = 50


class Arranged(NamedTuple):
    rows: list[Row]
    layout: Phrase
    problems: list[Problem]
    columns: tuple[Column, ...] = ()
    header: bool | None = None


def arrange(table: Table, asked: list[str], headed: bool | None) -> Arranged:
    if table.ready:
        return _as_they_are(table, asked)
    table = table._replace(records=[with_also(it, whole_line=table.typed) for it in table.records])
    named = {part.casefold() for part in asked if not part.isdecimal()}
    header, body, problems = divided(table, named, headed)
    if not body:
        return Arranged([], table.layout, [])
    if not (asked or table.used or header):
        body = _closed_up(body)
    taken = _roles(table, asked, header, body)
    used, problems = taken.used, [*table.problems, *problems, *taken.problems]
    # Numbers, dates and the like may have been filled in ahead of the questions.
    while len(body) > 1 and not any(map(body[-1].cell, used)):
        body = body[:-1]
    rows = [row_of(record, used, taken.also) for record in body]
    for record, row in zip(body, rows, strict=True):
        problems += [*record.problems, *unprintable_in(row.row, map(record.cell, used))]
        if header and not table.used and len(record.cells) > max(len(header.cells), max(used) + 1):
            problems.append(_too_wide(record, row, len(header.cells)))
    layout = table.layout
    if table.used:
        layout = detailed(layout, "columns", question=used[0] + 1, answer=used[1] + 1)
    elif header and not table.header:
        layout = detailed(layout, "headed", row=header.row)
    is_header = None if table.header else header is not None
    return Arranged(rows, layout, problems, _described(header, body, taken), is_header)


def _roles(table: Table, asked: list[str], header: Record | None, body: list[Record]) -> Roles:
    if asked:
        used = _chosen(asked, header, [header, *body] if header else body)
        # Further right answers are for the answer's column, and so not for one that is now asked.
        also = headings.also_columns(header.cells) if header and used[0] < used[1] else []
        return Roles(used, (), [column for column in also if column not in used])
    if table.used:
        return Roles(list(table.used))
    return roles.headed(header, body) if header else roles.unheaded(body, table.typed)


def _as_they_are(table: Table, asked: list[str]) -> Arranged:
    if asked:
        raise Refused(error("bad-setting.no-columns", layout=table.layout))
    rows = [row_of(with_also(it, ready=True), range(2 + MOST_WRONG)) for it in table.records]
    problems = list(table.problems)
    for record in table.records:
        problems += [*record.problems, *unprintable_in(record.row, record.cells)]
    return Arranged(rows, table.layout, problems)


def _described(header: Record | None, body: list[Record], taken: Roles) -> tuple[Column, ...]:
    used = taken.used
    role: dict[int, Role] = dict.fromkeys(used[2:], "wrong")
    role.update(dict.fromkeys(taken.also, "also"))
    role[used[0]], role[used[1]] = "question", "answer"
    filled = roles.filled_columns(body)
    if len(filled) < 2:
        return ()
    return tuple(
        Column(
            column + 1,
            printable(header.cell(column)) if header else "",
            printable(next((cell for record in body if (cell := record.cell(column))), "")),
            role.get(column, ""),
        )
        for column in sorted({*filled[:_MOST_SHOWN], *used[: 2 + MOST_WRONG]})
    )


def row_of(record: Record, used: Sequence[int], also: Sequence[int] = ()) -> Row:
    used = [*used[:2], *filter(record.cell, used[2:])]
    question, answer, *wrong = texts = [printable(record.cell(column)) for column in used]
    right = map(printable, (*record.also, *answers_in(map(record.cell, also))))
    stored = [record.stored.get(column, text) for column, text in zip(used, texts, strict=True)]
    further = tuple(text for text in dict.fromkeys(right) if text != answer)
    return Row(
        record.row, question, answer, tuple(wrong), further, tuple(stored) * (stored != texts)
    )


def asked_for(columns: Columns | None) -> list[str]:
    if columns is None:
        return []
    parts = columns.split(",") if isinstance(columns, str) else columns
    asked = [tidy(str(part)) for part in parts] if isinstance(parts, Sequence) else []
    if not 2 <= len(asked) <= 2 + MOST_WRONG or not all(asked):
        raise Refused(error("bad-setting.column-count", most=MOST_WRONG, given=str(columns)))
    return asked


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
            top = top[: roles.MOST_NAMED]
            raise Refused(error("bad-setting.column-absent", given=part, width=width, top=top))
    if len(set(used)) < len(used):
        raise Refused(error("bad-setting.column-twice", given=",".join(asked)))
    return used


def _closed_up(body: list[Record]) -> list[Record]:
    """Without the empty cells left by pressing Tab until the answers line up."""
    if any(len(record.filled) > 2 for record in body):
        return body
    return [_pair(record) if len(record.filled) == 2 else record for record in body]


def _pair(record: Record) -> Record:
    moved = {at: record.stored[it] for at, it in enumerate(record.filled) if it in record.stored}
    return record._replace(cells=tuple(filter(None, record.cells)), stored=moved)


def _too_wide(record: Record, row: Row, width: int) -> Problem:
    extra = next(filter(None, record.cells[width:]))
    return warning("wide-row", [row.row], question=row.question, answer=row.answer, extra=extra)
