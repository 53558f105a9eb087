"""A crossword's clues and squares -> the proof that its answers fill it. It writes them in."""

from collections import Counter
from collections.abc import Iterator, Mapping

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.cells.squares import lengths_of, runs_backwards, squares_of
from puzzlewright.core.wording import Phrase
from .model import FEWEST_ENTRIES, WIDEST, Crossword, CrosswordKey, CrosswordSettings

_Square = tuple[int, int]
_STEPS = {"across": (0, 1), "down": (1, 0)}


def prove(
    version: Version[Crossword, CrosswordKey], settings: CrosswordSettings, reader: Reader
) -> Phrase:
    pupil, key = version.pupil, version.key
    used = [(it.question, it.answer) for it in version.questions if it.row not in key.unplaced]
    asked = list(zip((entry.clue for entry in pupil.entries), key.answers, strict=False))
    counts = {len(pupil.entries), len(key.answers), len(version.questions) - len(key.unplaced)}
    is_whole = Counter(asked) == Counter(used) and counts == {len(used)}
    require(is_whole and len(used) >= FEWEST_ENTRIES, "crossword.clues")
    wanted = sorted(key.answers) if settings.word_bank else []
    require(sorted(pupil.bank) == wanted, "crossword.bank")

    letters = _written_in(version, settings)
    starts = sorted({(it.row, it.column) for it in pupil.entries})
    numbered = all(starts.index((it.row, it.column)) + 1 == it.number for it in pupil.entries)
    require(numbered, "crossword.numbers")
    entries = [(it.direction, it.row, it.column, it.length) for it in pupil.entries]
    require(sorted(_runs(letters)) == sorted(entries), "crossword.runs")
    require(_reached(starts[0], letters) == set(letters), "crossword.apart")
    shown = {(y, x): it for y, row in enumerate(key.grid) for x, it in enumerate(row) if it}
    is_square = len({len(row) for row in key.grid}) == 1
    is_drawn = is_square and max(len(key.grid), len(key.grid[0])) <= WIDEST
    require(shown == letters and is_drawn, "crossword.key")
    unaccented = any(settings.spelt(answer) != answer for answer in key.answers)
    script = (unaccented, runs_backwards(letters.values()))
    require((pupil.unaccented, pupil.backwards) == script, "crossword.script")
    crossings = sum(entry.length for entry in pupil.entries) - len(letters)
    return Phrase("proved.crossword", {"count": len(used), "crossings": crossings})


def _written_in(
    version: Version[Crossword, CrosswordKey], settings: CrosswordSettings
) -> dict[_Square, str]:
    letters: dict[_Square, str] = {}
    for entry, answer in zip(version.pupil.entries, version.key.answers, strict=True):
        spelt = settings.spelt(answer)
        word, lengths = squares_of(spelt, settings.notation), lengths_of(spelt, settings.notation)
        fits = len(word) == entry.length and (entry.words or str(entry.length)) == lengths
        require(fits, "crossword.length", clue=entry.clue)
        down, across = _STEPS[entry.direction]
        for at, letter in enumerate(word):
            there = letters.setdefault((entry.row + at * down, entry.column + at * across), letter)
            require(there == letter, "crossword.crossing", clue=entry.clue)
    return letters


def _runs(letters: Mapping[_Square, str]) -> Iterator[tuple[str, int, int, int]]:
    """Each line of two squares or more."""
    for direction, (down, across) in _STEPS.items():
        for y, x in letters:
            length = 0
            while (y + length * down, x + length * across) in letters:
                length += 1
            if length > 1 and (y - down, x - across) not in letters:
                yield direction, y, x, length


def _reached(first: _Square, letters: Mapping[_Square, str]) -> set[_Square]:
    reached, waiting = set(), [first]
    while waiting:
        y, x = square = waiting.pop()
        if square in letters and square not in reached:
            reached.add(square)
            waiting += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
    return reached
