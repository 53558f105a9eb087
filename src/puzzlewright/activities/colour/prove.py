"""A mystery picture -> the proof that working every square gives it. It colours the sheet."""

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import SIDES, ColourSettings, Mosaic, MosaicKey


def prove(version: Version[Mosaic, MosaicKey], settings: ColourSettings, reader: Reader) -> Phrase:
    cells, entries, rows = version.pupil.cells, version.pupil.legend, version.questions
    side = SIDES[settings.size]
    require([len(line) for line in cells] == [side] * side, "colour.grid", side=side)
    legend = reader.index((it.answer, it.colour) for it in entries)
    listed = reader.index((row.answer, row.row) for row in rows)
    for text in (it.answer for it in entries):
        require(text.strip(), "colour.empty")
        require(len(legend.same(text)) == 1, "colour.twice", answer=text, rows=listed.same(text))

    askers = reader.askers(rows)
    rivals = [(row, it.colour) for it in entries for row in askers.rivalled(it.answer)]
    colours = {}
    for question in dict.fromkeys(it for line in cells for it in line):
        own = [row for row in rows if row.question == question]
        require(own, "colour.stray", question=question)
        found = legend.same(*(row.answer for row in own))
        found |= {colour for row, colour in rivals if row in own}
        named = [row.row for row in own]
        require(len(found) == 1, "colour.colours", question=question, rows=named)
        colours[question] = found.pop()
    coloured = tuple(tuple(colours[it] for it in line) for line in cells)
    require(coloured == version.key.picture, "colour.picture")
    return Phrase("proved.colour", {"entries": len(entries), "squares": side * side})
