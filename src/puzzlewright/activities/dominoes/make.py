"""Questions -> a shuffled set of dominoes."""

from puzzlewright.activities.chain.make import has_run, linked, shuffled_labels, turned_to
from puzzlewright.activities.contract import Made, Questions
from puzzlewright.core.chance import Chance
from .model import Dominoes, DominoKey, DominoSettings, Tile


def make(
    questions: Questions, settings: DominoSettings, chance: Chance
) -> Made[Dominoes, DominoKey]:
    count = len(questions) + (settings.shape == "open")
    order = shuffled_labels(range(1, count + 1), chance.fork("numbers"), has_run)
    if settings.shape == "closed":
        order = turned_to(1, order)
    links = linked(chance.fork("order").shuffled(questions), settings.shape, order)
    tiles = tuple(Tile(*link) for link in sorted(links))
    return Made(settings, Dominoes(tiles), DominoKey(tuple(order)))
