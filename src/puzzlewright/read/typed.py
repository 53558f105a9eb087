"""Lines that a teacher typed, divided by tabs, bars or an equals sign -> records."""

import re
from collections.abc import Iterator

from puzzlewright.core.limits import LONGEST_WORKED
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem
from puzzlewright.core.sentences import note, warning
from puzzlewright.core.wording import quoted
from puzzlewright.read.delimited import Split, line_end, split_record
from puzzlewright.read.signs import bars_in, cut, equals_in
from puzzlewright.read.sums import agrees, is_whole_question, missing_number
from puzzlewright.read.table import Record, record_of, tidy

_QUOTED_FOR_BARS = regex(r'^"|\|"')
_TABLE_RULE = regex(r" *+\|?(?: *+:?-{3,}+:? *+\|)++(?: *+:?-{3,}+:?)? *+")
_MOST_TRIED = 4


def records(text: str, usual: str, *, only: bool = False) -> Iterator[Record]:
    """`usual` divides most of the lines. Unless it is the `only` separator, others may too."""
    start, row = 0, 1
    while start < len(text):
        split = _split(text, start, row, usual, only)
        yield record_of(row, split.cells, split.problems)
        start, row = split.end + 1, row + 1


def _split(text: str, start: int, row: int, usual: str, only: bool) -> Split:
    end = line_end(text, start)
    line = text[start:end]
    if not line.strip(" ") or _TABLE_RULE.fullmatch(line):
        return Split([], end)
    if usual == "\t" or (not only and has_tabs(line)):
        split = split_record(text, start, "\t", row)
        if only or len(split.cells) > 1:
            return split
    if usual == "|" and _QUOTED_FOR_BARS.search(line):
        split = split_record(text, start, "|", row)
        if len(split.cells) > 1 and split.cells != line.split("|"):
            return split
    if not only or usual == "|":
        bars = bars_in(line)
        if bars or only:
            return Split(cut(line, bars), end)
    cells, problems = _at_equals(tidy(line), row, expected=usual == "=")
    return Split(cells, end, tuple(problems))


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
    doubt = "more than one equals sign" if len(places) > 1 else "only an equals sign to split at"
    unsure = warning(
        "unsure-split",
        f"Row {row} has {doubt}. It was read as the question {quoted(question)} "
        f"with the answer {quoted(answer)}.",
        "Put a bar between the question and its answer, as in: 2x + 1 = 7 | 3",
        [row],
    )
    return [question, answer], [unsure]


def _supplied(line: str, places: list[int], row: int) -> tuple[list[str], list[Problem]]:
    answer = missing_number(*cut(line, places))
    if answer is None:
        return [line], []
    message = (
        f"Row {row}, {quoted(line)}, is a whole question, so it was given the answer {answer}."
    )
    return [line, answer], [
        note("answer-supplied", message, "To give your own answer, put it after a bar.", [row])
    ]
