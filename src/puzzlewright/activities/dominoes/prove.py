"""Dominoes -> the proof that they join in one way. It lays them from what they show."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.dominoes.model import Dominoes, DominoKey, DominoSettings


def prove(version: Version[Dominoes, DominoKey], settings: DominoSettings) -> str:
    links = [Link(tile.number, tile.answer, tile.question) for tile in version.pupil.tiles]
    closed = settings.shape == "closed"
    count = len(version.questions) + (not closed)
    numbers = [link.label for link in links]
    require(numbers == list(range(1, count + 1)), f"the tiles must be numbered 1 to {count}")
    starts = links[:1] if closed else [link for link in links if link.answer is None]
    require(len(starts) == 1, "there must be one tile to start from")

    laid = play(links, starts[0], settings.shape, version.questions, settings.notation, "tile")
    order = tuple(link.label for link in laid)
    require(order == version.key.order, "the key's order is not the order of play")
    whole = "one closed loop" if closed else "one chain from START to END"
    return f"One domino answers each question, and all {count} join in {whole}."
