"""Quizlet's export with a semicolon, a run of signs or a blank line between cards -> a table."""

import re
from collections.abc import Iterator

from puzzlewright.core.limits import MOST_ROWS, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.headings import is_any_header
from puzzlewright.read.signs import masked, split_outside
from puzzlewright.read.table import Table, detailed, filled_records, record_of

_RUN = regex(r"([-/#~;:>|*@%&+])\1++")
_WITHIN = ("\t", " - ", ",", " | ", " = ", "|", "=")
_NUMBER = regex(r"[-−]?[0-9]+,[0-9]+")
_SAMPLE = 20_000


def read(source: Source) -> Table | None:
    text = source.text.strip()
    runs = dict.fromkeys(found[0] for found in _RUN.finditer(text[:2000]))
    for between in (";", *list(runs)[:3], "\n\n"):
        sample = [it.strip() for it in split_outside(text[:_SAMPLE], between) if it.strip()]
        for within in (*_WITHIN, *(run for run in list(runs)[:3] if run != between)):
            if _divides(sample, within) and _ends_cards(text[:_SAMPLE], sample, between, within):
                if text.count(between) > MOST_ROWS * 10:
                    raise too_many_rows()
                cards = enumerate(_cards(text, between, within), 1)
                found = filled_records(record_of(row, cells) for row, cells in cards)
                return Table(found, _layout(between), typed=True)
    return None


def _layout(between: str) -> Phrase:
    sign = (
        Phrase("words.quoted", {"text": between})
        if between.strip()
        else Phrase("layout.blank-line")
    )
    return detailed(Phrase("layout.cards", {"sign": sign}), "quizlet")


def _divides(pieces: list[str], within: str) -> bool:
    """Nearly every card has its sign once, on its first line. In `2,5;3,5` it is a decimal."""
    firsts = [masked(piece).partition("\n")[0] for piece in pieces[:200]]
    whole = [it for it in firsts if within in it[1:] and not _NUMBER.fullmatch(it)]
    once = [it for it in whole if it.count(within) - it.count(", ") * (within == ",") == 1]
    return len(once) > 1 and len(once) * 4 >= len(firsts) * 3 and within in firsts[0]


def _ends_cards(text: str, pieces: list[str], between: str, within: str) -> bool:
    """Whether the line breaks could not be what divides the cards."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if between == "\n\n":
        further = [line for piece in pieces for line in piece.split("\n")[1:]]
        return within == "\t" and bool(further) and not any("\t" in line for line in further)
    if len(lines) == 1:
        return len(pieces) > 2 or text.endswith(between)
    if is_any_header(lines[0].split(between)):
        return False
    if all(line.endswith(between) and line.count(between) == 1 for line in lines[:-1]):
        return within != "=" and not re.search(r"&\w+;", text)
    # A card's further lines have no sign, as the next row's would.
    further = [line for piece in pieces for line in piece.split("\n")[1:]]
    return len(pieces) > len(lines) and not any(within in line for line in further)


def _cards(text: str, between: str, within: str) -> Iterator[list[str]]:
    """A piece with no sign in it is more of the definition before it."""
    card: list[str] = []
    for piece in filter(str.strip, split_outside(text, between)):
        if card and within not in piece:
            card.append(piece)
            continue
        if card:
            yield split_outside(between.join(card), within, 1)
        card = [piece]
    yield split_outside(between.join(card), within, 1)


FORMAT = Format("text", 70, read)
