"""Questions with options marked right and wrong -> a table, by the rules that all quizzes share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from puzzlewright.core.limits import MOST_ROWS, MOST_WRONG, too_many_rows
from puzzlewright.core.problems import Problem
from puzzlewright.core.sentences import error, note
from puzzlewright.core.wording import name_rows, quoted
from puzzlewright.read.choices import ABOUT_OPTIONS
from puzzlewright.read.table import Record, Table, tidy

PICTURE = "has only a picture or a sound where its words should be"
ESSAY = "is an essay or a poll, with no one answer"
BLANK = "____"
_LINES_NAMED = 5


class Card(NamedTuple):
    line: int
    question: str
    right: Sequence[str] = ()
    wrong: Sequence[str] = ()
    unusable: str = ""
    """Why no puzzle can use it, to follow "Row 3"."""


def table_of(cards: Iterable[Card], layout: str, problems: Iterable[Problem] = ()) -> Table:
    found = list(islice(cards, MOST_ROWS + 1))
    if len(found) > MOST_ROWS:
        raise too_many_rows()
    lines = [card.line for card in found]
    if len(set(lines)) < len(lines):
        problems = (*problems, _renumbered(lines))
        lines = list(range(1, len(found) + 1))
    records = [_record(row, card) for row, card in zip(lines, found, strict=True)]
    return Table(records, layout, problems=tuple(problems), ready=True)


def _record(row: int, card: Card) -> Record:
    question = tidy(card.question)
    right = [text for text in map(tidy, card.right) if text]
    wrong = [text for text in map(tidy, card.wrong) if text and text not in right[:10]]
    if card.unusable:
        message = f"Row {row} {card.unusable}" + (f": {quoted(question)}." if question else ".")
        hint = "Give it a question and an answer in words, or leave it out with --rows or --pick."
        cells = (question, right[0] if right else "")
        return Record(row, cells, (error("unusable-row", message, hint, [row]),))
    if wrong and not right:
        message = f"Row {row}, {quoted(question)}, has none of its options marked as right."
        hint = "Mark the right one, or leave the row out with --rows or --pick."
        return Record(row, (question,), (error("no-right-option", message, hint, [row]),))
    kept = [text for text in wrong if not ABOUT_OPTIONS.fullmatch(text)][:MOST_WRONG]
    notes = []
    if len(right) > 1:
        message = f"Row {row} has several right answers. The first, {quoted(right[0])}, was taken."
        notes.append(note("options-left-out", message, rows=[row]))
    if spare := [text for text in wrong if text not in kept]:
        more = f" and {len(spare) - 1:,} more" * (len(spare) > 1)
        message = f"Row {row} does without the option {quoted(spare[0])}{more}."
        hint = f"A row keeps {MOST_WRONG} wrong answers, and none that speaks of the others."
        notes.append(note("options-left-out", message, hint, [row]))
    return Record(row, (question, *right[:1], *kept), tuple(notes))


def _renumbered(lines: list[int]) -> Problem:
    several = {line for line, count in Counter(lines).items() if count > 1}
    runs = [
        f"line {line} gives {name_rows(row for row, _ in run).lower()}"
        for line, run in groupby(enumerate(lines, 1), key=lambda pair: pair[1])
        if line in several
    ]
    shown = "; ".join(runs[:_LINES_NAMED] + ["and so on"] * (len(runs) > _LINES_NAMED))
    return note("rows-counted", f"Rows count the questions from 1, not the file's lines: {shown}.")
