"""Dominoes -> the proof that they join in one way. It lays them from what they show."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.dominoes.model import Dominoes, DominoKey, DominoSettings
from puzzlewright.activities.reading import Reader


def prove(version: Version[Dominoes, DominoKey], settings: DominoSettings, reader: Reader) -> str:
    links = [Link(tile.number, tile.answer, tile.question) for tile in version.pupil.tiles]
    closed = settings.shape == "closed"
    count = len(version.questions) + (not closed)
    numbers = [link.label for link in links]
    require(numbers == list(range(1, count + 1)), "dominoes.numbers", count=count)
    starts = links[:1] if closed else [link for link in links if link.answer is None]
    require(len(starts) == 1, "dominoes.start")

    laid = play(links, starts[0], settings.shape, version.questions, reader, "tile")
    order = tuple(link.label for link in laid)
    require(order == version.key.order, "dominoes.key")
    whole = "one closed loop" if closed else "one chain from START to END"
    return f"One domino answers each question, and all {count} join in {whole}."
