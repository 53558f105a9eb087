"""An answer -> all that a pupil might take it to mean. Answers that share a meaning are alike."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.amounts import amount_keys, expression, product_key
from puzzlewright.maths.fingerprints import conditions, relation_keys
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.signs import LETTER, MINUS, with_standard_signs


class Meaning(NamedTuple):
    """Two meanings agree if their values do, unless each has a label and the labels differ.

    So `3` agrees with `x = 3` and with `y = 3`, which do not agree with each other.
    """

    value: Hashable
    label: Hashable = None


_NAMED = regex(rf"({LETTER}+(?:\({LETTER}\))?|\({LETTER}(?:, ?{LETTER})+\)) ?= ?([^=]+)")
_NAMED_LAST = regex(rf"([^=]+?) ?= ?({LETTER})")
_NAMED_POINT = regex(r"([A-Z]) ?(\(.+,.+\))")
_SHORT_RUN = regex("[A-Za-z]{1,3}|π")
_JOINS = regex(r",? (?:and|or|&) |, |; ?", re.IGNORECASE)
_COMMA = regex(",")
_COLON = regex(" ?: ?")
_OR = regex(r"\bor\b", re.IGNORECASE)
_UNORDERED = regex(r"\b(?:and|or)\b|[&{=±]", re.IGNORECASE)
_LIKE_A_TIME = regex(r"(?:1?[0-9]|2[0-4]):[0-5][05]")
_ENDLESS = {"∞": "∞", "+∞": "∞", "-∞": "−∞", "−∞": "−∞"}
_MOST_ITEMS = 20


def meanings_of(text: str, mark: DecimalMark) -> list[Meaning]:
    return [meaning for reading in _READINGS for meaning in reading(text, mark)]


def _amount(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    if text == "π" or text.lower() == "pi":
        yield Meaning(product_key("π"))
    elif _SHORT_RUN.fullmatch(text):
        # Labelled with its spelling, `ab` agrees with `a × b`, but `on` does not with `no`.
        yield Meaning(product_key(text), text.lower())
    yield from map(Meaning, amount_keys(text, mark))


def _relation(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    if isinstance(node := _as_relation(text, mark), tree.Relation):
        yield from map(Meaning, relation_keys(node))


def _as_relation(text: str, mark: DecimalMark) -> tree.Node | None:
    return expression(text, mark) if any(sign in text for sign in "=<>≤≥≠⩽⩾") else None


def _named(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    """`x = 3`, `area = 12 cm²`, `A(1, 2)`. In `x = 2x − 3` the x is not yet found."""
    name, rest = _name_and_rest(text)
    if not name or (len(name) == 1 and _mentions(rest, name, mark)):
        return
    for reading in (_amount, _bracketed, _solutions, _ratio):
        yield from (Meaning(it.value, name) for it in reading(rest, mark))


def _name_and_rest(text: str) -> tuple[str, str]:
    if found := _NAMED.fullmatch(text) or _NAMED_POINT.fullmatch(text):
        return re.sub(r"[() ]", "", found[1]).casefold(), found[2]
    if found := _NAMED_LAST.fullmatch(text):
        return found[2].casefold(), found[1]
    return "", text


def _mentions(text: str, name: str, mark: DecimalMark) -> bool:
    node = expression(text, mark) if name in text else None
    is_a_unit = text.endswith(f" {name}")
    return node is not None and not is_a_unit and tree.Variable(name) in tree.walk(node)


def _bracketed(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    """Coordinates, and intervals such as `[0, 9)`."""
    items = _items(text[1:-1]) if text[0] in "([" and text[-1] in ")]" else []
    if len(items) > 1 and (values := _values(items, mark)):
        yield Meaning((text[0], *values, text[-1]))


def _solutions(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    """`x = 2 or x = 5`, `{2, 5}`, `±3`, and `x = 2, y = 5`."""
    inner = text[1:-1].strip() if text[0] + text[-1] == "{}" else text
    items = [either for item in _items(inner) for either in _both_ways(item)]
    if not 1 < len(items) <= _MOST_ITEMS or amount_keys(inner, mark):
        return
    names, rests = zip(*map(_name_and_rest, items), strict=True)
    if not (values := _values(rests, mark)):
        return
    if len(set(names) - {""}) > 1:
        pairs = sorted(zip(names, values, strict=True), key=repr)
        label = ",".join(name for name, _ in pairs)
        yield Meaning(("(", *(value for _, value in pairs), ")"), label)
        return
    yield Meaning(("sequence", *values), max(names) or None)
    # Three or more bare numbers may answer "Put these in order".
    order = values if len(values) > 2 and not _UNORDERED.search(text) else None
    yield Meaning(("set", *sorted(values, key=repr)), max(names) or order)


def _joined_conditions(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    """`x > 1 and x < 3` is `1 < x < 3`."""
    items, links = _items(text), set[Hashable]()
    if not 1 < len(items) <= _MOST_ITEMS:
        return
    for item in items:
        node = _as_relation(item, mark)
        if not isinstance(node, tree.Relation) or not (found := conditions(node)):
            return
        links |= found
    yield Meaning(("or", frozenset(links)) if _OR.search(text) else frozenset(links))


def _ratio(text: str, mark: DecimalMark) -> Iterator[Meaning]:
    """`2:30` and `1:15` are likelier to be two times than one ratio."""
    if len(items := _COLON.split(text)) < 2:
        return
    sizes: list[Fraction] = []
    for item in items:
        if not (part := read_quantity(item, mark)) or not part.is_bare or part.numeral.value <= 0:
            return
        sizes.append(part.numeral.value)
    label = text if _LIKE_A_TIME.fullmatch(text) else None
    yield Meaning(("ratio", *(size / sizes[0] for size in sizes)), label)


def _items(text: str) -> list[str]:
    """A comma with no space parts items only where nothing else does."""
    items = _split(text, _JOINS)
    return items if len(items) > 1 else _split(text, _COMMA)


def _split(text: str, divider: re.Pattern[str]) -> list[str]:
    items, start = [], 0
    for found in divider.finditer(text):
        item = text[start : found.start()]
        if sum(map(item.count, "([{")) == sum(map(item.count, ")]}")):
            items.append(item.strip())
            start = found.end()
    return [*items, text[start:].strip()]


def _both_ways(item: str) -> list[str]:
    if "±" not in (standard := with_standard_signs(item) if "+" in item else item):
        return [item]
    return [standard.replace("±", sign) for sign in ("+", MINUS)]


def _values(items: Sequence[str], mark: DecimalMark) -> tuple[Hashable, ...]:
    """A key for every item, or nothing."""
    if not all(items) or len(items) > _MOST_ITEMS:
        return ()
    values = []
    for item in items:
        if (value := _value(item, mark)) is None:
            return ()
        values.append(value)
    return tuple(values)


def _value(item: str, mark: DecimalMark) -> Hashable:
    """The last reading of `2m` is the algebraic one. A word has none."""
    if item in _ENDLESS:
        return _ENDLESS[item]
    if len(item) > 1 and item.isalpha() and item != "pi":
        return next(iter(amount_keys(item, mark)), None)
    is_point = item[0] == "(" and item.count("(") == 1 and "," in item
    found = list(_bracketed(item, mark) if is_point else _amount(item, mark))
    return found[-1].value if found else None


_READINGS: tuple[Callable[[str, DecimalMark], Iterator[Meaning]], ...] = (
    _amount,
    _relation,
    _named,
    _bracketed,
    _solutions,
    _joined_conditions,
    _ratio,
)
