"""A cryptogram -> its blanks as they are drawn."""

from msgspec.structs import replace

from puzzlewright.activities.contract import Screen, Version
from puzzlewright.cells.squares import runs_backwards
from puzzlewright.core.letters import Given, as_drawn
from .model import Cryptogram, CryptogramKey, CryptogramSettings, Word


def arranged(version: Version[Cryptogram, CryptogramKey]) -> Cryptogram:
    pupil, backwards = version.pupil, _is_backwards(version.pupil)
    if not any(runs_backwards([it.symbol]) for it in pupil.equations):
        return pupil
    symbols = {str(number): symbol for symbol, number in version.key.values.items()}

    def drawn(word: Word) -> Word:
        letters = [it.given if isinstance(it, Given) else symbols[it] for it in word]
        return as_drawn(word, letters, backwards)

    return replace(pupil, lines=tuple(tuple(map(drawn, line)) for line in pupil.lines))


def screen(version: Version[Cryptogram, CryptogramKey], settings: CryptogramSettings) -> Screen:
    drawn = {"lines": arranged(version).lines, "backwards": _is_backwards(version.pupil)}
    return Screen({"drawn": drawn})


def _is_backwards(pupil: Cryptogram) -> bool:
    return runs_backwards(it.symbol for it in pupil.equations if it.symbol[:1].isalpha())
