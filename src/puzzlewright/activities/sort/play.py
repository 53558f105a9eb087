"""A card sort -> its solution as a pupil enters it on screen."""

from puzzlewright.activities.contract import Version
from .model import Sort, SortKey


def solution(version: Version[Sort, SortKey]) -> str:
    """The place of each card's heading."""
    places = {number: at for at, pile in enumerate(version.key.piles) for number in pile}
    return ",".join(str(places[card.number]) for card in version.pupil.cards)
