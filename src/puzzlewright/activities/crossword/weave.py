"""Words -> a place for each, in a small grid with many crossings.

A set of squares is one integer, a bit each, so all of a word's places are found at once. The
search takes a few words out and puts them back, again and again, and widens the grid by a line
only when some word keeps being left over.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import isqrt
from typing import NamedTuple

from puzzlewright.core.chance import Chance
from .model import WIDEST

Word = tuple[str, ...]
DOWN = WIDEST + 1
"""The step to the square below. The spare column keeps a row from running into the next."""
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
    squares: int


class _Grid:
    def __init__(self, words: Sequence[Word], room: int) -> None:
        self.words, self.room = words, room
        self.places: list[Place] = []
        self.letters: dict[str, int] = {}
        self.taken = {1: 0, DOWN: 0}
        self.filled = 0

    def keep(self, place: Place) -> None:
        """All but its letters."""
        self.taken[place.step] |= place.squares
        self.filled |= place.squares
        self.places.append(place)

    def put(self, word: int, start: int, step: int) -> None:
        squares = 0
        for at, letter in enumerate(self.words[word]):
            square = 1 << start + at * step
            self.letters[letter] = self.letters.get(letter, 0) | square
            squares |= square
        self.keep(Place(word, start, step, squares))

    def openings(self, words: Sequence[int], step: int) -> Iterator[tuple[int, int, int, int]]:
        """For each word that fits: the most crossings that it can make, and where it starts."""
        filled, aside, crossable = self.filled, DOWN + 1 - step, ~self.taken[step]
        clear = self.room & ~(filled | filled << aside | filled >> aside)
        shared = {letter: squares & crossable for letter, squares in self.letters.items()}
        for word in words:
            fits = ~(filled << step | filled >> len(self.words[word]) * step)
            once = twice = thrice = shift = 0
            for letter in self.words[word]:
                if there := shared.get(letter, 0) >> shift & fits:
                    thrice |= twice & there
                    twice |= once & there
                    once |= there
                if not (fits := fits & clear >> shift | there):
                    break
                shift += step
            if starts := fits & thrice or fits & twice or fits & (once if filled else fits):
                yield 1 + bool(starts & twice) + bool(starts & thrice), starts, word, step

    def holds(self, place: Place) -> bool:
        """Whether a word that was taken out can go back without touching another's side or end."""
        step, aside, new = place.step, DOWN + 1 - place.step, place.squares & ~self.filled
        ends = (place.squares << step | place.squares >> step) & ~place.squares
        return not (new << aside | new >> aside | ends) & self.filled

    @property
    def crossings(self) -> int:
        return (self.taken[1] & self.taken[DOWN]).bit_count()

    @property
    def worth(self) -> int:
        return self.filled.bit_count() + _A_CROSSING * self.crossings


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
    return best.places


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
    return sum((1 << width) - 1 << row * DOWN for row in range(height))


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
        steps = (1, DOWN) if chance.below(2) else (DOWN, 1)
        found = (it for step in steps for it in grid.openings(left[:_MOST_WEIGHED], step))
        best = max(found, key=lambda it: (it[0], -left.index(it[2])), default=None)
        if best is None:
            del left[:_MOST_WEIGHED]
            continue
        _, starts, word, step = best
        for _ in range(chance.below(starts.bit_count())):
            starts &= starts - 1
        grid.put(word, (starts & -starts).bit_length() - 1, step)
        left.remove(word)
    return grid
