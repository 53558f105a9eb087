"""A grid of letters -> the proof that each word is there once. It reads every line."""

from collections.abc import Iterator, Sequence

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.cells.squares import in_small_letters, runs_backwards, squares_of
from puzzlewright.check.rude import rude_spans
from puzzlewright.core.wording import Phrase
from .model import STEPS, WIDEST, Step, Wordsearch, WordsearchKey, WordsearchSettings

_Grid = Sequence[Sequence[str]]
_Line = list[tuple[int, int]]


def prove(
    version: Version[Wordsearch, WordsearchKey], settings: WordsearchSettings, reader: Reader
) -> Phrase:
    pupil, rows, grid = version.pupil, version.questions, version.pupil.grid
    is_square = 0 < len(grid) <= WIDEST and all(len(it) == len(grid) and all(it) for it in grid)
    require(is_square, "wordsearch.grid")
    given = [row for row in rows if settings.show == "words" or row.question == row.answer]
    clues = tuple(row.question for row in rows if row not in given)
    is_listed = (pupil.words, pupil.clues) == (tuple(row.answer for row in given), clues)
    require(is_listed and len(version.key.finds) == len(rows), "wordsearch.list")
    is_backwards = runs_backwards(letter for line in grid for letter in line)
    require(pupil.backwards == is_backwards, "wordsearch.direction")

    lines = [
        (line, tuple(grid[y][x] for y, x in line))
        for line in _lines(grid, STEPS[settings.directions])
    ]
    places = []
    for row, find in zip(rows, version.key.finds, strict=True):
        word = squares_of(row.answer, reader.notation)
        word = in_small_letters(word, reader.notation) if settings.letters == "small" else word
        found = [
            line[at : at + len(word)]
            for line, read in lines
            for at in range(len(line))
            if word and read[at : at + len(word)] == word
        ]
        count = len(set(map(frozenset, found)))
        require(count == 1, "wordsearch.times", answer=row.answer, count=count)
        ends = [(it[0], it[-1]) for it in found]
        require((find.first, find.last) in ends, "wordsearch.key", answer=row.answer)
        places.append(set(found[0]))
    for line in () if reader.literal else _lines(grid, STEPS["hard"]):
        for start, end in rude_spans([grid[y][x] for y, x in line]):
            require(any(it.issuperset(line[start:end]) for it in places), "wordsearch.rude")
    return Phrase("proved.wordsearch", {"count": len(rows)})


def _lines(grid: _Grid, steps: Sequence[Step]) -> Iterator[_Line]:
    """The squares of one line share a product with its step, and are ordered by another."""
    squares = [(y, x) for y in range(len(grid)) for x in range(len(grid))]
    for down, on in steps:
        lines: dict[int, _Line] = {}
        for y, x in sorted(squares, key=lambda it: it[0] * down + it[1] * on):
            lines.setdefault(y * on - x * down, []).append((y, x))
        yield from lines.values()
