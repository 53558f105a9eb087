"""Lines that a teacher typed, divided by tabs, bars or an equals sign -> records."""

import re
from collections.abc import Iterator

from puzzlewright.core.limits import LONGEST_WORKED
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, note, warning
from puzzlewright.read.delimited import Split, records_by, split_record
from puzzlewright.read.signs import bars_in, cut, equals_in
from puzzlewright.read.sums import agrees, is_whole_question, missing_number
from puzzlewright.read.table import Record, tidy

_QUOTED_FOR_BARS = regex(r'^"|\|"')
_TABLE_RULE = regex(r" *+\|?(?: *+:?-{3,}+:? *+\|)++(?: *+:?-{3,}+:?)? *+")
_MOST_TRIED = 4


def records(text: str, usual: str, *, only: bool = False) -> Iterator[Record]:
    """`usual` divides most of the lines. Unless it is the `only` separator, others may too."""
    return records_by(text, lambda lines, start, row: _split(lines, start, row, usual, only))


def _split(lines: list[str], start: int, row: int, usual: str, only: bool) -> Split:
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
    cells, problems = _at_equals(tidy(line), row, expected=usual == "=")
    return Split(cells, tuple(problems))


def has_tabs(line: str) -> bool:
    """Tabs that indent a line, or line up its bar or equals sign, do not divide it."""
    return "\t" in line.strip() and not re.search(r"\t *[|=]\s+\S|\s[|=] *\t", line)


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
    # Among lines with bars or tabs, a lone equals sign may be a question that lacks its answer.
    if len(clear) == 1 and (expected or len(places) > 1):
        return cut(line, clear), []
    for place in places[:_MOST_TRIED]:
        if agrees(*cut(line, [place])):
            return cut(line, [place]), []
    question, answer = cut(line, places[:1])
    unsure = warning("unsure-split", [row], signs=len(places), question=question, answer=answer)
    return [question, answer], [unsure]


def _supplied(line: str, places: list[int], row: int) -> tuple[list[str], list[Problem]]:
    answer = missing_number(*cut(line, places))
    if answer is None:
        return [line], []
    return [line, answer], [note("answer-supplied", [row], line=line, answer=answer)]
