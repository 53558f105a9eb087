"""A cell -> the amount that it gives, in figures or in words, with any unit."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from puzzlewright.cells.cell import Cell, Item
from puzzlewright.core.locales import entries, in_any_language, languages, own_words
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.measures import is_next_part, measure_of, with_units
from puzzlewright.maths.number_words import is_number_word, number_in_words
from puzzlewright.maths.numerals import Numeral, read_number, read_numeral
from puzzlewright.maths.signs import LETTER
from puzzlewright.maths.tree import Node
from puzzlewright.maths.units import Unit, find_unit
from puzzlewright.maths.values import Value, evaluate

PER_CENT = Unit(Fraction(1, 100), ())
_THINGS = regex(rf"(?:{LETTER}|[ '’.²³^23-])+")
_MOST_ITEMS = 16


class Amount(NamedTuple):
    size: Value
    """How many of its unit."""
    name: str = ""
    """Of the unit, as typed, or of the things that are counted."""
    unit: Unit | None = None
    node: Node | None = None
    """The size as it is written, if that is in figures."""

    @property
    def numeral(self) -> Numeral | None:
        """With its sign, if the size is one plain number."""
        body = self.node.body if isinstance(self.node, tree.Signed) else self.node
        if body and (parts := tree.top_and_bottom(body)) and not isinstance(body, tree.Number):
            numeral = read_numeral("{}/{}".format(*parts), "point")
        else:
            numeral = body.numeral if isinstance(body, tree.Number) else None
        return numeral and numeral._replace(value=Fraction(self.size))


@lru_cache(maxsize=4096)
def amount_in(cell: Cell) -> Amount | None:
    """`12`, `3π cm`, `£2 million`, `1 hour and 30 minutes`, `half an hour`, `five apples`."""
    if cell.maths:
        return amount_of(cell.node) if cell.node else None
    if len(items := cell.items) > _MOST_ITEMS:
        return None
    if total := _total(items):
        return amount_of(total)
    # The longest number first, so that `twenty one cats` is not twenty of `one cats`.
    for count in range(len(list(takewhile(partial(_may_be_a_number, cell), items))), 0, -1):
        if size := _size(cell.of(items[:count])):
            return _with_unit(size, cell.of(items[count:]))
    return None


def amount_of(node: Node) -> Amount | None:
    match with_units(node):
        case tree.Signed("−" | "+" as sign, tree.Measure() | tree.Percent() as body):
            found = amount_of(body)
            signed = tree.Signed(sign, found.node) if found and found.node else None
            size = evaluate(signed, {}) if signed else None
            return None if not found or size is None else found._replace(size=size, node=signed)
        case tree.Measure(body, name) if (size := evaluate(body, {})) is not None:
            return Amount(size, name, find_unit(name), body)
        case tree.Percent(body) if (size := evaluate(body, {})) is not None:
            return Amount(size, "%", PER_CENT, body)
        case tree.Operation(left, "×" | "/" as sign, tree.Measure(right, name, _, False)):
            if (size := evaluate(whole := tree.Operation(left, sign, right), {})) is not None:
                return Amount(size, name, find_unit(name), whole) if sign == "×" else None
    if measured := measure_of(node):
        return Amount(measured.size, "", Unit(Fraction(1), measured.dimension))
    size = evaluate(node, {})
    return None if size is None else Amount(size, node=node)


def place_counted(amount: Amount) -> Fraction | None:
    """The ten of `7 tens`."""
    name = amount.name.lower()
    places = (own_words("maths", it).get("places", {}) for it in languages() if name)
    return next((Fraction(str(it[name])) for it in places if name in it), None)


def _total(items: Sequence[Item]) -> Node | None:
    if len(items) < 2:
        return None
    joining = {",", *in_any_language("maths", "and")}
    first, *rest = [item.node for item in items if item.word not in joining] or [None]
    for part in rest:
        if not first or not part or not is_next_part(first, part):
            return None
        first = tree.Operation(first, tree.AND, part)
    return first if rest else None


def _may_be_a_number(cell: Cell, item: Item) -> bool:
    if (item.node and not isinstance(item.node, tree.Variable)) or item.word == tree.PI:
        return True
    return any(is_number_word(item.word, language) for language in cell.notation.languages)


def _size(cell: Cell) -> Amount | None:
    if cell.maths and tree.numbers_in(cell.maths.node):
        return amount_in(cell)
    if cell.items and isinstance(price := cell.items[0].node, tree.Measure) and price.leads:
        size = _size(cell.of([*cell.holding(price.body).items, *cell.items[1:]]))
        return size and Amount(size.size, price.unit, find_unit(price.unit))
    sizes = _in_words(cell.line, cell)
    return next((Amount(size) for size in sizes if size is not None), None)


def _in_words(text: str, cell: Cell) -> Iterator[Fraction | None]:
    return (number_in_words(text, cell.notation.decimal, it) for it in cell.notation.languages)


def _with_unit(size: Amount, rest: Cell) -> Amount | None:
    name = rest.line
    if not name:
        return size
    if size.unit:
        return None
    if name.lower() in in_any_language("maths", "per-cent"):
        return size._replace(name="%", unit=PER_CENT)
    if name.lower() in in_any_language("maths", "recurring") and isinstance(size.node, tree.Number):
        dotted = read_number(size.node.typed + "\u0307", rest.notation.decimal)
        return dotted and Amount(dotted.value, node=tree.Number(dotted, size.node.typed))
    linking = set(_linking_words(rest))
    items = list(rest.items)
    while len(items) > 1 and items[0].word in linking:
        items.pop(0)
    if unit := find_unit(rest.of(items).line):
        return size._replace(name=rest.of(items).line, unit=unit)
    is_joined = rest.words[0] in in_any_language("maths", "and") | in_any_language("maths", "or")
    is_ending = not rest.items[0].gap and name in in_any_language("maths", "endings")
    is_a_sum = len(rest.items) > 1 and any(_in_words(rest.words[-1], rest))  # five plus three
    has_numbers = is_a_sum or any(map(tree.numbers_in, rest.nodes))
    is_counted = _THINGS.fullmatch(name) and name[0].isalpha() and not has_numbers
    return size._replace(name=name) if is_counted and not (is_joined or is_ending) else None


def _linking_words(cell: Cell) -> Iterator[str]:
    """The `of an` in `a quarter of an hour`."""
    for language in cell.notation.languages:
        numbers = own_words("maths", language).get("numbers", {})
        yield from entries(numbers.get("a", "")) + entries(numbers.get("of", ""))
