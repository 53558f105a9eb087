"""A cryptogram -> the proof that its equations unlock the story. It solves them as printed."""

from collections import Counter
from itertools import pairwise

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.cryptogram.model import (
    Clue,
    Cryptogram,
    CryptogramKey,
    CryptogramSettings,
)
from puzzlewright.core.letters import Given, is_letter_or_digit, letters_of
from puzzlewright.core.wording import counted, quoted
from puzzlewright.maths.linear import solve


def prove(version: Version[Cryptogram, CryptogramKey], settings: CryptogramSettings) -> str:
    pupil, key = version.pupil, version.key
    values = {clue.symbol: _solution(clue) for clue in pupil.equations}
    symbols = {str(value): symbol for symbol, value in values.items()}
    require(values, "it has no equations")
    require(len(values) == len(pupil.equations), "a character has two equations")
    require(len(symbols) == len(values), "two equations have the same solution")
    require(values == key.values, "the key's numbers are not the solutions")

    places = [place for line in pupil.lines for word in line for place in word]
    blanks = Counter(place for place in places if isinstance(place, str))
    require(set(blanks) == set(symbols), "the blanks and the solutions are not the same numbers")
    given = [place.given for place in places if isinstance(place, Given)]
    require(all(len(letters_of(it)) == 1 for it in given), "a given place is not one character")
    require(not set(given) & set(values), "a hidden character is also given away")
    gap = "" if " " in values else " "
    lines = (
        gap.join(
            "".join(it.given if isinstance(it, Given) else symbols[it] for it in word)
            for word in line
        )
        for line in pupil.lines
    )
    require("\n".join(lines) == key.message, "the solutions do not spell the key's story")
    _holds_to_settings(values, blanks, settings)
    return (
        f"Each equation has one solution, all {len(values)} differ, and they fill the story's "
        f"{counted(blanks.total(), 'blank')}."
    )


def _solution(clue: Clue) -> int:
    unknown = clue.symbol if clue.symbol.isascii() and clue.symbol.isalpha() else "x"
    require(len(letters_of(clue.symbol)) == 1, f"{quoted(clue.symbol)} is not one character")
    require(clue.unknown == unknown, f"{quoted(clue.equation)} has the wrong unknown")
    value = solve(clue.equation, clue.unknown)
    require(value is not None, f"{quoted(clue.equation)} does not have exactly one solution")
    require(value and value % 1 == 0, f"{quoted(clue.equation)} has no whole solution but 0")
    return int(value or 0)


def _holds_to_settings(
    values: dict[str, int], blanks: Counter[str], settings: CryptogramSettings
) -> None:
    require(len(values) <= (settings.equations or len(values)), "it has too many equations")
    if settings.coded == "letters":
        require(all(map(is_letter_or_digit, values)), "it hides more than the letters")
    if settings.numbers == "frequency":
        counts = [blanks[str(number)] for number in range(1, len(values) + 1)]
        rising = all(counts) and all(lower <= higher for lower, higher in pairwise(counts))
        require(rising, "its numbers do not rise from 1 with how common each character is")
