"""Questions -> lettered posters that make one closed loop."""

from collections.abc import Sequence

from puzzlewright.activities.chain.make import has_run, linked, shuffled_labels, turned_to
from puzzlewright.activities.contract import Made, Questions
from puzzlewright.check.rude import is_rude
from puzzlewright.core.chance import Chance
from puzzlewright.core.settings import ListSettings
from .model import LETTERS, Hunt, HuntKey, Poster

_RUDE_LENGTHS = range(3, 11)


def make(questions: Questions, settings: ListSettings, chance: Chance) -> Made[Hunt, HuntKey]:
    letters = LETTERS[: len(questions)]
    order = turned_to(letters[0], shuffled_labels(letters, chance.fork("letters"), unfit))
    links = linked(chance.fork("order").shuffled(questions), "closed", order)
    # No link of a closed loop lacks either text.
    posters = tuple(Poster(it.label, it.answer or "", it.question or "") for it in sorted(links))
    return Made(settings, Hunt(posters), HuntKey(tuple(order)))


def unfit(order: Sequence[str]) -> bool:
    """Pupils start anywhere, so a run or a word may cross from the last letter to the first."""
    twice = "".join(order) * 2
    spelt = (twice[start : start + size] for start in range(len(order)) for size in _RUDE_LENGTHS)
    return has_run([ord(letter) for letter in order]) or any(is_rude(word, "") for word in spelt)
