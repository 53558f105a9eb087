"""Loop cards -> the proof that play reaches each once. It plays the game from the cards."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import Loop, LoopKey, LoopSettings


def prove(version: Version[Loop, LoopKey], settings: LoopSettings, reader: Reader) -> Phrase:
    cards, closed = version.pupil.cards, settings.shape == "closed"
    count = len(version.questions) + (not closed)
    numbers = [card.number for card in cards]
    require(numbers == list(range(1, count + 1)), "loop.numbers", count=count)
    spare = -count % settings.per_sheet if settings.blank_cards else 0
    require(version.pupil.blank_cards == spare, "loop.blanks")
    links = [Link(card.number, card.have, card.ask) for card in cards]
    starts = [links[card.number - 1] for card in cards if card.start]
    require(len(starts) == 1, "loop.start")

    played = play(links, starts[0], settings.shape, version.questions, reader, "card")
    require(tuple(link.label for link in played) == version.key.order, "loop.key")
    asked = [link.question for link in played if link.question is not None]
    wanted = [row.question for row in version.questions]
    require(settings.order == "mixed" or asked == wanted, "loop.order")
    return Phrase(f"proved.loop.{settings.shape}", {"count": count})
