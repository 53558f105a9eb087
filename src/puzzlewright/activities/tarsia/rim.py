"""A jigsaw's rows -> decoys for its outside edges, none of which matches anything."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from puzzlewright.activities.tarsia.model import TarsiaSettings
from puzzlewright.cells.compare import Index
from puzzlewright.check.model import Question
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, note
from puzzlewright.core.wording import Fix
from puzzlewright.tasks.accepting import Askers
from puzzlewright.tasks.marking import mark


def rim_decoys(
    used: Sequence[Question],
    spare: Sequence[Question],
    wanted: int,
    settings: TarsiaSettings,
    chance: Chance,
) -> tuple[list[str], list[Problem]]:
    """One for every edge, or none at all: a few among blanks would fool nobody."""
    shown: Index[int] = Index(settings.notation)
    values: Index[int] = Index(settings.notation._replace(exact=False))
    for row in used:
        shown.add(row.question, row.row)
        shown.add(row.answer, row.row)
        if marked := mark(row.question, row.answer, settings.notation):
            values.add(marked.value, row.row)
    askers = Askers(used, settings.notation)
    found: list[str] = []
    for text in _candidates(used, spare, settings, chance):
        if not (shown.like(text) or values.like(text) or askers.barring(text)):
            shown.add(text, 0)
            found.append(text)
        if len(found) == wanted:
            return chance.shuffled(found), []
    if 2 * len(found) < wanted:
        return [], [note("blank-rim", edges=wanted)]
    repeats = note("repeated-decoys", (), [Fix("rim", "blank")], decoys=len(found), edges=wanted)
    return chance.shuffled((found * 2)[:wanted]), [repeats]


def _candidates(
    used: Sequence[Question], spare: Sequence[Question], settings: TarsiaSettings, chance: Chance
) -> Iterator[str]:
    """The answers of rows left over, then every row's likeliest wrong answer, then its next."""
    if settings.wrong in ("likely", "borrow"):
        yield from (row.answer for row in chance.shuffled(spare))
    rows = [*chance.shuffled(used), *spare]
    for rank in zip_longest(*(row.wrong for row in rows)):
        yield from (wrong.text for wrong in rank if wrong)
