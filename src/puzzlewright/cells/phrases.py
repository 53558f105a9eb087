"""A phrase from locales/ and a cell -> the cells that fill the phrase's slots.

word            that word or sign, in any case
(one|the other) either
[perhaps|this]  either, or nothing
{name}          a slot, which takes one item or more
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from puzzlewright.cells.cell import Cell

_Phrase = tuple["str | _Slot | _Choice", ...]
_Spans = tuple[tuple[str, int, int], ...]
_MOST_WAYS = 60


class _Slot(NamedTuple):
    name: str


class _Choice(NamedTuple):
    options: tuple[_Phrase, ...]


def fillings(
    phrase: str, cell: Cell, idle: frozenset[str] = frozenset()
) -> Iterator[dict[str, Cell]]:
    """Each way in which the whole cell fits. `idle` words may be passed over anywhere."""
    for spans in _ways(phrase, cell.words, idle):
        yield {name: cell.of(cell.items[start:end]) for name, start, end in spans}


def could_fit(phrase: str, words: frozenset[str]) -> bool:
    """A quick test that each word which the phrase needs is there."""
    return all(needed & words for needed in _needs(phrase))


@cache
def _needs(phrase: str) -> list[frozenset[str]]:
    return [words for part in _compiled(phrase) if (words := _one_of(part))]


def _one_of(part: "str | _Slot | _Choice") -> frozenset[str]:
    if isinstance(part, str | _Slot):
        return frozenset([part] if isinstance(part, str) else [])
    each = [next(filter(None, map(_one_of, option)), frozenset()) for option in part.options]
    return frozenset().union(*each) if all(each) else frozenset()


@cache
def _compiled(phrase: str) -> _Phrase:
    tokens = re.findall(r"\{\w+\}|\\.|[\w']+|\S", phrase)[::-1]

    def options() -> tuple[_Phrase, ...]:
        found: list[list[str | _Slot | _Choice]] = [[]]
        while tokens and (token := tokens.pop()) not in ")]":
            if token == "|":
                found.append([])
            elif token in "([":
                found[-1].append(_Choice(options() + ((),) * (token == "[")))
            else:
                found[-1].append(_Slot(token[1:-1]) if token[0] == "{" else token.lstrip("\\"))
        return tuple(map(tuple, found))

    whole = options()
    return whole[0] if len(whole) == 1 else (_Choice(whole),)


@lru_cache(maxsize=8192)
def _ways(phrase: str, words: tuple[str, ...], idle: frozenset[str]) -> Sequence[_Spans]:
    found: dict[_Spans, None] = {}
    tried: set[tuple[_Phrase, int, _Spans]] = set()

    def fit(rest: _Phrase, at: int, spans: _Spans) -> None:
        if len(found) >= _MOST_WAYS or (rest, at, spans) in tried:
            return
        tried.add((rest, at, spans))
        match rest[:1]:
            case () if at == len(words):
                found[spans] = None
            case (str(word),) if words[at : at + 1] == (word,):
                fit(rest[1:], at + 1, spans)
            case (_Slot(name),):
                for end in range(at + 1, len(words) + 1):
                    fit(rest[1:], end, (*spans, (name, at, end)))
            case (_Choice(options),):
                for option in options:
                    fit(option + rest[1:], at, spans)
        if at < len(words) and words[at] in idle:
            fit(rest, at + 1, spans)

    fit(_compiled(phrase), 0, ())
    return list(found)
