"""A story -> a cryptogram."""

import string
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, groupby

from puzzlewright.activities.contract import Made, Version
from puzzlewright.core.chance import Chance
from puzzlewright.core.letters import Given, is_letter_or_digit, letters_of, small
from puzzlewright.core.problems import Refused, error, note
from puzzlewright.core.wording import Fix
from puzzlewright.topics.equations import EASIEST_FIRST, Level, equation
from .model import Clue, Cryptogram, CryptogramKey, CryptogramSettings, Word

_LEAST_SPREAD = 50
"""Shuffled numbers are drawn from at least this many."""


def make(
    story: str, settings: CryptogramSettings, chance: Chance
) -> Made[Cryptogram, CryptogramKey]:
    # Two kinds of apostrophe would be two equations with one name.
    story = story.replace("'", "’") if "’" in story else story
    lines = [[small(it, settings.language) for it in letters_of(row)] for row in story.split("\n")]
    symbols = _rarest_first(Counter(chain(*lines)), settings, chance.fork("ties"))
    numbers = list(range(1, len(symbols) + 1))
    if settings.numbers == "shuffled":
        spread = range(1, max(_LEAST_SPREAD, 3 * len(symbols) // 2) + 1)
        numbers = chance.fork("numbers").shuffled(spread)[: len(symbols)]
    values = dict(zip(symbols, numbers, strict=True))
    levels = {symbol: _level(settings, rank, len(symbols)) for rank, symbol in enumerate(symbols)}
    values = {symbol: values[symbol] for symbol in sorted(values, key=_alphabetical)}
    clues = (_clue(it, values[it], levels[it], chance.fork("equation", it)) for it in values)
    pupil = Cryptogram(tuple(_words(line, values) for line in lines), tuple(clues))
    fewer = (settings.equations or 0) > len(values)
    notes = [note("fewer-equations", count=len(values))] if fewer else []
    return Made(settings, pupil, CryptogramKey(values, "\n".join(map("".join, lines))), notes)


def _rarest_first(counts: Counter[str], settings: CryptogramSettings, chance: Chance) -> list[str]:
    """The characters that are hidden."""
    hidden = [it for it in counts if settings.coded == "all" or is_letter_or_digit(it)]
    if not hidden:
        raise Refused(error("bad-story.nothing-to-hide", fixes=[Fix("coded", "all")]))
    ranked = sorted(chance.shuffled(hidden), key=counts.__getitem__)
    return ranked[-settings.equations :] if settings.equations else ranked


def _level(settings: CryptogramSettings, rank: int, count: int) -> Level:
    if settings.level != "mixed":
        return settings.level
    return EASIEST_FIRST[((rank + 1) * len(EASIEST_FIRST) - 1) // count]


def steps(settings: CryptogramSettings) -> Sequence[str]:
    return EASIEST_FIRST if settings.level == "mixed" else (settings.level,)


def _alphabetical(symbol: str) -> tuple[int, str]:
    """Letters, with é after e; then digits, the space and the rest."""
    kind = 0 if symbol[0].isalpha() else 1 if is_letter_or_digit(symbol) else 2
    return kind, unicodedata.normalize("NFD", symbol)


def _clue(symbol: str, value: int, level: Level, chance: Chance) -> Clue:
    unknown = symbol if symbol in string.ascii_lowercase else "x"
    return Clue(symbol, unknown, equation(level, unknown, value, chance))


def _words(line: list[str], values: Mapping[str, int]) -> tuple[Word, ...]:
    """A space that is given away is just the gap between two words."""
    runs = (list(run) for _, run in groupby(line, key=lambda symbol: symbol == " "))
    return tuple(
        tuple(str(values[it]) if it in values else Given(it) for it in run)
        for run in runs
        if run != [" "] or " " in values
    )


def solution(version: Version[Cryptogram, CryptogramKey]) -> str:
    return ",".join(str(version.key.values[clue.symbol]) for clue in version.pupil.equations)
