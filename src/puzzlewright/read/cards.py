"""Questions with options marked right and wrong -> a table, by the rules that all quizzes share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import groupby, islice
from typing import NamedTuple

from puzzlewright.core.limits import MOST_ROWS, MOST_WRONG, too_many_rows
from puzzlewright.core.problems import Problem, error, note
from puzzlewright.core.wording import Phrase
from puzzlewright.read.choices import is_no_decoy
from puzzlewright.read.table import Record, Table, tidy

BLANK = "____"
_LINES_NAMED, _MOST_RIGHT = 5, 10


class Card(NamedTuple):
    line: int
    question: str
    right: Sequence[str] = ()
    wrong: Sequence[str] = ()
    unusable: str = ""
    """Why no puzzle can use it: a case of `unusable-row` in the catalogue, such as `essay`."""
    stored: Mapping[str, str] = {}
    """What a workbook holds, for each text that it shows rounded."""


def table_of(cards: Iterable[Card], layout: Phrase, problems: Iterable[Problem] = ()) -> Table:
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
    wrong = [text for text in map(tidy, card.wrong) if text and text not in right[:_MOST_RIGHT]]
    if card.unusable:
        entry, why = "unusable-row" + ".wordless" * (not question), f"unusable-row.{card.unusable}"
        problem = error(entry, [row], why=Phrase(why), question=question)
        return Record(row, (question, right[0] if right else ""), (problem,))
    if wrong and not right:
        return Record(row, (question,), (error("no-right-option", [row], question=question),))
    kept = [text for text in wrong if not is_no_decoy(text, right[0])][:MOST_WRONG]
    notes = []
    if len(right) > 1:
        notes.append(note("options-left-out.right", [row], taken=right[0]))
    if spare := [text for text in wrong if text not in kept]:
        entry = "options-left-out.several" if len(spare) > 1 else "options-left-out.one"
        notes.append(note(entry, [row], first=spare[0], more=len(spare) - 1, most=MOST_WRONG))
    cells = (question, *right[:1], *kept)
    stored = {at: card.stored[text] for at, text in enumerate(cells) if text in card.stored}
    return Record(row, cells, tuple(notes), stored, also=tuple(right[1:_MOST_RIGHT]))


def _renumbered(lines: list[int]) -> Problem:
    several = {line for line, count in Counter(lines).items() if count > 1}
    runs = [
        Phrase("rows-counted.line", {"line": line, "given": [row for row, _ in run]})
        for line, run in groupby(enumerate(lines, 1), key=lambda pair: pair[1])
        if line in several
    ]
    shown = runs[:_LINES_NAMED] + [Phrase("rows-counted.and-so-on")] * (len(runs) > _LINES_NAMED)
    joined = reduce(lambda a, b: Phrase("rows-counted.then", {"first": a, "rest": b}), shown)
    return note("rows-counted", lines=joined)
