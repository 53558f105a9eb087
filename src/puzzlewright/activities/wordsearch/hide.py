"""Words -> a square of letters that holds each just once, and nothing rude."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import isqrt
from operator import length_hint

from puzzlewright.check.rude import rude_spans
from puzzlewright.core.chance import Chance
from .model import STEPS, WIDEST, Step

Word = tuple[str, ...]
Square = tuple[int, int]
Line = tuple[Square, ...]
Letters = dict[Square, str]
_SQUARES_A_LETTER = 1.9
_SMALLEST = 7
_TRIES_A_SIZE = 6
_MENDS = 40
_MOST_FILLINGS = 140
"""Over all the grids tried. Very short words keep turning up by accident, in any grid."""
_PLACES_WEIGHED = 12
"""Of this many places for a word, it takes the one that shares most letters."""


def hide(
    words: Sequence[Word], sought: Sequence[Word], steps: Sequence[Step], chance: Chance
) -> tuple[Letters, list[Line]] | None:
    """The letters, and each word's squares. `sought` has those too that stand inside others."""
    roomy = isqrt(int(_SQUARES_A_LETTER * sum(map(len, words)))) + 1
    least = min(WIDEST, max(_SMALLEST, roomy, *map(len, words)))
    effort = iter(range(_MOST_FILLINGS))
    for size, attempt in product(range(least, WIDEST + 1), range(_TRIES_A_SIZE)):
        stream = chance.fork(size, attempt)
        laid = _laid(words, steps, size, stream)
        if laid and _filled(*laid, sought, size, stream, effort):
            return laid
        if not length_hint(effort):
            break
    return None


def _laid(
    words: Sequence[Word], steps: Sequence[Step], size: int, chance: Chance
) -> tuple[Letters, list[Line]] | None:
    """The directions take turns, or those with most room would have nearly every word."""
    letters: Letters = {}
    lines: dict[int, Line] = {}
    turns = chance.shuffled(steps)
    for turn, word in enumerate(sorted(range(len(words)), key=lambda it: -len(words[it]))):
        taken = [set(line) for line in lines.values()]
        for step in turns[turn % len(turns) :] + turns:
            fitting = [
                line
                for line in _lines(size, len(words[word]), step)
                if all(letters.get(at, it) == it for at, it in zip(line, words[word], strict=True))
                and all(len(other.intersection(line)) < 2 for other in taken)
            ]
            if fitting:
                weighed = (chance.choice(fitting) for _ in range(_PLACES_WEIGHED))
                lines[word] = max(weighed, key=lambda line: sum(at in letters for at in line))
                letters |= zip(lines[word], words[word], strict=True)
                break
        else:
            return None
    return letters, [lines[word] for word in range(len(words))]


def _lines(size: int, length: int, step: Step) -> Iterator[Line]:
    down, on = step
    for y, x in product(range(size), repeat=2):
        if 0 <= y + (length - 1) * down < size and 0 <= x + (length - 1) * on < size:
            yield tuple((y + at * down, x + at * on) for at in range(length))


def _filled(
    letters: Letters,
    lines: Sequence[Line],
    words: Sequence[Word],
    size: int,
    chance: Chance,
    effort: Iterator[int],
) -> bool:
    """The filler is the words' own letters, so that no accent or rare letter points to one."""
    stock = [letter for word in words for letter in word]
    own = [set(line) for line in lines]
    spare = {(y, x) for y in range(size) for x in range(size)} - letters.keys()
    whole, redrawn = list(_whole_lines(size)), spare
    for _ in islice(effort, _MENDS):
        letters |= {square: chance.choice(stock) for square in sorted(redrawn)}
        changed = (line for line in whole if redrawn is spare or not redrawn.isdisjoint(line))
        spelt = (found for line in changed for found in _spelt(line, letters, words))
        strays = [found for found in spelt if not any(found <= it for it in own)]
        if not strays or not all(found & spare for found in strays):
            return not strays
        redrawn = spare.intersection(set().union(*strays))
    return False


def _whole_lines(size: int) -> Iterator[Line]:
    inside = set(product(range(size), repeat=2))
    for (down, on), (y, x) in product(STEPS["hard"], sorted(inside)):
        if (y - down, x - on) not in inside:
            line = ((y + at * down, x + at * on) for at in range(size))
            yield tuple(square for square in line if square in inside)


def _spelt(line: Line, letters: Letters, words: Sequence[Word]) -> Iterator[set[Square]]:
    """Where it holds a word of the list, or a rude one."""
    read = tuple(letters[square] for square in line)
    yield from (set(line[start:end]) for start, end in rude_spans(read))
    text = "".join(read)
    for word in (word for word in words if "".join(word) in text):
        yield from (set(line[at : at + len(word)]) for at in starts_of(word, read))


def starts_of(word: Word, line: Word) -> list[int]:
    return [at for at in range(len(line)) if line[at : at + len(word)] == word]
