"""A cell -> its shape as an answer: named, a list, a point, a ratio, a time or a remainder."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain
from typing import NamedTuple

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, Item
from puzzlewright.cells.phrases import fillings, vocabulary
from puzzlewright.core.locales import in_any_language, own_words
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.tree import MINUS, Node, Relation

MOST_ITEMS = 20
_NAME = regex(r"[^\W\d]+(?:\([^\W\d]\))?|\([^\W\d](?:, ?[^\W\d])+\)")
DAY, HALF_A_DAY = 1440, 720
_CLOCK = regex(
    r"(?P<hour>[0-9]{1,2})(?:(?P<mark>[:.]| ?[hH] ?)?(?P<minute>[0-5][0-9]))?"
    r"(?:(?P<half> ?[apAP]\.? ?[mM]\.?)|(?P<unit> ?(?:h|Uhr)))?"
)
_PAST_SIXTY = regex(r"[0-9]{1,2}(?:[:.]| ?[hH] ?)[6-9][0-9](?: ?[apAP]\.? ?[mM]\.?| ?Uhr)?")
_REMAINDER = regex(r"([0-9]{1,9}),? ?([^\W\d]+\.?):? ?([0-9]{1,9})")


class Time(NamedTuple):
    minutes: int
    """Since midnight. 3:30 is 210, though it may be the afternoon."""
    is_sure: bool
    """Whether the half of the day is known."""


def name_and_rest(cell: Cell) -> tuple[str, Cell]:
    """`x = 3`, `3 = x`, `area = 12 cm²`, `A(1, 2)`. The name is empty if there is none."""
    match cell.node:
        case Relation((left, right), ("=",)):
            for side, rest in ((left, right), (right, left)):
                text = cell.holding(side).line
                is_named = _NAME.fullmatch(text) and (side is left or len(text) == 1)
                is_on_both_sides = len(text) == 1 and text in tree.unknowns(rest)
                if is_named and tree.PI not in text and not is_on_both_sides:
                    return text.replace(" ", "").casefold(), cell.holding(rest)
    words = cell.words
    at = words.index("=") if words.count("=") == 1 else 0
    if at and _NAME.fullmatch(name := cell.of(cell.items[:at]).line):
        return name.strip("()").replace(" ", "").casefold(), cell.of(cell.items[at + 1 :])
    if words[1:2] == ("(",) and len(words[0]) == 1 and cell.line[0].isupper():
        return words[0], cell.of(cell.items[1:])
    return "", cell


def split(cell: Cell, dividers: Collection[str]) -> list[Cell]:
    """At each of these words that is outside any bracket."""
    groups: list[list[Item]] = [[]]
    depth = 0
    for item in cell.items:
        depth += (item.word in ("(", "[", "{")) - (item.word in (")", "]", "}"))
        is_a_letter = item.node and not (groups[-1] and item is not cell.items[-1])
        if item.word in dividers and not depth and not is_a_letter:
            groups.append([])
        else:
            groups[-1].append(item)
    return [cell.of(group) for group in groups if group]


def list_in(cell: Cell) -> list[Cell]:
    """`2, 3 and 5`, `{2, 5}`, `x = 2 or x = 5`. Something with ± in it counts twice."""
    if cell.words[:1] + cell.words[-1:] == ("{", "}"):
        cell = cell.of(cell.items[1:-1])
    joining = {",", ";", *in_any_language("maths", "and"), *in_any_language("maths", "or")}
    return [each for item in split(cell, joining) for each in _both_ways(item)]


def _both_ways(cell: Cell) -> list[Cell]:
    if not cell.node or "±" not in cell.line:
        return [cell]

    def with_sign(sign: str, node: Node) -> Node:
        def change(part: Node) -> Node | None:
            match part:
                case tree.Signed("±", body):
                    return tree.Signed(sign, body) if sign == MINUS else body
                case tree.Operation(left, "±", right):
                    return tree.Operation(with_sign(sign, left), sign, right)
            return None

        return tree.rewritten(node, change)

    return [cell.holding(with_sign(sign, cell.node)) for sign in ("+", MINUS)]


def alternatives_in(cell: Cell) -> list[str]:
    """Each of `large / huge`. The slash of `3 / 4` or `km/h` parts nothing."""
    if cell.maths or " / " not in cell.typed:
        return []
    texts = cell.typed.split(" / ")
    return texts if all(any(map(str.isalpha, text)) for text in texts) else []


def bracketed_in(cell: Cell) -> list[Cell]:
    """The entries of a point, a column vector, or an interval such as `[0, 9)`."""
    if isinstance(cell.node, tree.Grid) and len(cell.node.rows[0]) == 1:
        return [cell.holding(entry) for (entry,) in cell.node.rows]
    if len(cell.words) < 5 or cell.words[0] not in ("(", "[") or cell.words[-1] not in (")", "]"):
        return []
    inside = split(cell.of(cell.items[1:-1]), (",", ";", "|"))
    return inside if len(inside) > 1 else []


def ratio_in(cell: Cell) -> list[Cell]:
    return parts if len(parts := split(cell, (":",))) > 1 else []


def sizes_of(cells: Sequence[Cell]) -> list[Fraction]:
    """The plain number in each, or nothing."""
    amounts = [amount_in(cell) for cell in cells[: MOST_ITEMS + 1]]
    sizes = [it.size for it in amounts if it and not it.name and isinstance(it.size, Fraction)]
    return sizes if len(sizes) == len(cells) else []


def remainder_in(cell: Cell) -> tuple[int, int] | None:
    """`3 r 2`, `3 remainder 2`."""
    found = _REMAINDER.fullmatch(cell.line.lower())
    is_one = found and found[2] in in_any_language("maths", "remainder")
    return (int(found[1]), int(found[3])) if found and is_one else None


def clock_in(cell: Cell) -> re.Match[str] | None:
    """A time in figures, in its parts: `hour`, `mark`, `minute`, and `half` or `unit`."""
    clock = _CLOCK.fullmatch(cell.line)
    return clock if clock and int(clock["hour"]) <= 24 else None


def is_past_sixty(cell: Cell) -> bool:
    """`3:75`, which looks like a time and is none."""
    return bool(_PAST_SIXTY.fullmatch(cell.line))


def time_in(cell: Cell, is_expected: bool = False) -> Time | None:
    """`15:30`, `3.30 pm`, `half past three`. Where one is expected, `15.30` and `1530` too."""
    if clock := clock_in(cell):
        hour, half = int(clock["hour"]), (clock["half"] or "").strip().lower()[:1]
        is_plain = half or (clock["minute"] and clock["mark"] not in (".", None))
        if is_plain or (is_expected and (clock["minute"] or clock["unit"])):
            is_sure = bool(half) or hour > 12 or clock["hour"][0] == "0"
            hour = hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour
            return Time(hour * 60 + int(clock["minute"] or 0), is_sure)
    for language in cell.notation.languages if len(cell.items) < 12 else ():
        may_be_one = is_expected or not _time_words(language).isdisjoint(cell.words)
        if may_be_one and (time := _in_words(cell, language, is_expected)):
            return time
    return None


@cache
def _time_words(language: str) -> frozenset[str]:
    words = own_words("clock", language)
    tables = (words.get("named", {}), words.get("parts-of-the-day", {}))
    phrases = chain(*tables, own_words("maths", language).get("times", {}))
    return frozenset().union(*map(vocabulary, phrases))


def _in_words(cell: Cell, language: str, is_expected: bool) -> Time | None:
    words = own_words("clock", language)
    for phrase, minutes in words.get("named", {}).items():
        if any(True for _ in fillings(phrase, cell)):
            return Time(minutes, True)
    for phrase, start in words.get("parts-of-the-day", {}).items():
        for slots in fillings(phrase, cell):
            hours = [
                Time(int(it) * 60, False) for it in sizes_of([slots["time"]]) if it in range(13)
            ]
            if time := time_in(slots["time"], is_expected=True) or next(iter(hours), None):
                return Time((time.minutes - start) % HALF_A_DAY + start, True)
    phrases = own_words("maths", language).get("times", {})
    for phrase, way in (phrases | (words.get("expected", {}) if is_expected else {})).items():
        for slots in fillings(phrase, cell):
            if time := _spoken(slots, way):
                return time
    return None


def _spoken(slots: dict[str, Cell], way: int) -> Time | None:
    hours = sizes_of([slots["hour"]])
    minutes = Fraction(way)
    if "minutes" in slots:
        if not (amount := amount_in(slots["minutes"])) or (amount.name and not amount.unit):
            return None
        minutes = Fraction(amount.size) * (60 if amount.size < 1 else 1) * way
    if not hours or hours[0] not in range(1, 13) or not -45 <= minutes < 60 or minutes % 1:
        return None
    return Time(int(hours[0] * 60 + minutes - 60) % 720 + 60, False)
