"""Two texts -> whether a pupil could choose between them."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from puzzlewright.cells.layout import printed_form
from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths.canonical import canonical
from puzzlewright.maths.folding import folded, trimmed
from puzzlewright.maths.latex import without_latex
from puzzlewright.maths.likeness import Meaning, meanings_of
from puzzlewright.maths.number_words import opens_with_a_number
from puzzlewright.maths.parsing import MOST_CHARACTERS, is_algebra, parse
from puzzlewright.maths.quantities import Quantity, read_quantity
from puzzlewright.maths.signs import DASH, LETTER, RAISED, VULGAR, cleaned, with_standard_signs
from puzzlewright.maths.sounds import sound_of

Verdict = Literal["same", "alike", "different"]
T = TypeVar("T")

_MORE_MATHS = regex(r"[-−–+*×÷=<>≤≥≠(]|\A ?/")
_UNIT_POWER = regex(r"\^[-−]")
_SIGN_OF_MATHS = regex(rf"[0-9+±*×÷^=<>≤≥≠√∛∜{RAISED}{VULGAR}]|\b{LETTER} ?[-−] ?{LETTER}\b")
_WORDS = regex(f"{LETTER}{{3}}|{LETTER}{{2}} {LETTER}|{LETTER} {LETTER}{{2}}")
_DATE_OR_RANGE = regex(rf"[0-9]+(?:(?: ?{DASH} ?[0-9]+)+|(?:/[0-9]+){{2,}})")
_WHOLE_NUMBER = regex("0|-?[1-9][0-9]*")
_PLAIN_WORDS = regex(rf"(?=.*{LETTER}{{4}})(?:{LETTER}|[ '’-])+")
_SYMBOL = regex(f"{LETTER}{{1,2}}")
_MEGA = regex(r" ?M(?:[gmAJNVWΩ]|Wh|Pa|Hz)\b")


def _quantity_key(quantity: Quantity) -> str:
    before = folded(quantity.before) + quantity.currency.strip()
    prefix = "MEGA" if _MEGA.match(quantity.after) else ""
    return f"{before}{quantity.numeral.value}{prefix}{folded(quantity.after)}"


def _as_symbol(text: str, mark: DecimalMark) -> str | None:
    """Capitals tell `CO` from `Co`."""
    return f"SYMBOL({text})" if _SYMBOL.fullmatch(text) and not _is_pi(text) else None


def _is_pi(text: str) -> bool:
    return with_standard_signs(text) == "π"


def _as_measure(text: str, mark: DecimalMark) -> str | None:
    """A number with nothing but a unit, a currency or a percent sign."""
    quantity = read_quantity(text, mark)
    if not quantity or quantity.before or _MORE_MATHS.search(_UNIT_POWER.sub("", quantity.after)):
        return None
    return _quantity_key(quantity)


def _as_expression(text: str, mark: DecimalMark) -> str | None:
    """Letters are unknowns only beside other maths: `on` is not `no`."""
    standard = with_standard_signs(text)
    if not _SIGN_OF_MATHS.search(standard) or _WORDS.search(standard) or not is_algebra(text):
        return None
    if _DATE_OR_RANGE.fullmatch(text):
        return None
    tree = parse(text, mark)
    return canonical(tree) if tree else None


def _as_statement(text: str, mark: DecimalMark) -> str | None:
    """`length = 0.5 metres`. After a mere word, a number may be a label: `Figure 3.10`."""
    quantity = read_quantity(text, mark)
    return _quantity_key(quantity) if quantity and quantity.takes_a_sign else None


_READINGS: tuple[Callable[[str, DecimalMark], str | None], ...] = (
    _as_symbol,
    _as_measure,
    _as_expression,
    _as_statement,
)


@lru_cache(maxsize=32768)
def identity(text: str, notation: Notation) -> Hashable:
    """Equal for two texts exactly when they are the same."""
    if notation.exact:
        return printed_form(cleaned(text), notation)
    if _WHOLE_NUMBER.fullmatch(text):
        return text
    text = _as_typed(text)
    keys = (reading(text, notation.decimal) for reading in _READINGS)
    return next(filter(None, keys), None) or folded(text)


def _as_typed(text: str) -> str:
    return trimmed(cleaned(without_latex(text)))


def meanings(text: str, notation: Notation) -> list[Meaning]:
    """Texts that are the same or alike have meanings that agree."""
    own = Meaning(identity(text, notation))
    if notation.exact or _WHOLE_NUMBER.fullmatch(text) or len(text) > MOST_CHARACTERS:
        return [own]
    if (quantity := read_quantity(text, notation.decimal)) and quantity.is_bare:
        return [own]
    text = _as_typed(text)
    if not text or (_PLAIN_WORDS.fullmatch(text) and not opens_with_a_number(text)):
        return [own]
    symbol = [Meaning(folded(text))] if _as_symbol(text, notation.decimal) else []
    return list(dict.fromkeys([own, *symbol, *meanings_of(text, notation.decimal)]))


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
        places: list[int] = []
        for key in keys.sought:
            places += self._places.get(key, ())
        if not places:
            return []
        found = map(self._items.__getitem__, sorted(set(places)))
        return [(item, "same" if own == keys.identity else "alike") for item, own in found]


def compare(first: str, second: str, notation: Notation) -> Verdict:
    """Unlike an `Index`, this also counts what is only alike when read aloud."""
    index: Index[str] = Index(notation)
    index.add(first, first)
    if found := index.like(second):
        return found[0][1]
    return "alike" if not notation.exact and sound_of(first) == sound_of(second) else "different"
