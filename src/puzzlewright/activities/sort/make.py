"""Questions -> a mat's headings, and shuffled cards to sort under them."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.cells.compare import identity
from puzzlewright.check import groups
from puzzlewright.check.clashes import second_answers
from puzzlewright.core.chance import Chance
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from .model import FEWEST_HEADINGS, MOST_HEADINGS, Card, Sort, SortKey, SortSettings

_SHUFFLES = 20


def objections(rows: Sequence[Row], settings: SortSettings) -> list[Problem]:
    piles = sorted(groups.by_answer(rows, settings.notation).values(), key=len, reverse=True)
    counts = {"count": len(piles), "least": FEWEST_HEADINGS, "most": MOST_HEADINGS}
    if len(piles) < FEWEST_HEADINGS:
        return [error("one-answer.sort", answer=rows[0].answer)] if len(rows) > 1 else []
    spare = [row for pile in piles[MOST_HEADINGS:] for row in pile]
    # Where few answers repeat, no row is more to blame than another.
    if spare and len(piles[1]) == 1:
        return [error("too-many-headings.list", (), (), **counts)]
    return [
        *(error("too-many-headings", [it.row], (), answer=it.answer, **counts) for it in spare),
        *second_answers(rows, settings.notation, Phrase("consequence.sort")),
        *_misfiled(rows, settings.notation),
    ]


def _misfiled(rows: Sequence[Row], notation: Notation) -> Iterator[Problem]:
    """Cards that are another heading over again, as `2/4` is `1/2`."""
    piles = groups.by_answer(rows, notation)
    for row in rows:
        if (pile := piles.get(identity(row.question, notation))) and row not in pile:
            values = {"question": row.question, "answer": row.answer, "heading": pile[0].answer}
            yield error("question-is-answer.sort", [row.row], (), **values)


def make(questions: Questions, settings: SortSettings, chance: Chance) -> Made[Sort, SortKey]:
    pile_of = {row: identity(row.answer, settings.notation) for row in questions}
    headings: dict[Hashable, str] = {}
    for row in questions:
        headings.setdefault(pile_of[row], row.answer)
    # Cards that come out already sorted would leave nothing to do.
    for _ in range(_SHUFFLES):
        dealt = chance.shuffled(questions)
        if sum(pile_of[one] != pile_of[other] for one, other in pairwise(dealt)) >= len(headings):
            break
    cards = tuple(Card(number, row.question) for number, row in enumerate(dealt, 1))
    piles = tuple(
        tuple(number for number, row in enumerate(dealt, 1) if pile_of[row] == pile)
        for pile in headings
    )
    return Made(settings, Sort(tuple(headings.values()), cards), SortKey(piles))
