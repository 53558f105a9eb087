"""Lines that a teacher typed, divided by tabs, bars or an equals sign -> records."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice

from puzzlewright.core.limits import LONGEST_WORKED
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, note, warning
from puzzlewright.read.delimited import Split, records_by, split_record
from puzzlewright.read.signs import bars_in, cut, equals_in, pieces_of
from puzzlewright.read.sums import (
    agrees,
    is_surely_task,
    is_to_solve,
    is_whole_question,
    missing_number,
)
from puzzlewright.read.table import Record, tidy

_QUOTED_FOR_BARS = regex(r'^"|\|"')
_TABLE_RULE = regex(r" *+\|?(?: *+:?-{3,}+:? *+\|)++(?: *+:?-{3,}+:?)? *+")
_ALGEBRA_ON_BOTH_SIDES = regex(r"^[^=|\t\n]{1,200}=[^=|\t\n]*?[a-z][^=|\t\n]*+$", re.MULTILINE)
# In `x + 1 = 3,x = 2` the last sign belongs to a statement of its own.
_OPENS_A_CELL = regex(r"[,;][^\W\d_] ?$")
_MOST_TRIED, _LINES_SAMPLED = 4, 20


def records(text: str, usual: str, *, only: bool = False) -> Iterator[Record]:
    """`usual` divides most of the lines. Unless it is the `only` separator, others may too."""
    identities = cache(partial(_has_identities, text))
    is_keyed = cache(lambda: usual == "=" and (only or not _lacks_keys(text, identities)))
    lines = text.split("\n")
    for record in records_by(text, partial(_split, usual, only, identities, is_keyed)):
        # Markdown rules off a table's header, and shows it in bold.
        is_ruled = record.row < len(lines) and _TABLE_RULE.fullmatch(lines[record.row])
        yield record._replace(bold=True) if is_ruled else record


def _lacks_keys(text: str, identities: Callable[[], bool]) -> bool:
    """Whether most of its equals signs are the questions' own."""
    lines = list(islice((tidy(it) for it in text.split("\n") if "=" in it), _LINES_SAMPLED))
    return sum(_lacks_its_key(it, identities) for it in lines) * 2 > len(lines)


def _has_identities(text: str) -> bool:
    lines = [it[0] for it in islice(_ALGEBRA_ON_BOTH_SIDES.finditer(text), _LINES_SAMPLED)]
    halves = (cells for cells in map(pieces_of, lines) if len(cells) == 2)
    return sum(agrees(*cells) for cells in halves) * 2 >= len(lines) > 0


def _split(
    usual: str,
    only: bool,
    identities: Callable[[], bool],
    is_keyed: Callable[[], bool],
    lines: list[str],
    start: int,
    row: int,
) -> Split:
    line = lines[start]
    if not line.strip(" ") or _TABLE_RULE.fullmatch(line):
        return Split([])
    if usual == "\t" or (not only and has_tabs(line)):
        split = split_record(lines, start, "\t", row)
        if only or len(split.cells) > 1:
            return split
    if usual == "|" and _QUOTED_FOR_BARS.search(line):
        split = split_record(lines, start, "|", row)
        if len(split.cells) > 1 and split.cells != line.split("|"):
            return split
    if not only or usual == "|":
        bars = bars_in(line)
        if bars or only:
            return Split(cut(line, bars))
    line = tidy(line)
    if not only and _lacks_its_key(line, identities):
        return Split([line])
    cells, problems = _at_equals(line, row, expected="=" in line and is_keyed())
    return Split(cells, tuple(problems))


def has_tabs(line: str) -> bool:
    """Tabs that indent a line, or line up its bar or equals sign, do not divide it."""
    return "\t" in line.strip() and not re.search(r"\t *[|=]\s+\S|\s[|=] *\t", line)


def _lacks_its_key(line: str, identities: Callable[[], bool]) -> bool:
    """`Solve 2x + 3 = 11`; and `10-20 =`, which is no sure sum without its sign."""
    places = equals_in(line) if len(line) <= LONGEST_WORKED else []
    if not places or (len(places) == 1 and is_whole_question(*cut(line, places))):
        return False
    question, answer = cut(line, places[-1:])
    if not answer:
        return is_surely_task(line) and not is_surely_task(question)
    if not is_to_solve(line, among_identities=False):
        return False
    if any(agrees(*cut(line, [place])) for place in places[:_MOST_TRIED]):
        return False
    return is_to_solve(line, among_identities=identities())


def _at_equals(line: str, row: int, *, expected: bool) -> tuple[list[str], list[Problem]]:
    places = equals_in(line)
    if not places:
        return [line], []
    if len(line) > LONGEST_WORKED:
        return cut(line, places[:1]), []
    if len(places) == 1 and is_whole_question(*cut(line, places)):
        return _supplied(line, places, row)
    spaced = [place for place in places if line[place - 1 : place + 2] == " = "]
    clear = places if len(places) == 1 else spaced
    # Among lines that it does not divide, a lone equals sign may be the question's own.
    if len(clear) == 1 and (expected or len(places) > 1):
        return cut(line, clear), []
    for place in places[:_MOST_TRIED]:
        if not _OPENS_A_CELL.search(line, 0, place) and agrees(*cut(line, [place])):
            return cut(line, [place]), []
    question, answer = cut(line, places[:1])
    unsure = warning("unsure-split", [row], signs=len(places), question=question, answer=answer)
    return [question, answer], [unsure]


def _supplied(line: str, places: list[int], row: int) -> tuple[list[str], list[Problem]]:
    answer = missing_number(*cut(line, places))
    if answer is None:
        return [line], []
    return [line, answer], [note("answer-supplied", [row], line=line, answer=answer)]
