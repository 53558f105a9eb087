"""Questions -> a worksheet in one of four styles."""

from collections.abc import Iterator, Sequence
from math import ceil

from puzzlewright.activities.chain.make import shuffled_labels
from puzzlewright.activities.contract import Made, Questions
from puzzlewright.cells.cell import cell_of, length_of
from puzzlewright.cells.compare import Index
from puzzlewright.check.clashes import same_answers, second_answers
from puzzlewright.check.lookalikes import Lookalikes
from puzzlewright.check.model import TYPED
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from .choices import choices
from .model import MOST_MATCHED, Item, Solved, Worksheet, WorksheetKey, WorksheetSettings

_ONE_LINE = 40
"""Characters on one side of a match. Longer texts, like drawings, are matched in small groups."""


def limits(settings: WorksheetSettings) -> tuple[int, int]:
    return (1, 100) if settings.style in ("write", "choice") else (3, 60)


def objections(rows: Sequence[Row], settings: WorksheetSettings) -> list[Problem]:
    if settings.style in ("write", "choice"):
        return []
    asked = (rows, settings.notation, Phrase("consequence.worksheet"))
    return same_answers(*asked) + second_answers(*asked)


def make(
    questions: Questions, settings: WorksheetSettings, chance: Chance
) -> Made[Worksheet, WorksheetKey]:
    asked = chance.fork("order").shuffled(questions) if settings.order == "mixed" else questions
    chance = chance.fork(settings.style)
    bank: Sequence[str] = ()
    options: list[tuple[str, ...]] = [()] * len(asked)
    slips = list(options)
    if settings.style == "bank":
        bank = chance.shuffled([*(it.answer for it in asked), *_decoys(asked, settings, chance)])
    elif settings.style == "match":
        groups = list(_groups(asked, settings, chance))
        bank = [answer for group in groups for answer in group]
        options = [group for group in groups for _ in group]
    elif settings.style == "choice":
        chosen = choices(asked, settings, chance)
        options = [tuple(it.text for it in each) for each in chosen]
        slips = [tuple(it.cause or it.rule for it in each) for each in chosen]
    items, solved = [], []
    for number, (row, own, rules) in enumerate(zip(asked, options, slips, strict=True), 1):
        items.append(Item(number, row.question, own))
        among = own or bank
        solved.append(Solved(row.answer, among.index(row.answer) if among else None, rules))
    return Made(settings, Worksheet(tuple(items), tuple(bank)), WorksheetKey(tuple(solved)))


def _decoys(asked: Questions, settings: WorksheetSettings, chance: Chance) -> list[str]:
    """One for every three questions, so that the last answer is not simply the one left over."""
    shown: Index[str] = Index(settings.notation)
    lookalikes = Lookalikes([row.answer for row in asked], settings.notation)
    decoys: list[str] = []
    for row in chance.shuffled(asked):
        free = [it for it in row.wrong if not shown.like(it.text)]
        if free and len(decoys) < ceil(len(asked) / 3):
            typed = [it for it in free if it.rule == TYPED]
            decoys.append(lookalikes.best(row.answer, [it.text for it in typed or free]))
            shown.add(decoys[-1], decoys[-1])
            lookalikes.count(row.answer, decoys[-1])
    return decoys


def _groups(
    asked: Questions, settings: WorksheetSettings, chance: Chance
) -> Iterator[tuple[str, ...]]:
    """The answers, shuffled within groups that are small enough to be joined up on one page."""
    texts = [text for row in asked for text in (row.question, row.answer)]
    is_bulky = any(
        length_of(it) > _ONE_LINE or cell_of(it, settings.notation).is_drawn for it in texts
    )
    count = ceil(len(asked) / (MOST_MATCHED // 2 if is_bulky else MOST_MATCHED))
    for group in range(count):
        rows = asked[group * len(asked) // count : (group + 1) * len(asked) // count]
        order = shuffled_labels(range(len(rows)), chance, _runs_straight)
        yield tuple(rows[at].answer for at in order)


def _runs_straight(order: Sequence[int]) -> bool:
    """One answer may face its question: if none ever did, that too would be a clue."""
    return sum(place == at for place, at in enumerate(order)) > 1
