"""Two texts -> whether a pupil could choose between them."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, Literal, TypeVar

from puzzlewright.maths.canonical import canonical
from puzzlewright.maths.display import printed_form
from puzzlewright.maths.folding import folded, trimmed
from puzzlewright.maths.notation import DecimalMark, Notation
from puzzlewright.maths.parsing import parse
from puzzlewright.maths.quantities import Quantity, read_quantity
from puzzlewright.maths.signs import DASH, LETTER, RAISED, VULGAR, cleaned

Verdict = Literal["same", "alike", "different"]
T = TypeVar("T")

_MORE_MATHS = re.compile(r"[-−–+*×÷=<>≤≥≠(]|\A ?/")
_UNIT_POWER = re.compile(r"\^[-−]")
_SIGN_OF_MATHS = re.compile(rf"[0-9+*×÷^=<>≤≥≠{RAISED}{VULGAR}]|\b{LETTER} ?[-−] ?{LETTER}\b")
_WORDS = re.compile(f"{LETTER}{{3}}|{LETTER}{{2}} {LETTER}|{LETTER} {LETTER}{{2}}")
_DATE_OR_RANGE = re.compile(rf"[0-9]+(?:(?: ?{DASH} ?[0-9]+)+|(?:/[0-9]+){{2,}})")


def _quantity_key(quantity: Quantity) -> str:
    before = folded(quantity.before) + quantity.currency.strip()
    return f"{before}{quantity.numeral.value}{folded(quantity.after)}"


def _as_measure(text: str, mark: DecimalMark) -> str | None:
    """A number with nothing but a unit, a currency or a percent sign."""
    quantity = read_quantity(text, mark)
    if not quantity or quantity.before or _MORE_MATHS.search(_UNIT_POWER.sub("", quantity.after)):
        return None
    return _quantity_key(quantity)


def _as_expression(text: str, mark: DecimalMark) -> str | None:
    """Letters are unknowns only beside other maths: `on` is not `no`."""
    if not _SIGN_OF_MATHS.search(text) or _WORDS.search(text) or _DATE_OR_RANGE.fullmatch(text):
        return None
    tree = parse(text, mark)
    return canonical(tree) if tree else None


def _as_statement(text: str, mark: DecimalMark) -> str | None:
    """`length = 0.5 metres`. After a mere word, a number may be a label: `Figure 3.10`."""
    quantity = read_quantity(text, mark)
    return _quantity_key(quantity) if quantity and quantity.takes_a_sign else None


_READINGS: tuple[Callable[[str, DecimalMark], str | None], ...] = (
    _as_measure,
    _as_expression,
    _as_statement,
)


@lru_cache(maxsize=32768)
def identity(text: str, notation: Notation) -> Hashable:
    """Equal for two texts exactly when they are the same."""
    text = cleaned(text)
    if notation.exact:
        return printed_form(text, notation)
    text = trimmed(text)
    keys = (reading(text, notation.decimal) for reading in _READINGS)
    return next(filter(None, keys), None) or folded(text)


class Index(Generic[T]):
    """Items filed by their text, so that clashes are found without comparing every pair."""

    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self._items: dict[Hashable, list[T]] = {}

    def add(self, text: str, item: T) -> None:
        self._items.setdefault(identity(text, self._notation), []).append(item)

    def like(self, text: str) -> list[tuple[T, Verdict]]:
        """Each item whose text is not different from this one, in the order of adding."""
        return [(item, "same") for item in self._items.get(identity(text, self._notation), ())]


def compare(first: str, second: str, notation: Notation) -> Verdict:
    index: Index[str] = Index(notation)
    index.add(first, first)
    return next((verdict for _, verdict in index.like(second)), "different")
