"""Clues and answers -> a numbered crossword."""

from collections.abc import Sequence

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.cells.squares import lengths_of, runs_backwards, squares_of
from puzzlewright.check.spelling import unspellable
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, Refused, error, warning
from puzzlewright.core.rows import Row
from .model import (
    FEWEST_ENTRIES,
    WIDEST,
    Crossword,
    CrosswordKey,
    CrosswordSettings,
    Direction,
    Entry,
)
from .weave import DOWN, weave


def objections(rows: Sequence[Row], settings: CrosswordSettings) -> list[Problem]:
    """An answer of one square is only left out, since most lists of sums have one."""
    longer = [row for row in rows if len(squares_of(row.answer, settings.notation)) != 1]
    return unspellable(longer, settings.notation, WIDEST)


def make(
    questions: Questions, settings: CrosswordSettings, chance: Chance
) -> Made[Crossword, CrosswordKey]:
    words = [squares_of(settings.spelt(row.answer), settings.notation) for row in questions]
    places = sorted(weave(words, chance), key=lambda place: (place.step, place.start))
    placed = {place.word for place in places}
    unplaced = [row for at, row in enumerate(questions) if at not in placed]
    numbers = [row.row for row in unplaced]
    if len(places) < FEWEST_ENTRIES or 2 * len(places) < len(questions):
        raise Refused(error("unplaced-words.most", numbers))

    top = min(place.start // DOWN for place in places)
    left = min(place.start % DOWN for place in places)
    starts = sorted({place.start for place in places})
    entries: list[Entry] = []
    letters: dict[tuple[int, int], str] = {}
    for word, start, step in places:
        direction: Direction = "across" if step == 1 else "down"
        row, column, asked = start // DOWN - top, start % DOWN - left, questions[word]
        length, lengths = (
            len(words[word]),
            lengths_of(settings.spelt(asked.answer), settings.notation),
        )
        where = (starts.index(start) + 1, direction, row, column, length)
        entries.append(Entry(*where, asked.question, "" if lengths == str(length) else lengths))
        letters |= {
            divmod(row * DOWN + column + at * step, DOWN): it for at, it in enumerate(words[word])
        }
    height, width = (max(lines) + 1 for lines in zip(*letters, strict=True))
    grid = tuple(tuple(letters.get((y, x), "") for x in range(width)) for y in range(height))

    in_order = tuple(questions[place.word].answer for place in places)
    bank = (
        tuple(sorted(in_order, key=lambda it: settings.spelt(it).casefold()))
        if settings.word_bank
        else ()
    )
    unaccented = any(settings.spelt(answer) != answer for answer in in_order)
    pupil = Crossword(tuple(entries), bank, unaccented, runs_backwards(letters.values()))
    short = [row for row, word in zip(questions, words, strict=True) if len(word) == 1]
    groups = {
        "unplaced-words.short": short,
        "unplaced-words": [it for it in unplaced if it not in short],
    }
    problems = [
        warning(entry, [it.row for it in rows], answers=[it.answer for it in rows])
        for entry, rows in groups.items()
        if rows
    ]
    return Made(settings, pupil, CrosswordKey(grid, in_order, tuple(numbers)), problems)
