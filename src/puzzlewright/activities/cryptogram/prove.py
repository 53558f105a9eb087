"""A cryptogram -> the proof that its equations unlock the story. It solves them as printed."""

from collections import Counter
from itertools import pairwise

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.cells.cell import cell_of
from puzzlewright.core.letters import Given, is_letter_or_digit, letters_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.wording import Phrase
from puzzlewright.maths.polynomials import linear_solution
from .model import Clue, Cryptogram, CryptogramKey, CryptogramSettings


def prove(
    version: Version[Cryptogram, CryptogramKey], settings: CryptogramSettings, reader: Reader
) -> Phrase:
    pupil, key = version.pupil, version.key
    values = {clue.symbol: _solution(clue) for clue in pupil.equations}
    symbols = {str(value): symbol for symbol, value in values.items()}
    require(values, "cryptogram.empty")
    require(len(values) == len(pupil.equations), "cryptogram.two-equations")
    require(len(symbols) == len(values), "cryptogram.same-solution")
    require(values == key.values, "cryptogram.key-numbers")

    places = [place for line in pupil.lines for word in line for place in word]
    blanks = Counter(place for place in places if isinstance(place, str))
    require(set(blanks) == set(symbols), "cryptogram.blanks")
    given = [place.given for place in places if isinstance(place, Given)]
    require(all(len(letters_of(it)) == 1 for it in given), "cryptogram.long-given")
    require(not set(given) & set(values), "cryptogram.given-away")
    gap = "" if " " in values else " "
    shown = {it: it.given if isinstance(it, Given) else symbols[it] for it in places}
    lines = (gap.join("".join(shown[it] for it in word) for word in line) for line in pupil.lines)
    require("\n".join(lines) == key.message, "cryptogram.story")

    require(len(values) <= (settings.equations or len(values)), "cryptogram.too-many")
    if settings.coded == "letters":
        require(all(map(is_letter_or_digit, values)), "cryptogram.hides-more")
    if settings.numbers == "frequency":
        counts = [blanks[str(number)] for number in range(1, len(values) + 1)]
        rising = all(counts) and all(lower <= higher for lower, higher in pairwise(counts))
        require(rising, "cryptogram.not-rising")
    return Phrase("proved.cryptogram", {"count": len(values), "blanks": blanks.total()})


def _solution(clue: Clue) -> int:
    unknown = clue.symbol if clue.symbol.isascii() and clue.symbol.isalpha() else "x"
    require(len(letters_of(clue.symbol)) == 1, "cryptogram.long-symbol", symbol=clue.symbol)
    require(clue.unknown == unknown, "cryptogram.unknown", equation=clue.equation)
    value = linear_solution(cell_of(clue.equation, Notation()).node, clue.unknown)
    require(value is not None, "cryptogram.unsolved", equation=clue.equation)
    require(value and value % 1 == 0, "cryptogram.not-whole", equation=clue.equation)
    return int(value or 0)
