"""A question in sentences -> its amounts and terms in order, by the words in stories.toml.

A shape or a journey is described in too many orders for a phrase to give each one.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount, amount_in, amount_of
from puzzlewright.cells.cell import Cell, Item
from puzzlewright.cells.parts import Text
from puzzlewright.core.locales import entries, languages_tried, own_words
from puzzlewright.maths import tree
from puzzlewright.maths.units import find_unit

AMOUNT, UNIT, LETTER, MATHS, STRANGE = "amount", "unit", "letter", "maths", "strange"
NAME = "name"
"""What stands before the equals sign in `r = 5 cm`."""
_SIGNS = {"filler": "():;\"'[]{}-–→", "and": ",&", "is": "=≈", "stop": ".?!¿"}
_LONGEST_TERM = 5
_LONGEST_SUBJECT = 3
_LARGEST = 10**15


class Token(NamedTuple):
    term: str
    """One of those above, or a name in stories.toml."""
    cell: Cell
    amount: Amount | None = None


class Story(NamedTuple):
    tokens: tuple[Token, ...]
    language: str

    @property
    def terms(self) -> list[str]:
        return [it.term for it in self.tokens]

    @property
    def amounts(self) -> list[Amount]:
        return [it.amount for it in self.tokens if it.amount]

    @property
    def unit(self) -> str:
        """The last that is named with no number, as in `Give your answer in cm²`."""
        return next((it.cell.line for it in reversed(self.tokens) if it.term == UNIT), "")

    @property
    def is_unsure(self) -> bool:
        """A word that is not known may change what is asked."""
        return self.has(STRANGE)

    def has(self, *terms: str) -> bool:
        return any(it.term in terms for it in self.tokens)

    def asks(self, *terms: str) -> bool:
        """Whether one of these is in the last sentence that asks, or anywhere if none does."""
        last = max((at for at, it in enumerate(self.tokens) if it.term == "ask"), default=None)
        if last is None:
            return self.has(*terms)
        stops = [at for at, it in enumerate(self.tokens) if it.term == "stop"]
        start = max((at for at in stops if at < last), default=0)
        return any(it.term in terms for it in self.tokens[start:])

    def without(self, *terms: str) -> "Story":
        return self._replace(tokens=tuple(it for it in self.tokens if it.term not in terms))


@lru_cache(maxsize=256)
def story_of(cell: Cell, topic: str) -> Story:
    """In whichever language knows most of its words."""
    words = {piece for word in cell.words for piece in (word, *word.split("'"))}
    codes = languages_tried(*cell.notation.languages)
    code = max(codes, key=lambda it: len(words & _known(topic, it)))
    cell = Cell(cell.parts, cell.notation._replace(language=code))
    return Story(_without_subjects(list(_tokens(cell, _terms(topic, code)))), code)


@cache
def _terms(topic: str, code: str) -> dict[tuple[str, ...], str]:
    tables = own_words("stories", code)
    signs: dict[tuple[str, ...], str] = {(it,): term for term in _SIGNS for it in _SIGNS[term]}
    return signs | {
        tuple(entry.replace("-", " ").split()): term
        for name in ("common", topic)
        for term, listed in tables.get(name, {}).items()
        for entry in entries(listed)
    }


@cache
def _known(topic: str, code: str) -> frozenset[str]:
    return frozenset(word for entry in _terms(topic, code) for word in entry)


def _items(cell: Cell, terms: dict[tuple[str, ...], str]) -> Iterator[Item]:
    """`six-sided` and `l'aire` are two words each."""
    for item in cell.items:
        if "'" in item.word[1:] and (item.word,) not in terms:
            yield from (Item(" ", Text(it), it) for it in item.word.split("'"))
        elif item.word != "-" or item.gap:
            yield item


def _tokens(cell: Cell, terms: dict[tuple[str, ...], str]) -> Iterator[Token]:
    items, last = list(_items(cell, terms)), ""
    while items:
        count, tokens = _next(cell, items, terms, last)
        yield from tokens
        items, last = items[count:], tokens[-1].term


def _next(
    cell: Cell, items: Sequence[Item], terms: dict[tuple[str, ...], str], last: str
) -> tuple[int, list[Token]]:
    """The longest term, amount or unit that the items begin with."""
    for count in range(min(len(items), _LONGEST_TERM), 0, -1):
        words, part = tuple(it.word for it in items[:count]), cell.of(items[:count])
        if words in terms:
            return count, [Token(terms[words], part)]
        is_an_article = terms.get(words[:1]) == "link" and terms.get(words[1:2]) is not None
        if is_an_article or (count > 1 and terms.get(words[-1:]) in ("link", "and", "stop")):
            continue
        amount = amount_in(part)
        if amount and _is_modest(amount) and (amount.unit or not amount.name):
            is_whole = count == 1 or amount.unit or not (part.nodes or words[0] in "".join(_SIGNS))
            if is_whole and (amount.unit or terms.get(words[:1]) != "link"):
                return count, _factors(part) or [Token(AMOUNT, part, amount)]
        is_a_letter = len(part.line) == 1 and part.line.isalpha()
        is_a_unit = find_unit(part.line) and terms.get(words[:1]) != "link"  # `in` is no inch.
        if is_a_unit and (not is_a_letter or (part.line == "m" and last == "link")):
            return count, [Token(UNIT, part)]
    return 1, _unlisted(part)


def _is_modest(amount: Amount) -> bool:
    size = abs(Fraction(amount.size))
    return not size or 1 < size * _LARGEST < _LARGEST**2


def _factors(cell: Cell) -> list[Token]:
    """`5 cm × 3 cm` gives two lengths."""
    match cell.node:
        case tree.Operation(left, "×", right) if all(
            (amount := amount_of(it)) and _is_modest(amount) for it in (left, right)
        ):
            first, second = cell.holding(left), cell.holding(right)
            before = _factors(first) or [Token(AMOUNT, first, amount_of(left))]
            return [*before, Token("by", cell.of(())), Token(AMOUNT, second, amount_of(right))]
    return []


def _unlisted(cell: Cell) -> list[Token]:
    match cell.node:
        case tree.Relation((left, right), ("=" | "≈",)) if amount := amount_of(right):
            if _is_modest(amount):
                return [Token(NAME, cell.holding(left)), Token(AMOUNT, cell.holding(right), amount)]
    is_a_name = cell.line.isalpha() and (len(cell.line) == 1 or cell.line.isupper())
    if is_a_name and len(cell.line) <= 4:
        return [Token(LETTER, cell)]
    return [Token(MATHS if cell.nodes else STRANGE, cell)]


def _without_subjects(tokens: list[Token]) -> tuple[Token, ...]:
    """Who travels or buys, and what is bought, change nothing."""
    for at, token in enumerate(tokens):
        ways = {"does": (-1,), "buys": (-1, 1)}.get(token.term, ())
        for way in ways:
            for near in range(at + way, at + way * (_LONGEST_SUBJECT + 1), way):
                if near not in range(len(tokens)) or tokens[near].term == "stop":
                    break
                if tokens[near].term == STRANGE:
                    tokens[near] = tokens[near]._replace(term="filler")
    return tuple(tokens)


def counted_in(amount: Amount, name: str) -> Fraction | None:
    """How many of this unit it is, if it measures the same thing."""
    unit = find_unit(name)
    if not unit or not amount.unit or unit.dimension != amount.unit.dimension:
        return None
    return Fraction(amount.size) * amount.unit.factor / unit.factor
