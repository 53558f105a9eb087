"""Gimkit's import template -> a table. Below its title it is an ordinary list with a header."""

from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table, detailed


def read(source: Source) -> Table | None:
    table = source.table
    if not (table.records and table.records[0].cell(0).lower().startswith("gimkit spreadsheet")):
        return None
    layout = detailed(table.layout, "exported", name=Phrase("layout.gimkit"))
    return table._replace(records=table.records[1:], layout=layout)


FORMAT = Format("cells", 40, read)
