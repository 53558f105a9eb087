"""A list's text -> a table, by the reader that suits the way it is laid out."""

import re
from itertools import islice
from typing import NamedTuple

from puzzlewright.core.limits import MOST_ROWS, too_many_rows, too_much
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.read import delimited, typed
from puzzlewright.read.cell_lines import one_to_a_line
from puzzlewright.read.formats import Source, recognised
from puzzlewright.read.headings import HEADER_WITHIN, is_any_header, is_header
from puzzlewright.read.numbering import numbering_note, without_numbering
from puzzlewright.read.signs import bars_in, equals_in, masked, pieces_of, split_outside
from puzzlewright.read.sums import agrees
from puzzlewright.read.table import Table, detailed, filled_records, record_of
from puzzlewright.read.worksheets import is_marked_heading, is_name_line, passing, without_bold

_NAMES = {"\t": "tab", "|": "bar", "=": "equals", ";": "semicolon", ",": "comma"}
_BY_NAME = {name: sign for sign, name in _NAMES.items()} | {"\\t": "\t", "pipe": "|"}
_LINE_BREAKS = ("\r\r\n", "\r\n", *"\r\x0b\x85\u2028\u2029")
_CODE_FENCE = regex(r"^\ufeff?```[a-z]* *+(?=[\r\n]|\Z)", re.MULTILINE)
_EXCEL_HINT = regex(r'"?sep=([,;|\t])"?[,;]*(?=\n)', re.IGNORECASE)
_QUOTED_CELL = regex(r'(?<![^,;\t|]) ?"(?:[^"]|"")*+"(?![^,;\t|])')
# A comma or semicolon that neither prose nor a number would have put there.
_BARE = {",": regex(r"(?<![0-9]),(?! )|,(?![ 0-9])"), ";": regex(r";(?! )")}
_COMMA_IN_A_SUM = regex(r"[0-9],[0-9].* = ")
_NUMBER_WITH_COMMAS = regex(
    r"(?<![0-9,])(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+,[0-9]+)(?![0-9]|,[0-9])"
)
_BRACKETED = regex(r"[(\[{][^()\[\]{}]*[)\]}]")
_LINES_SAMPLED, _SAMPLE_WIDTH = 200, 2000
_MOST_LINES = MOST_ROWS * 20
_MOST_SIGNS = MOST_ROWS * 250
_PADDING = " \t,;|"


class _Choice(NamedTuple):
    separator: str
    problems: tuple[Problem, ...] = ()


def table_in(text: str, source: Source) -> Table:
    """A separator that the teacher names settles the layout, so no format is asked."""
    text = _CODE_FENCE.sub("", text) if "```" in text else text
    is_free = source.separator is None
    if is_free and (table := recognised("markup", source._replace(text=text))) is not None:
        return table
    text, notes = _lines_of(text), []
    if "**" in text and text != (text := without_bold(text)):
        notes.append(note("passed-over.stars"))
    lines = text.split("\n")
    if is_free and not source.by_columns and (stacked := one_to_a_line(lines)):
        lines = _within_limit("\n".join(stacked)).split("\n")
        notes.append(note("rows-counted.side-by-side", (), [Fix("columns", "1,2")]))
    names = {at: line for at, line in enumerate(lines[:HEADER_WITHIN]) if is_name_line(line)}
    text = "\n".join("" if at in names else line for at, line in enumerate(lines))
    table = recognised("text", source._replace(text=text)) if is_free else None
    if table is None:
        table = _table_of(text, source.separator, saved_as_csv=source.saved_as_csv)
        table = recognised("cells", source._replace(table=table)) or table
    table = passing(_without_headings(table), names.values())
    notes += numbering_note(lines, table.records)
    return table._replace(problems=(*table.problems, *notes))


def _without_headings(table: Table) -> Table:
    """Markdown's `## Animals` may stand anywhere in a typed list."""
    alone = (it for it in table.records if len(it.cells) == 1 and table.typed and not table.ready)
    marked = {it.row: it.cell(0) for it in alone if is_marked_heading(it.cell(0))}
    kept = [it for it in table.records if it.row not in marked]
    return passing(table._replace(records=kept), marked.values()) if kept else table


def _lines_of(text: str) -> str:
    """The text with one kind of line break, or a refusal before any work is spent on it."""
    for ending in _LINE_BREAKS:
        text = text.replace(ending, "\n")
    return _within_limit(text.lstrip("\ufeff"))


def _table_of(text: str, separator: str | None, *, saved_as_csv: bool) -> Table:
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1] if separator is None else separator
    plain = "\n".join(without_numbering(text.split("\n")))
    given = separator is not None
    sign, problems = (
        _choose(plain, saved_as_csv)
        if separator is None
        else _Choice(_sign_named(separator, plain))
    )
    if sign in ("\t", "|", "="):
        found = typed.records(plain, sign, only=given)
    elif sign in _NAMES:
        found = delimited.records(plain, sign)
    else:
        if plain.count(sign) > _MOST_SIGNS:
            raise too_much("cells")
        lines = enumerate(plain.split("\n"), 1)
        found = (record_of(row, split_outside(line, sign)) for row, line in lines)
    divided = sign in plain or "\t" in plain or "|" in plain
    layout = _split_at(sign) if divided else Phrase("layout.no-sign")
    layout = detailed(layout, "unnumbered") if plain != text else layout
    return Table(filled_records(found), layout, sign in ("|", "=") and not saved_as_csv, problems)


