"""A table -> its title, its header and the rows below, by known words and by how they differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, note, warning
from puzzlewright.core.wording import Fix
from puzzlewright.read import headings
from puzzlewright.read.likeness import SAMPLE, are_alike, shape_of
from puzzlewright.read.table import Record, Table
from puzzlewright.read.titles import ASKS, is_a_form, titles_in
from puzzlewright.read.worksheets import is_rule, passed_over

_LIKE_A_HEADING = regex(r"[^\d\s?=+×÷^\\,]{1,25}(?: [^\d\s?=+×÷^\\,]{1,25}){0,2}")
_WIDE_TITLES, _FEWEST_BELOW, _MOST_COMPARED = 3, 3, 8
_YES, _NO = Fix("header", "yes"), Fix("header", "no")


class Divided(NamedTuple):
    header: Record | None
    body: list[Record]
    problems: list[Problem]


def divided(table: Table, named: set[str], headed: bool | None) -> Divided:
    """`named` are headings that the teacher gave, and `headed` is what they said of the header."""
    records = table.records
    if table.used or table.header:
        is_first = bool(headed and records and not table.header)
        return Divided(records[0] if is_first else table.header, records[is_first:], [])
    wide = (at for at, it in enumerate(records[: headings.HEADER_WITHIN]) if len(it.filled) > 1)
    places = [*wide][: _WIDE_TITLES + 1]
    if not places:
        # Questions alone, whose answers may be supplied.
        is_first = bool(records) and headings.role_of(records[0].cell(0)) == "question"
        is_first = is_first and records[0].cell(0)[0].isupper() if headed is None else headed
        return _under(records, 0, []) if records and is_first else _unheaded(table, [])
    first, problems = places[0], []
    if headed is not False:
        for at in places:
            if named & set(map(str.casefold, records[at].cells)) or _is_known(records, at, first):
                wider = (records[it] for it in places if it < at)
                listed = [it for it in wider if not _is_a_title(it, records[at], records[at + 1 :])]
                if not listed or (headed and records[at].cell(0)[:1].isupper()):
                    return _under(records, at, [] if headed or named else _if_in_doubt(table, at))
                problems.append(_unsure("unsure-header.further-down", records[at], _NO))
                break
        top = next((at for at in places if not is_a_form(records, at)), first)
        if headed:
            return _under(records, top, [])
        if not problems:
            is_header, problems = _judged(records[top], records[top + 1 :][:SAMPLE], table.typed)
            if is_header:
                return _under(records, top, problems)
    return _unheaded(table, problems)


def _unheaded(table: Table, problems: list[Problem]) -> Divided:
    start = titles_in(table.records, typed=table.typed)
    above = (" | ".join(filter(None, it.cells)) for it in table.records[:start])
    passed = passed_over([text for text in above if not is_rule(text)])
    return Divided(None, table.records[start:], [*passed, *problems])


def _under(records: list[Record], at: int, problems: list[Problem]) -> Divided:
    header, below = records[at], records[at + 1 :]
    if at:
        problems = [note("title-row", above=[it.row for it in records[:at]]), *problems]
    if again := [it.row for it in below if it.cells == header.cells]:
        problems = [*problems, note("title-row.header-again", again=again)]
    return Divided(header, [it for it in below if it.cells != header.cells], problems)


def _is_known(records: list[Record], at: int, first: int) -> bool:
    cells, below = records[at].cells, records[at + 1 :][:SAMPLE]
    # Below rows of several cells, which could be questions, only the plainest header counts.
    if at > first and not all(is_a_form(records, it) for it in range(first, at)):
        return headings.is_plain_header(cells)
    if headings.is_header(cells):
        return True
    if sides := headings.coded_columns(cells):
        # `it | es` may head a list, or open one of short words.
        codes, words = "".join(cells[it] for it in sides), [it.cell(sides[0]) for it in below]
        if codes.isupper() and not all(map(str.isupper, words)):
            return True
        return sum(len(it) > 3 and not it.isupper() for it in words) * 2 >= max(1, len(words))
    roles = [role for cell in cells[:_MOST_COMPARED] if (role := headings.role_of(cell))]
    if len(set(roles)) < 2 or not _could_be_headings(records[at]):
        return False
    if not headings.role_of(cells[0]) and len(cells[0].split()) > 2:
        return False
    # In `Brazil, Portuguese, Spanish` the languages are answers, as they are in the rows below.
    known = (
        sum(bool(headings.role_of(cell)) for cell in it.cells[:_MOST_COMPARED]) for it in below
    )
    return sum(count > 1 for count in known) * 2 < len(below)


def _if_in_doubt(table: Table, at: int) -> list[Problem]:
    """`front | back` is a header by its words, but looks just like `up | down`."""
    header, below = table.records[at], table.records[at + 1 :][:SAMPLE]
    if not headings.is_header(header.cells) and not headings.coded_columns(header.cells):
        return [_taken(header, sure=True)]
    is_weak = table.typed or bool(headings.coded_columns(header.cells))
    if not is_weak or headings.is_plain_header(header.cells) or not below:
        return []
    if "".join(header.cells).islower() and _is_like(header, below):
        return [_taken(header, sure=True)]
    return []


def _could_be_headings(record: Record) -> bool:
    cells = [record.cells[column] for column in record.filled[:_MOST_COMPARED]]
    plain = all(_LIKE_A_HEADING.fullmatch(it) or headings.role_of(it) for it in cells)
    return plain and len({cell.casefold() for cell in cells}) == len(cells)


def _judged(top: Record, below: list[Record], typed: bool) -> tuple[bool, list[Problem]]:
    """Whether a row with no known pair of headings is a header, and what to say of it."""
    stands_out = top.bold and below and not any(it.bold for it in below[:_FEWEST_BELOW])
    if stands_out and not any(map(ASKS.search, top.cells)):
        return True, [_taken(top, sure=_could_be_headings(top))]
    if len(below) < 2 or not _could_be_headings(top):
        return False, []
    columns = top.filled[:_MOST_COMPARED]
    found = [{*_differences(top.cells[at], [it.cell(at) for it in below])} for at in columns]
    differing, plainly = sum(map(bool, found)), sum(bool(it - {"case"}) for it in found)
    known = any(len(it) > 1 and headings.role_of(it) for it in top.cells[:_MOST_COMPARED])
    # A list of words to translate may well begin with `Question, Frage`.
    known = known and len({headings.role_of(top.cells[at]) for at in columns}) > 1
    if known and differing:
        return True, [_taken(top, sure=differing > 1 or bool(plainly))]
    if differing > 1 and (plainly or differing == len(columns)):
        return True, [_taken(top, sure=any(it & {"maths", "kind"} for it in found))]
    if len(below) < _FEWEST_BELOW:
        return False, []
    if plainly and not typed and all(shape_of(top.cells[at]).capital for at in columns):
        return True, [_taken(top, sure=False)]
    half = headings.question_columns(top.cells) or headings.answer_columns(top.cells)
    numeric = "maths" in found[1] and all(len(top.cells[at].split()) < 3 for at in columns)
    if numeric or (half and known):
        return False, [_unsure("unsure-header", top, _YES, _NO)]
    if typed or not all(shape_of(top.cells[at]).capital for at in columns):
        return False, []
    # Nothing tells `Planet, Moon` from `Earth, Luna`, so the reading is at least shown.
    question, answer = (top.cells[at] for at in columns[:2])
    return False, [note("no-header", (), [_YES], top=[top.row], question=question, answer=answer)]


def _differences(heading: str, cells: Sequence[str]) -> Iterator[str]:
    """The ways in which it is unlike nearly all the cells of its column."""
    cells = [cell for cell in cells if cell]
    own, shapes = shape_of(heading), list(map(shape_of, cells))

    def mostly(count: int) -> bool:
        return len(cells) > 1 and count * 10 >= len(cells) * 9

    is_words = heading.isalpha() or own.kind != "maths"
    if is_words and mostly(sum(any(map(str.isdigit, it)) for it in cells)):
        yield "maths"
    # Where the cells are in several scripts, one more is nothing odd.
    scripts = {it.kind for it in shapes} - {"maths", own.kind}
    if len(scripts) < 2 and mostly(sum(it.kind != own.kind for it in shapes)):
        yield "kind"
    if mostly(sum(it.words > own.words + 2 for it in shapes)):
        yield "length"
    if mostly(sum(it.endswith("?") for it in cells)):
        yield "asking"
    small = sum(it.lettered and not it.capital for it in shapes)
    if own.capital and mostly(small):
        yield "case"
    if len(heading) > 3 and heading.isupper() and mostly(sum(not it.isupper() for it in cells)):
        yield "case"


def _is_a_title(record: Record, header: Record, below: list[Record]) -> bool:
    if record.filled != header.filled or is_a_form([record, header, *below[:SAMPLE]], 0):
        return True
    if headings.is_title(record.cells[record.filled[0]]):
        return True
    if any(map(ASKS.search, record.cells)):
        return False
    stands_out = not _is_like(header, below[:SAMPLE])
    return stands_out and not _is_like(record, below[:SAMPLE])


def _is_like(record: Record, rows: list[Record]) -> bool:
    columns = record.filled[:2]
    return any(all(are_alike(record.cells[at], it.cell(at)) for at in columns) for it in rows)


def _unsure(entry: str, record: Record, *fixes: Fix) -> Problem:
    question, answer = (record.cells[column] for column in record.filled[:2])
    return warning(entry, [record.row], fixes, question=question, answer=answer)


def _taken(header: Record, *, sure: bool) -> Problem:
    cells = [header.cells[column] for column in header.filled[:_WIDE_TITLES]]
    if sure:
        return note("header-taken", (), [_NO], header=[header.row], cells=cells)
    return warning("unsure-header.taken", (), [_NO, _YES], header=[header.row], cells=cells)
