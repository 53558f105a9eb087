"""Pages of fronts and backs -> a pile of cards to turn over on screen."""

from puzzlewright.activities.contract import Screen, Version
from .model import Deck, DeckKey, FlashcardSettings


def solution(version: Version[Deck, DeckKey]) -> str:
    """How many cards the pupil has known."""
    return str(len(version.questions))


def screen(version: Version[Deck, DeckKey], settings: FlashcardSettings) -> Screen:
    cards: dict[int, dict[str, str]] = {}
    for page in version.pupil.pages:
        for face in (it for row in page.faces for it in row if it):
            cards.setdefault(face.number, {})[face.side] = face.text
    return Screen([cards[number] for number in sorted(cards)])
