"""Loop cards -> editable sheets to cut up, and the calling order."""

import re

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.word import chain_table
from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import Block, Box, Line, Typed
from puzzlewright.activities.editable.parts import (
    CARD_GRIDS,
    CLEAR,
    Face,
    card_pages,
    key_head,
    label,
    tinted,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Card, Loop, LoopKey, LoopSettings


def _plan(loop: Loop, sheet: Sheet, width: float, height: float) -> tuple[int, float]:
    """The largest size of type, and the share of a card's room that its answer then takes."""
    haves = [it.have for it in loop.cards]
    asks = [it.ask + sheet.words["mark"] for it in loop.cards if it.ask]
    sizes = {
        share: min(
            sheet.size_for(haves, (width, share * height), 28),
            sheet.size_for(asks, (width, (1 - share) * height), 28),
        )
        for share in (0.5, 0.35, 0.2, 0.7)
    }
    share = max(sizes, key=sizes.__getitem__)
    return sizes[share], share


def pupil(loop: Loop, settings: LoopSettings, sheet: Sheet) -> list[Block]:
    words, lead, foot = sheet.words, 1.2 * sheet.body + 12, 1.2 * sheet.least + 10
    for count in (it for it in CARD_GRIDS if it <= settings.per_sheet):
        across, down = CARD_GRIDS[count]
        width, room = sheet.width / across, sheet.height / down - 2 * lead - foot - 5
        size, share = _plan(loop, sheet, width - 2 * CLEAR, room)
        if size >= sheet.body:
            break
    size = size or sheet.least

    def whole(text: str | Typed, size: float, *, bold: bool = False) -> Box:
        return Box([Line(text, size, "center", bold)], span=2)

    def face(card: Card) -> Face:
        have = words["begin"] if card.have is None else Typed(card.have)
        opening, asked = _asked(card.ask, sheet)
        number = f"{words['start']} {card.number}" if card.start else card.number
        return [
            [
                tinted(
                    label(words["have"] * (card.have is not None), sheet.body, "start", bold=False)
                ),
                tinted(label(number, sheet.body, "end")),
            ],
            [tinted(whole(have, size if card.have else sheet.body, bold=True))],
            [Box([Line(opening, sheet.body)], edges={"top": "plain"}, span=2)],
            [whole(asked, size, bold=card.ask is None)],
            [Box([Line(sheet.stamp, sheet.least, "end")], span=2)],
        ]

    blank = [[whole(it, sheet.body)] for it in ("", words["blank"], words["out-of-play"], "", "")]
    faces = [*map(face, loop.cards), *[blank] * (-len(loop.cards) % count * settings.blank_cards)]
    heights = (lead, share * room, lead, (1 - share) * room, foot)
    return card_pages(faces, (across, down), [width / 2] * 2, heights, inset=CLEAR)


def _asked(ask: str | None, sheet: Sheet) -> tuple[str, str | Typed]:
    """The card's own words, and what follows them. A whole sentence cannot follow "Who has"."""
    words = sheet.words
    if ask is None:
        return words["finished"], words["end"]
    is_long = ask[0].isupper() and len(ask.split()) > 4 and ask[-1] in ".?!"
    opens = re.search(rf"(?i)^({words['openers']})([ '’]|$)|^¿|[.?!:] |=|__", ask)
    if (opens or is_long) and re.search("[ =_]", ask):
        return words["ask-sentence"], Typed(ask)
    return words["ask"], Typed(ask, "" if ask[-1] in "?？؟" else words["mark"])


def key(version: Version[Loop, LoopKey], settings: LoopSettings, sheet: Sheet) -> list[Block]:
    cards = [version.pupil.cards[number - 1] for number in version.key.order]
    deal = sheet.words["deal"].format(cards=len(cards))
    links = [Link(it.number, it.have, it.ask) for it in cards]
    top = key_head(sheet, deal, sheet.words[settings.shape], settings.instructions)
    return [*top, chain_table(sheet, links, "card", "reply")]
