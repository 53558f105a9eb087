"""Words -> a place for each, in a small grid with many crossings.

A set of squares is one integer, a bit each, so all of a word's places are found at once. It holds
the grid twice, the second time with rows and columns exchanged, so every word runs across in one
of them. The search takes a few words out and puts them back, again and again, and widens the grid
by a line only when some word keeps being left over.
"""

from collections.abc import Sequence
from functools import cache
from math import isqrt
from typing import NamedTuple

from puzzlewright.core.chance import Chance
from .model import WIDEST

Word = tuple[str, ...]
DOWN = WIDEST + 1
"""The step to the square below. The spare column keeps a row from running into the next."""
_SECOND = DOWN * DOWN
"""Where the second copy starts."""
_STARTS, _TRIAL_ROUNDS = 6, 200
"""A search soon settles, so several are tried before the best goes on."""
_LAPS, _LAP_ROUNDS = 8, 100
_SQUARES_A_LETTER = 2.1
_MOST_LIFTED = 5
_MOST_WEIGHED = 5
_A_CROSSING = 20
"""What one is worth, in letters placed."""


class Place(NamedTuple):
    word: int
    start: int
    step: int


class _Laid(NamedTuple):
    word: int
    line: int
    """Its squares in the copy where it runs across."""
    squares: int
    """And in both."""

    @property
    def place(self) -> Place:
        start = (self.squares & -self.squares).bit_length() - 1
        return Place(self.word, start, DOWN if self.line >> _SECOND else 1)


@cache
def _in_both(square: int) -> int:
    row, column = divmod(square % _SECOND, DOWN)
    return 1 << square | 1 << column * DOWN + row + _SECOND * (square < _SECOND)


class _Grid:
    def __init__(self, words: Sequence[Word], room: int) -> None:
        self.words, self.room = words, room
        self.places: list[_Laid] = []
        self.letters: dict[str, int] = {}
        self.lines = self.filled = 0

    def keep(self, place: _Laid) -> None:
        """All but its letters."""
        self.lines |= place.line
        self.filled |= place.squares
        self.places.append(place)

    def put(self, word: int, start: int) -> None:
        squares = 0
        for at, letter in enumerate(self.words[word], start):
            squares |= (square := _in_both(at))
            self.letters[letter] = self.letters.get(letter, 0) | square
        self.keep(_Laid(word, (1 << len(self.words[word])) - 1 << start, squares))

    def best_opening(self, words: Sequence[int]) -> tuple[int, int] | None:
        """The first of the words that can make most crossings, and where it may start."""
        filled, letters, best, most = self.filled, self.letters, None, 0
        clear = self.room & ~(filled | filled << DOWN | filled >> DOWN)
        crossable, unblocked = filled ^ self.lines, self.room & ~(filled << 1)
        for word in words:
            # It moves on with the letters: these are the squares in which the next could stand.
            fits, once, twice, thrice = unblocked, 0, 0, 0
            for shift, letter in enumerate(self.words[word]):
                if there := letters.get(letter, 0) & fits & crossable:
                    start = there >> shift
                    if again := once & start:
                        thrice |= twice & start
                        twice |= again
                    once |= start
                if not (fits := (fits & clear | there) << 1):
                    break
            else:
                fits = (fits & ~filled) >> shift + 1
                starts = fits & thrice or fits & twice or fits & (once if filled else fits)
                if starts and (count := 1 + bool(starts & twice) + bool(starts & thrice)) > most:
                    best, most = (word, starts), count
        return best

    def holds(self, place: _Laid) -> bool:
        """Whether a word that was taken out can go back without touching another's side or end."""
        line, new = place.line, place.line & ~self.filled
        return not (new << DOWN | new >> DOWN | (line << 1 | line >> 1) & ~line) & self.filled

    @property
    def crossings(self) -> int:
        return self.lines.bit_count() - self.filled.bit_count() // 2

    @property
    def worth(self) -> int:
        return self.filled.bit_count() // 2 + _A_CROSSING * self.crossings


def weave(words: Sequence[Word], chance: Chance) -> list[Place]:
    """As many of the words as it can join up. A single letter is no entry."""
    if not any(word[1:] for word in words):
        return []
    area = int(_SQUARES_A_LETTER * sum(map(len, words)))
    width = min(WIDEST, max(isqrt(area) + 1, *map(len, words)))
    height = min(width, max(3, area // width))
    room = _room(width, height)
    starts = (_filled(_Grid(words, room), chance) for _ in range(_STARTS))
    best = max(
        (_improved(it, room, _TRIAL_ROUNDS, chance) for it in starts), key=lambda it: it.worth
    )
    for lap in range(_LAPS):
        best = _improved(best, _room(width, height), _LAP_ROUNDS, chance)
        if len(best.places) < sum(len(word) > 1 for word in words) and lap > 1:
            is_flat = height < width or width == WIDEST
            width, height = (width, min(WIDEST, height + 1)) if is_flat else (width + 1, height)
    return [it.place for it in best.places]


def _improved(best: _Grid, room: int, rounds: int, chance: Chance) -> _Grid:
    now = best
    for _ in range(rounds):
        tried = _filled(_thinned(now, room, chance), chance)
        # Each three points that would be lost halve the chance of taking the step.
        if not chance.below(2 ** min(30, max(0, now.worth - tried.worth + 2) // 3)):
            now = tried
        best = max(tried, best, key=lambda grid: (len(grid.places), grid.crossings))
    return best


@cache
def _room(width: int, height: int) -> int:
    return sum(_in_both(row * DOWN + column) for row in range(height) for column in range(width))


def _thinned(grid: _Grid, room: int, chance: Chance) -> _Grid:
    """Without a few words, nor any that only they joined on."""
    waiting = list(grid.places)
    for _ in range(min(len(waiting) - 1, 1 + chance.below(_MOST_LIFTED))):
        waiting.pop(chance.below(len(waiting)))
    kept = _Grid(grid.words, room)
    kept.keep(waiting.pop(chance.below(len(waiting))))
    while ready := [place for place in waiting if place.squares & kept.filled]:
        waiting = [place for place in waiting if not place.squares & kept.filled]
        for place in filter(kept.holds, ready):
            kept.keep(place)
    kept.letters = {letter: squares & kept.filled for letter, squares in grid.letters.items()}
    return kept


def _filled(grid: _Grid, chance: Chance) -> _Grid:
    """A word that would cross two others goes in first, and failing that a long one."""
    placed = {place.word for place in grid.places}
    left = [at for at, word in enumerate(grid.words) if at not in placed and word[1:]]
    left.sort(key=lambda word: -len(grid.words[word]) - chance.below(8))
    while left:
        if not (best := grid.best_opening(left[:_MOST_WEIGHED])):
            del left[:_MOST_WEIGHED]
            continue
        word, starts = best
        for _ in range(chance.below(starts.bit_count())):
            starts &= starts - 1
        grid.put(word, (starts & -starts).bit_length() - 1)
        left.remove(word)
    return grid
