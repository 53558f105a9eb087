"""A phrase from locales/ and a cell -> the cells that fill the phrase's slots.

word            that word or sign, in any case
(one|the other) either
[perhaps|this]  either, or nothing
{name}          a slot, which takes one item or more
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from puzzlewright.cells.cell import Cell

T = TypeVar("T")
_Phrase = tuple["str | _Slot | _Choice", ...]
_Spans = tuple[tuple[str, int, int], ...]
_MOST_WAYS = 60
_TOKEN = re.compile(r"\{\w+\}|\\.|[\w']+|\S")


class _Slot(NamedTuple):
    name: str


class _Choice(NamedTuple):
    options: tuple[_Phrase, ...]


def fillings(
    phrase: str, cell: Cell, idle: frozenset[str] = frozenset()
) -> Iterator[dict[str, Cell]]:
    """Each way in which the whole cell fits. `idle` words may be passed over anywhere."""
    known = vocabulary(phrase)
    shape = tuple(word if word in known or word in idle else "" for word in cell.words)
    for spans in _ways(phrase, shape, idle):
        yield {name: _slice(cell, start, end) for name, start, end in spans}


@lru_cache(maxsize=1024)
def _slice(cell: Cell, start: int, end: int) -> Cell:
    """The same cell each time, so that what is worked out about it is worked out once."""
    return cell if end - start == len(cell.items) else cell.of(cell.items[start:end])


@cache
def vocabulary(phrase: str) -> frozenset[str]:
    return frozenset(token.lstrip("\\") for token in _TOKEN.findall(phrase))


class Phrasebook(Generic[T]):
    """Many phrases, of which a question is put only to those whose words it has."""

    def __init__(self, phrases: Iterable[tuple[str, T]]) -> None:
        # Those that need a word say more, so they go first.
        self._phrases = sorted(phrases, key=lambda it: _is_only_slots(it[0]))
        text = " ".join(it for it, _ in self._phrases).replace("\\", "")
        self._known = frozenset(_TOKEN.findall(text))
        self._fitting: dict[frozenset[str], list[tuple[str, T]]] = {}

    def fillings(self, cell: Cell, idle: frozenset[str]) -> Iterator[tuple[T, dict[str, Cell]]]:
        words = self._known.intersection(cell.words)
        if words not in self._fitting:
            self._fitting[words] = [it for it in self._phrases if _could_fit(it[0], words)]
        for phrase, label in self._fitting[words]:
            yield from ((label, slots) for slots in fillings(phrase, cell, idle))


@cache
def _is_only_slots(phrase: str) -> bool:
    while (shorter := re.sub(r"(?<!\\)\[[^][]*\]|\{\w+\}", "", phrase)) != phrase:
        phrase = shorter
    return not phrase.strip()


def _could_fit(phrase: str, words: frozenset[str]) -> bool:
    """Most phrases are ruled out before they are compiled."""
    if not any(word in phrase for word in words):
        return _is_only_slots(phrase)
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
    tokens = _TOKEN.findall(phrase)[::-1]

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
