"""Dominoes -> the proof that they join in one way. It lays them from what they show."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import Dominoes, DominoKey, DominoSettings


def prove(
    version: Version[Dominoes, DominoKey], settings: DominoSettings, reader: Reader
) -> Phrase:
    links = [Link(tile.number, tile.answer, tile.question) for tile in version.pupil.tiles]
    closed = settings.shape == "closed"
    count = len(version.questions) + (not closed)
    numbers = [link.label for link in links]
    require(numbers == list(range(1, count + 1)), "dominoes.numbers", count=count)
    starts = links[:1] if closed else [link for link in links if link.answer is None]
    require(len(starts) == 1, "dominoes.start")

    laid = play(links, starts[0], settings.shape, version.questions, reader, "tile")
    require(tuple(link.label for link in laid) == version.key.order, "dominoes.key")
    return Phrase(f"proved.dominoes.{settings.shape}", {"count": count})
