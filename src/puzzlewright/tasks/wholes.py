"""What questions about whole numbers share: reading them, their words, and writing lists."""

from collections.abc import Iterable

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import list_in, sizes_of
from puzzlewright.core.locales import entries, words_of
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Style
from puzzlewright.maths.primes import LARGEST
from puzzlewright.maths.tree import numbers_in
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import amount_given

_MOST_WORDS = 6


def items_in(cell: Cell) -> list[Cell]:
    """A list, perhaps in brackets, with commas or with only spaces between."""
    if cell.words[:1] + cell.words[-1:] == ("(", ")") and cell.words.count("(") == 1:
        cell = cell.of(cell.items[1:-1])
    items = list_in(cell)
    is_spaced = len(items) == 1 and all(it.node for it in cell.items) and not amount_in(cell)
    return [cell.of([it]) for it in cell.items] if is_spaced else items


def wholes_in(cell: Cell | None, least: int = 1) -> list[int]:
    """A list of whole numbers that are small enough to factorise."""
    sizes = sizes_of(items_in(cell)) if cell else []
    are_fit = all(it % 1 == 0 and least <= it <= LARGEST for it in sizes)
    return [int(it) for it in sizes] if are_fit else []


def whole_in(cell: Cell | None, least: int = 1) -> int | None:
    return found[0] if len(found := wholes_in(cell, least)) == 1 else None


def is_only_words(asked: Asked) -> bool:
    """The slots `thing` and `things` take a story's nouns, so must hold no figures."""
    cells = (asked.slots[it] for it in ("thing", "things") if it in asked.slots)
    return not any(len(it.items) > _MOST_WORDS or any(map(numbers_in, it.nodes)) for it in cells)


def singular(noun: str) -> str:
    """The same for `box` and `boxes`, or `Heft` and `Hefte`, but not for `pen` and `pencil`."""
    return noun.lower().removesuffix("s").removesuffix("n").removesuffix("e").rstrip("iy")


def words_for(name: str, cell: Cell) -> list[str]:
    """One list from integers.toml, in the language that the cell is read in."""
    return entries(words_of("integers", cell.notation.language)[name])


def grouped_as(key: Cell) -> Style:
    """Plain decimals, with thousands set apart as the key sets them."""
    model = amount_given(key)
    return Style(group=model.numeral.style.group if model and model.numeral else "")


def times_sign(key: Cell) -> str:
    return next((it for it in "x*·" if it in key.typed), "×")


def listed(texts: Iterable[str], key: Cell, manner: Manner) -> str:
    """Where a comma may be a decimal mark, a list takes semicolons."""
    texts = list(texts)
    has_commas = manner.decimal == "comma" and any("," in it for it in texts)
    return ("; " if ";" in key.words or has_commas else ", ").join(texts)
