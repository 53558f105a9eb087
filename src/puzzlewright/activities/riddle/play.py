"""A riddle -> its blanks as they are drawn, and its bank in an order that can be searched."""

import re
import unicodedata

from msgspec.structs import replace

from puzzlewright.activities.contract import Screen, Version
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.cells.squares import runs_backwards
from puzzlewright.core.letters import Given, as_drawn
from puzzlewright.core.notation import Notation
from .model import Riddle, RiddleKey, RiddleSettings


def arranged(version: Version[Riddle, RiddleKey]) -> Riddle:
    pupil, backwards = version.pupil, is_backwards(version.pupil)
    if not any(runs_backwards([it.letter]) for it in pupil.bank):
        return pupil

    def letter(blank: int | Given) -> str:
        return blank.given if isinstance(blank, Given) else version.key.letters[blank - 1]

    words = (as_drawn(word, [letter(it) for it in word], backwards) for word in pupil.blanks)
    return replace(pupil, blanks=tuple(words))


def screen(version: Version[Riddle, RiddleKey], settings: RiddleSettings) -> Screen:
    bank = version.pupil.bank
    order = sorted(range(len(bank)), key=lambda at: _rank(bank[at].answer, settings.notation))
    drawn = {"lines": [arranged(version).blanks], "backwards": is_backwards(version.pupil)}
    return Screen({"drawn": drawn, "order": order})


def is_backwards(pupil: Riddle) -> bool:
    return runs_backwards(it.letter for it in pupil.bank if it.letter[:1].isalpha())


def _rank(answer: str, notation: Notation) -> tuple[object, ...]:
    """Numbers by size, then words by the alphabet. Ordering diagrams would hint at their values."""
    cell = cell_of(answer, notation)
    if cell.is_drawn:
        return (2,)
    if quantity := quantity_in(cell):
        return (0, quantity.numeral.value, cell.line)
    plain = (it for it in unicodedata.normalize("NFD", cell.line) if not unicodedata.combining(it))
    runs = enumerate(re.split("([0-9]+)", "".join(plain).casefold()))
    return (1, *(int(run) if at % 2 else run for at, run in runs))
