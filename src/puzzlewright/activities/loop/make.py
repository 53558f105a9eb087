"""Questions -> a set of loop cards."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from puzzlewright.activities.contract import Made
from puzzlewright.activities.loop.model import Card, Loop, LoopKey, LoopSettings
from puzzlewright.chance import Chance
from puzzlewright.lists.clashes import chain_clashes, sound_alikes
from puzzlewright.lists.model import Row
from puzzlewright.problems import Problem
from puzzlewright.slips.model import Question
from puzzlewright.words import words_of

_GAP = r"(?:\s*(?:\.{3}|…|[:,])\s*|\s+)"


def tidy(row: Row, settings: LoopSettings) -> Row:
    """The card supplies "I have" and "Who has"."""
    words = words_of("activities/loop", settings.language)
    asked = re.fullmatch(rf"(?i)(?:{words['typed-ask']}){_GAP}(.+?)\s*\??", row.question)
    held = re.fullmatch(rf"(?i)(?:{words['typed-have']}){_GAP}(.+?)\.?", row.answer)
    question, answer = asked[1] if asked else row.question, held[1] if held else row.answer
    return replace(row, question=question, answer=answer)


def objections(rows: Sequence[Row], settings: LoopSettings) -> list[Problem]:
    clashes = chain_clashes(rows, settings.notation, "two pupils would stand up")
    return clashes + sound_alikes(rows, settings.notation)


def make(
    questions: Sequence[Question], settings: LoopSettings, chance: Chance
) -> Made[LoopSettings, Loop, LoopKey]:
    asked = chance.fork("order").shuffled(questions) if settings.order == "mixed" else questions
    asks: list[str | None] = [row.question for row in asked]
    haves: list[str | None] = [row.answer for row in asked]
    if settings.shape == "closed":
        haves = haves[-1:] + haves[:-1]
    else:
        haves, asks = [None, *haves], [*asks, None]
    order = _corner_numbers(len(asks), chance.fork("numbers"))
    cards = sorted(map(Card, order, haves, asks, (it == order[0] for it in order)), key=_number)
    blanks = -len(cards) % settings.per_sheet if settings.blank_cards else 0
    return Made(settings, Loop(tuple(cards), blanks), LoopKey(tuple(order)))


def _number(card: Card) -> int:
    return card.number


def _corner_numbers(count: int, chance: Chance) -> list[int]:
    """Shuffled, and shuffled again should they happen to count along the chain."""
    for _ in range(20):
        numbers = chance.shuffled(range(1, count + 1))
        steps = {(after - before) % count for before, after in pairwise(numbers)}
        if steps not in ({1}, {count - 1}):
            break
    return numbers
