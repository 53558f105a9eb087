"""A cell -> all that a pupil might take it to mean. Cells that share a meaning are alike."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells import shapes
from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.folding import folded
from puzzlewright.core.locales import in_any_language
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree, units
from puzzlewright.maths.atoms import product
from puzzlewright.maths.fingerprints import conditions, fingerprint, relation_keys, value_key
from puzzlewright.maths.number_words import position
from puzzlewright.maths.values import scaled


class Meaning(NamedTuple):
    """Two meanings agree if their values do, unless each has a label and the labels differ.

    So `3` agrees with `x = 3` and with `y = 3`, which do not agree with each other.
    """

    value: Hashable
    label: Hashable = None


_SHORT_RUN = regex("[A-Za-z]{1,3}")
_LIKE_A_TIME = regex(r"(?:1?[0-9]|2[0-4]):[0-5][05]")
_STRAY_MARK = regex(r"-?[0-9]+(?:[.,][0-9]+)+")


def meanings_of(cell: Cell) -> list[Meaning]:
    single = (_amount, _spoken, _stray_mark, _relation, _named)
    several = (_bracketed, _solutions, _joined_conditions, _ratio)
    return [meaning for reading in (*single, *several) for meaning in reading(cell)]


def _amount(cell: Cell) -> Iterator[Meaning]:
    """The last is the algebraic one: `2m` is a length, and is m + m."""
    if _SHORT_RUN.fullmatch(cell.line):
        # Labelled with its spelling, `ab` agrees with `a × b`, but `on` does not with `no`.
        letters = product([tree.Variable(letter) for letter in cell.line])
        spelling = folded(cell.line, cell.notation.language, keeps_formulas=False)
        yield Meaning(fingerprint(letters), spelling)
    if amount := amount_in(cell):
        for unit in units.meanings(amount.name) or filter(None, [amount.unit]):
            size = value_key(scaled(amount.size, unit.factor))
            yield Meaning(("measure", size, unit.dimension) if unit.dimension else size)
        if not amount.unit:
            size, things = value_key(amount.size), folded(amount.name, cell.notation.language)
            yield Meaning(("count", size, things) if things else size)
    is_algebra = cell.node and len(cell.line) > 1 and tree.unknowns(cell.node)
    if cell.node and is_algebra and (key := fingerprint(cell.node)):
        yield Meaning(key)


def _spoken(cell: Cell) -> Iterator[Meaning]:
    for language in cell.notation.languages:
        if place := position(cell.line, language):
            yield Meaning(("position", place))
    if time := shapes.time_in(cell):
        yield Meaning(("time", time.minutes))


def _stray_mark(cell: Cell) -> Iterator[Meaning]:
    """A stray `2,5` among points is still 2.5."""
    if not cell.maths and _STRAY_MARK.fullmatch(cell.line):
        yield from _amount(cell_of(cell.line, cell.notation.with_other_mark))


def _relation(cell: Cell) -> Iterator[Meaning]:
    if isinstance(cell.node, tree.Relation):
        yield from map(Meaning, relation_keys(cell.node))


def _named(cell: Cell) -> Iterator[Meaning]:
    name, rest = shapes.name_and_rest(cell)
    for reading in (_amount, _bracketed, _solutions, _ratio) if name else ():
        yield from (Meaning(it.value, name) for it in reading(rest))


def _bracketed(cell: Cell) -> Iterator[Meaning]:
    if values := _values(shapes.bracketed_in(cell)):
        marks = "()" if cell.node else cell.line
        yield Meaning((marks[0], *values, marks[-1]))


def _solutions(cell: Cell) -> Iterator[Meaning]:
    """`x = 2 or x = 5`, `{2, 5}`, `±3`, and `x = 2, y = 5`."""
    items = shapes.list_in(cell)
    if not 1 < len(items) <= shapes.MOST_ITEMS or amount_in(cell):
        return
    names, rests = zip(*map(shapes.name_and_rest, items), strict=True)
    if not (values := _values(rests)):
        return
    if len(set(names) - {""}) > 1:
        pairs = sorted(zip(names, values, strict=True), key=repr)
        label = ",".join(name for name, _ in pairs)
        yield Meaning(("(", *(value for _, value in pairs), ")"), label)
        return
    yield Meaning(("sequence", *values), max(names) or None)
    # Three or more bare numbers may answer "Put these in order".
    is_bare = all(item.node or item.word in (",", ";") for item in cell.items)
    order = values if len(values) > 2 and is_bare and "±" not in cell.line else None
    yield Meaning(("set", *sorted(values, key=repr)), max(names) or order)


def _joined_conditions(cell: Cell) -> Iterator[Meaning]:
    """`x > 1 and x < 3` is `1 < x < 3`."""
    items, links = shapes.list_in(cell), set[Hashable]()
    if not 1 < len(items) <= shapes.MOST_ITEMS:
        return
    for item in items:
        if not isinstance(item.node, tree.Relation) or not (found := conditions(item.node)):
            return
        links |= found
    is_either = in_any_language("maths", "or").intersection(cell.words)
    yield Meaning(("or", frozenset(links)) if is_either else frozenset(links))


def _ratio(cell: Cell) -> Iterator[Meaning]:
    """`2:30` and `1:15` are likelier to be two times than one ratio."""
    sizes: list[Fraction] = shapes.sizes_of(shapes.ratio_in(cell))
    if sizes and min(sizes) > 0:
        label = cell.line if _LIKE_A_TIME.fullmatch(cell.line) else None
        yield Meaning(("ratio", *(size / sizes[0] for size in sizes)), label)


def _values(cells: Sequence[Cell]) -> tuple[Hashable, ...]:
    """A key for every one, or nothing."""
    values = tuple(map(_value, cells[: shapes.MOST_ITEMS]))
    return () if None in values or len(values) < len(cells) else values


def _value(cell: Cell) -> Hashable:
    if cell.line.lstrip("+-") == "∞":
        return cell.line.lstrip("+")
    found = [*_bracketed(cell), *_amount(cell)]
    is_a_word = len(cell.line) > 1 and found and found[-1].label
    return found[-1].value if found and not is_a_word else None
