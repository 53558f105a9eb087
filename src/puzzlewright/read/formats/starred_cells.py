"""Rows of a question and its options, the right one starred or ticked -> a table."""

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.headings import is_any_header
from puzzlewright.read.table import Record, Table, detailed

_STARRED = regex(r"[*✓✔] ?([^*]+)|([^*]+?) ?[*✓✔]")


def read(source: Source) -> Table | None:
    records = source.table.records
    if source.by_columns or not records or is_any_header(records[0].cells):
        return None
    found = list(map(_card, records))
    if sum(bool(card.right and card.wrong) for card in found) * 4 < len(found) * 3:
        return None
    # Linguists star the forms that are wrong.
    if all(len(card.right) > 1 for card in found):
        return None
    layout = detailed(source.table.layout, "exported", name=Phrase("layout.starred"))
    return cards.table_of(found, layout, source.table.problems)


def _card(record: Record) -> Card:
    options = [(cell, _STARRED.fullmatch(cell[:500])) for cell in record.cells[1:]]
    right = [starred[1] or starred[2] for _, starred in options if starred]
    return Card(record.row, record.cell(0), right, [cell for cell, it in options if not it])


FORMAT = Format("cells", 80, read)