def _within_limit(text: str) -> str:
    """A spreadsheet's unused rows and columns may follow the list, and do not count."""
    if text.count("\n") > _MOST_LINES:
        filled = text.rstrip(_PADDING + "\n")
        text = filled + text[len(filled) :].partition("\n")[0]
    if text.count("\n") > _MOST_LINES:
        raise too_many_rows()
    if _signs_in(text) > _MOST_SIGNS:
        text = "\n".join(map(_unpadded, text.split("\n")))
    if _signs_in(text) > _MOST_SIGNS:
        raise too_much("cells")
    return text


def _signs_in(text: str) -> int:
    return sum(map(text.count, [*_NAMES, *"<{$&~`\\"]))


def _unpadded(line: str) -> str:
    """One sign is left, in case it closes an absolute value."""
    return line[: len(line.rstrip(_PADDING)) + 1]


def _split_at(sign: str) -> Phrase:
    if sign in _NAMES:
        return Phrase("layout.named-sign", {"signs": _plural(sign)})
    return Phrase("layout.own-sign", {"sign": sign})


def _plural(sign: str) -> str:
    return "equals signs" if sign == "=" else f"{_NAMES[sign]}s"


def _sign_named(separator: object, text: str) -> str:
    names = list(_NAMES.values())
    if not isinstance(separator, str) or not separator or "\n" in separator:
        raise Refused(error("bad-setting.separator", given=str(separator), names=names))
    sign = _BY_NAME.get(separator.lower(), separator)
    sign = sign.strip(" ") if sign.strip(" ") in ("|", ",", ";") else sign
    if text.strip() and sign not in text:
        given = _NAMES.get(sign, sign)
        raise Refused(error("bad-setting.separator-absent", given=given, names=names))
    return sign


def _choose(text: str, saved_as_csv: bool) -> _Choice:
    """The separator of most lines. A header settles it; after that, tabs come first."""
    filled = islice(re.finditer(r"[^\s].*", text), _LINES_SAMPLED)
    sample = [found[0][:_SAMPLE_WIDTH].rstrip(" ") for found in filled]
    if _has_spaced_commas(sample):
        return _Choice(", ")
    for sign in "\t;,":
        top = islice(delimited.records(text[: _SAMPLE_WIDTH * 4], sign), HEADER_WITHIN)
        headers = (record.cells for record in top if is_any_header(record.cells))
        if any(not re.search("[|=]", "".join(cells)) for cells in headers):
            return _Choice(sign)
    lines = [_QUOTED_CELL.sub("text", line) for line in sample]
    tabs = sum(typed.has_tabs(line) for line in lines)
    bars = sum(bool(bars_in(line)) for line in lines)
    signed = sum(bool(bars_in(line) or equals_in(line)) for line in lines)
    semicolons, commas = (sum(sign in masked(line) for line in lines) for sign in ";,")
    if tabs and tabs * 2 >= max(signed, semicolons, commas):
        return _Choice("\t")
    by_hand = "|" if bars * 2 >= signed > 0 else "="
    saved, count = (";", semicolons) if semicolons * 3 > commas * 2 else (",", commas)
    if not count or count < signed * (0.8 if saved_as_csv else 1):
        return _Choice(by_hand)
    if signed * 2 <= count:
        return _Choice(saved)
    return _between(lines, by_hand, saved, saved_as_csv)


def _has_spaced_commas(lines: list[str]) -> bool:
    """In `Metres in a km, 1,000` the comma with a space divides, and the other is the number's."""
    if re.search(r'[\t|=;"]', "".join(lines)):
        return False
    lines = [masked(line) for line in lines if "," in line]
    plain = [_NUMBER_WITH_COMMAS.sub("0", line) for line in lines]
    if plain == lines or not all(it.count(",") == 1 == it.count(", ") for it in plain):
        return False
    # In `6 x 7, 42,48` the sum shows that a wrong answer follows the right one.
    longer = (cells for line in lines[:20] if len(cells := line.split(",")) > 2)
    return not any(agrees(*cells[:2]) for cells in longer)


def _between(lines: list[str], by_hand: str, saved: str, saved_as_csv: bool) -> _Choice:
    """Choose for lines that have both: `1,000 + 1 = 1,001`, or `x + 1 = 3,x = 2`."""
    halves = (pieces_of(line) for line in lines if saved in line)
    if any(len(cells) > 1 and agrees(cells[0], cells[1]) for cells in islice(halves, 20)):
        return _Choice(by_hand)
    if is_header(pieces_of(lines[0])):
        return _Choice(by_hand)
    if saved_as_csv and (by_hand == "=" or not all(map(bars_in, lines))):
        return _Choice(saved)
    as_saved = saved_as_csv or _looks_saved(lines, by_hand, saved)
    taken, other = (saved, by_hand) if as_saved else (by_hand, saved)
    if taken == "|" or (taken == "=" and any(map(_COMMA_IN_A_SUM.search, lines))):
        return _Choice(taken)
    fixes = [Fix("separator", _NAMES[other])]
    doubt = note("two-readings.separator", (), fixes, taken=_plural(taken), other=_plural(other))
    return _Choice(taken, (doubt,))


def _looks_saved(lines: list[str], by_hand: str, saved: str) -> bool:
    if all(" | " in line for line in lines):
        return False
    bare = sum(bool(_BARE[saved].search(_BRACKETED.sub("", line))) for line in lines)
    even = len({line.count(saved) for line in lines}) == 1
    return bare * 2 > len(lines) or (even and by_hand == "=" and not all(map(equals_in, lines)))
