"""A card sort -> the proof that each card belongs under one heading. It tries every heading."""

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import FEWEST_HEADINGS, MOST_HEADINGS, Sort, SortKey, SortSettings


def prove(version: Version[Sort, SortKey], settings: SortSettings, reader: Reader) -> Phrase:
    headings, cards, rows = version.pupil.headings, version.pupil.cards, version.questions
    is_mat = FEWEST_HEADINGS <= len(headings) <= MOST_HEADINGS
    require(is_mat, "sort.headings", least=FEWEST_HEADINGS, most=MOST_HEADINGS)
    numbers = [card.number for card in cards]
    require(numbers == list(range(1, len(cards) + 1)), "sort.numbers")
    require(sorted(it.text for it in cards) == sorted(it.question for it in rows), "sort.cards")
    piles = version.key.piles
    is_whole = sorted(number for pile in piles for number in pile) == numbers
    require(is_whole and len(piles) == len(headings) and all(piles), "sort.piles")

    mat, askers = reader.index((text, at) for at, text in enumerate(headings)), reader.askers(rows)
    rivals = [(row, at) for at, text in enumerate(headings) for row in askers.rivalled(text)]
    claimed = {number: at for at, pile in enumerate(piles) for number in pile}
    for card in cards:
        own = [row for row in rows if row.question == card.text]
        found = mat.same(card.text, *(row.answer for row in own))
        found |= {at for row, at in rivals if row in own}
        named = [row.row for row in own]
        # A row may spell its heading another way, which a literal reader cannot follow.
        is_placed = len(found) == 1 or (reader.literal and not found)
        require(is_placed, "sort.belongs", card=card.number, rows=named)
        require(found <= {claimed[card.number]}, "sort.key", card=card.number, rows=named)
    return Phrase("proved.sort", {"count": len(cards), "headings": len(headings)})
