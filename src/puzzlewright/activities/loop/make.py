"""Questions -> a set of loop cards."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from puzzlewright.activities.chain.make import linked, shuffled_labels
from puzzlewright.activities.contract import Made, Questions
from puzzlewright.core.chance import Chance
from puzzlewright.core.locales import words_of
from puzzlewright.core.rows import Row
from .model import Card, Loop, LoopKey, LoopSettings

_GAP = r"(?:\s*(?:\.{3}|…|[:,])\s*|\s+)"


def tidy(row: Row, settings: LoopSettings) -> Row:
    """The card supplies "I have" and "Who has"."""
    words = words_of("activities/loop", settings.language)
    asked = re.fullmatch(rf"(?i)(?:{words['typed-ask']}){_GAP}(.+?)\s*\??", row.question)
    held = re.fullmatch(rf"(?i)(?:{words['typed-have']}){_GAP}(.+?)\.?", row.answer)
    question, answer = asked[1] if asked else row.question, held[1] if held else row.answer
    return replace(row, question=question, answer=answer)


def make(questions: Questions, settings: LoopSettings, chance: Chance) -> Made[Loop, LoopKey]:
    asked = chance.fork("order").shuffled(questions) if settings.order == "mixed" else questions
    count = len(questions) + (settings.shape == "open")
    order = shuffled_labels(range(1, count + 1), chance.fork("numbers"), _counts_along)
    links = sorted(linked(asked, settings.shape, order))
    cards = tuple(Card(*link, start=link.label == order[0]) for link in links)
    blanks = -count % settings.per_sheet if settings.blank_cards else 0
    return Made(settings, Loop(cards, blanks), LoopKey(tuple(order)))


def _counts_along(numbers: Sequence[int]) -> bool:
    count = len(numbers)
    return {(after - before) % count for before, after in pairwise(numbers)} in ({1}, {count - 1})
