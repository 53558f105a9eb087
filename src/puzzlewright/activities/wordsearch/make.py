"""Words, or clues and their answers -> a word search."""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt
from typing import NamedTuple

from msgspec.structs import replace

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.squares import in_small_letters, runs_backwards, squares_of
from puzzlewright.check.spelling import unspellable
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.rows import Row
from puzzlewright.maths.tree import numbers_in
from .hide import Word, hide
from .model import STEPS, WIDEST, Find, Wordsearch, WordsearchKey, WordsearchSettings


class _Within(NamedTuple):
    """Where a word stands inside another."""

    host: int
    places: range


def tidy(row: Row, settings: WordsearchSettings) -> Row:
    """A bare word is its own answer. A bare sum is left to be worked out."""
    is_a_sum = any(map(numbers_in, cell_of(row.question, settings.notation).nodes))
    return row if row.answer or is_a_sum else replace(row, answer=row.question)


def objections(rows: Sequence[Row], settings: WordsearchSettings) -> list[Problem]:
    problems = unspellable(rows, settings.notation, WIDEST)
    rows = [row for row in rows if not any(row.row in it.rows for it in problems)]
    words = [squares_of(row.answer, settings.notation) for row in rows]
    twins: dict[Word, list[int]] = {}
    for row, word in zip(rows, words, strict=True):
        twins.setdefault(word, []).append(row.row)
    for row, word, found in zip(rows, words, _within(words, settings), strict=True):
        if twins[word][1:] and twins[word][0] == row.row:
            problems.append(error("word-twice", twins[word], answer=row.answer))
        elif found[1:] and not twins[word][1:]:
            hosts = dict.fromkeys(rows[it.host].answer for it in found)
            problems.append(
                error("word-twice.within", [row.row], answer=row.answer, hosts=list(hosts))
            )
    return problems


def _within(words: Sequence[Word], settings: WordsearchSettings) -> list[list[_Within]]:
    """Where each stands inside those that are laid for themselves, as `saw` may in `was`."""
    found: list[list[_Within]] = [[] for _ in words]
    parts: dict[Word, list[_Within]] = {}
    for at in sorted(range(len(words)), key=lambda it: -len(words[it])):
        found[at] = parts.get(word := words[at], [])
        for start, end in () if found[at] else combinations(range(len(word) + 1), 2):
            part, places = word[start:end], range(start, end)
            parts.setdefault(part, []).append(_Within(at, places))
            if settings.directions == "hard" and part != part[::-1]:
                parts.setdefault(part[::-1], []).append(_Within(at, places[::-1]))
    return found


def make(
    questions: Questions, settings: WordsearchSettings, chance: Chance
) -> Made[Wordsearch, WordsearchKey]:
    words = [squares_of(row.answer, settings.notation) for row in questions]
    inside = {at: found[0] for at, found in enumerate(_within(words, settings)) if found}
    laid = [at for at in range(len(words)) if at not in inside]
    hidden = hide([words[at] for at in laid], words, STEPS[settings.directions], chance)
    if not hidden:
        raise Refused(error("no-grid"))
    letters, lines = hidden[0], dict(zip(laid, hidden[1], strict=True))
    lines |= {at: tuple(lines[it.host][on] for on in it.places) for at, it in inside.items()}
    finds = tuple(Find(lines[at][0], lines[at][-1]) for at in range(len(words)))

    size = range(isqrt(len(letters)))
    grid = tuple(tuple(letters[y, x] for x in size) for y in size)
    if settings.letters == "small":
        grid = tuple(in_small_letters(row, settings.notation) for row in grid)
    given = [it for it in questions if settings.show == "words" or it.question == it.answer]
    clues = tuple(row.question for row in questions if row not in given)
    pupil = Wordsearch(
        grid, tuple(it.answer for it in given), clues, runs_backwards(letters.values())
    )
    notes = [
        note(
            "word-within",
            [questions[at].row],
            answer=questions[at].answer,
            host=questions[it.host].answer,
        )
        for at, it in inside.items()
    ]
    notes += [
        note("palindrome", [row.row], answer=row.answer)
        for row, word in zip(questions, words, strict=True)
        if word == word[::-1] and settings.directions == "hard"
    ]
    return Made(settings, pupil, WordsearchKey(finds), notes)
