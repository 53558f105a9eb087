"""Questions -> a grid of them that hides a picture."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.cells.compare import identity
from puzzlewright.check import groups
from puzzlewright.check.clashes import second_answers
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, error, note
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from .legend import Colouring, colour_rows, make_legend
from .model import Colour, ColourSettings, Mosaic, MosaicKey, Picture
from .pictures import picture_of, pictures_for


def objections(rows: Sequence[Row], settings: ColourSettings) -> list[Problem]:
    if len(rows) > 1 and len(groups.by_answer(rows, settings.notation)) == 1:
        return [error("one-answer.colour", answer=rows[0].answer)]
    return second_answers(rows, settings.notation, Phrase("consequence.colour"))


def make(questions: Questions, settings: ColourSettings, chance: Chance) -> Made[Mosaic, MosaicKey]:
    answers = len({identity(row.answer, settings.notation) for row in questions})
    names = pictures_for(answers) if settings.picture == "any" else [settings.picture]
    picture = picture_of(chance.fork("picture").choice(names), settings.size, answers)
    areas = Counter(chain(*picture))
    colours = colour_rows(questions, areas, settings.notation, chance.fork("colours"))
    cells = _cells(picture, colours, chance.fork("cells"))
    asked = set(chain(*cells))
    unasked = [row.row for row in questions if row.question not in asked]
    problems = [note("unused-rows.colour", unasked)] if unasked else []
    legend = make_legend(colours, settings.notation, chance.fork("legend"))
    return Made(settings, Mosaic(cells, legend), MosaicKey(picture), problems)


def _cells(picture: Picture, colours: Colouring, chance: Chance) -> tuple[tuple[str, ...], ...]:
    """Each colour's questions are dealt out in turn, and apart from their like where they can."""
    decks: dict[Colour, list[str]] = {}
    cells: dict[tuple[int, int], str] = {}
    for y, line in enumerate(picture):
        for x, colour in enumerate(line):
            if not decks.get(colour):
                own = (row.question for row in colours if colours[row] == colour)
                decks[colour] = chance.shuffled(dict.fromkeys(own))
            beside = (cells.get((y - 1, x)), cells.get((y, x - 1)))
            cells[y, x] = min(decks[colour], key=beside.count)
            decks[colour].remove(cells[y, x])
    return tuple(tuple(cells[y, x] for x in range(len(line))) for y, line in enumerate(picture))
