"""Two cells -> whether a pupil could choose between them."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.finding import valued
from puzzlewright.cells.folding import folded, with_one_look
from puzzlewright.cells.meanings import Meaning, meanings_of
from puzzlewright.cells.quantities import Quantity, quantity_in
from puzzlewright.cells.shapes import remainder_in
from puzzlewright.cells.sounds import sound_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.canonical import canonical
from puzzlewright.maths.expressions import MOST_CHARACTERS
from puzzlewright.maths.signs import LETTER

Verdict = Literal["same", "alike", "different"]
T = TypeVar("T")

_MORE_MATHS = regex(r"(?<!\^)[-−–]|[+*×÷=<>≤≥≠(]|\A ?/")
_WHOLE_NUMBER = regex("0|-?[1-9][0-9]*")
_SYMBOL = regex(f"{LETTER}{{1,2}}")
_MEGA = regex(r" ?M(?:[gmAJNVWΩ]|Wh|Pa|Hz)\b")


@lru_cache(maxsize=32768)
def identity(text: str, notation: Notation) -> Hashable:
    """Equal for two texts exactly when they are the same."""
    if _WHOLE_NUMBER.fullmatch(text) and not notation.exact:
        return text
    cell = cell_of(text, notation)
    if notation.exact:
        spaced = cell.of(it._replace(gap=it.gap and " ") for it in cell.items)
        return with_one_look(repr(spaced.printed))
    return _key(cell.trimmed)


def _key(cell: Cell) -> str:
    if cell.diagrams or cell.has_picture:
        return folded(cell.line, cell.notation.language)
    line = "π" if cell.node == tree.Variable(tree.PI) else with_one_look(cell.line)
    if _SYMBOL.fullmatch(line):
        return f"SYMBOL({line})"  # Capitals tell CO from Co.
    if remainder := remainder_in(cell):
        return f"REMAINDER{remainder}"
    has_pi = cell.node and tree.Variable(tree.PI) in tree.walk(cell.node)
    quantity = None if has_pi else quantity_in(cell)
    if quantity and not quantity.before and not _MORE_MATHS.search(quantity.after):
        return _quantity_key(quantity, cell)
    is_sure = cell.maths and (cell.maths.shown != "typed" or tree.numbers_in(cell.maths.node))
    if is_sure and cell.node and not isinstance(cell.node, tree.Run | tree.Blank):
        return canonical(cell.node)
    # After a mere word, a number may be a label: Figure 3.10.
    if quantity and quantity.takes_a_sign:
        return _quantity_key(quantity, cell)
    return folded(cell.line, cell.notation.language)


def _quantity_key(quantity: Quantity, cell: Cell) -> str:
    if quantity.is_bare:
        return str(quantity.numeral.value)
    sides = (cell_of(it, cell.notation).line for it in (quantity.before, quantity.after))
    before, after = (folded(it, cell.notation.language) for it in sides)
    prefix = "MEGA" if _MEGA.match(quantity.after) else ""
    return f"{before}{quantity.currency.strip()}{quantity.numeral.value}{prefix}{after}"


def meanings(text: str, notation: Notation) -> list[Meaning]:
    """Texts that are the same or alike have meanings that agree."""
    own = Meaning(identity(text, notation))
    if notation.exact or _WHOLE_NUMBER.fullmatch(text) or len(text) > MOST_CHARACTERS:
        return [own]
    cell = cell_of(text, notation).trimmed
    if cell.has_picture:
        return [own]
    if cell.diagrams:
        value = valued(text, notation)
        return [own, *(meanings(value, notation) if value != text else ())]
    if not cell.line or ((quantity := quantity_in(cell)) and quantity.is_bare):
        return [own]
    # NaCl is alike to nacl, and CO to Co. CoCl2 and COCl2 are each spelt with care.
    words = folded(cell.line, notation.language)
    plain = folded(cell.line, notation.language, keeps_formulas=False)
    spelling = Meaning(plain, words if words != plain else None)
    is_words = _SYMBOL.fullmatch(cell.line) or words != plain
    return list(dict.fromkeys([own, *[spelling] * bool(is_words), *meanings_of(cell)]))


class _Keys(NamedTuple):
    identity: Hashable
    filed: tuple[Hashable, ...]
    sought: tuple[Hashable, ...]


@lru_cache(maxsize=32768)
def _keys(text: str, notation: Notation) -> _Keys:
    """Meanings agree exactly when one is filed under a key by which the other is sought."""
    filed: list[Hashable] = []
    sought: list[Hashable] = []
    for value, label in meanings(text, notation):
        filed += [value] if label is None else [(value, label), (value, None)]
        sought += [value, (value, label)]
    return _Keys(identity(text, notation), tuple(filed), tuple(sought))


class Index(Generic[T]):
    """Items filed by their text, so that clashes are found without comparing every pair."""

    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self._items: list[tuple[T, Hashable]] = []
        self._places: dict[Hashable, list[int]] = {}

    def add(self, text: str, item: T) -> None:
        keys = _keys(text, self._notation)
        for key in keys.filed:
            self._places.setdefault(key, []).append(len(self._items))
        self._items.append((item, keys.identity))

    def like(self, text: str) -> list[tuple[T, Verdict]]:
        """Each item whose text is the same or alike on paper, in the order of adding."""
        keys = _keys(text, self._notation)
        places = {place for key in keys.sought for place in self._places.get(key, ())}
        found = map(self._items.__getitem__, sorted(places))
        return [(item, "same" if own == keys.identity else "alike") for item, own in found]


@lru_cache(maxsize=32768)
def compare(first: str, second: str, notation: Notation) -> Verdict:
    """Unlike an `Index`, this also counts what is only alike when read aloud."""
    index: Index[str] = Index(notation)
    index.add(first, first)
    if found := index.like(second):
        return found[0][1]
    sounds = {sound_of(text, notation) for text in (first, second)}
    return "alike" if not notation.exact and len(sounds) == 1 else "different"
