"""Text for one amount -> keys for its value: a number, a measure, a time or an expression."""

import re
from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import reduce

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.algebra import evaluate
from puzzlewright.maths.fingerprints import fingerprint
from puzzlewright.maths.folding import folded
from puzzlewright.maths.number_words import number_in_words, opens_with_a_number, position
from puzzlewright.maths.numerals import DIGITS, MIXED
from puzzlewright.maths.parsing import is_algebra, parse
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.signs import CURRENCIES, DASH, LETTER, RAISED, VULGAR
from puzzlewright.maths.tree import Node
from puzzlewright.maths.units import find_unit, meanings

_E_NOTATION = regex(rf"({DASH}?[0-9.,]+)[eE]({DASH}|\+?)([0-9]{{1,2}})")
_RECURRING = regex(
    r"([0-9]{1,9})[.,]([0-9]{0,9}?)"
    r"(?:\(([0-9]{1,9})\)|([0-9]{1,6}?)\4+(?:\.\.\.|…)|([0-9])\5*(?: recurring|\u0307))"
)
_PER_CENT = regex(r"(.+?) ?(?:%|per ?cent)", re.IGNORECASE)
_PRICE = regex(rf"({DASH}?)([{CURRENCIES}]) ?(.+?)(?:(?<=\.[0-9]{{2}})p)?")
_START_OF_A_UNIT = regex(rf"(?: (?:of )?an? | |(?<=[0-9){VULGAR}{RAISED}]))(?=[^\d (^+=π-])")
_NEXT_PART = regex(rf"(?<={LETTER}|['′]),? (?:and )?(?=[0-9])|(?<=['′])(?=[0-9])")
_NUMERAL = regex(rf"{DASH}?(?:{MIXED}|[0-9]+/[0-9]+|{DIGITS})")
_CLOCK = regex(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))? ?(?:([ap])\.?m|(o['’]clock))?", re.I)
_SPOKEN_TIME = regex(r"(?:a )?(.+?)(?: minutes?)? (past|to) (\w+)|(\w+) o['’]clock", re.I)
_LIKE_A_UNIT = regex(f" {LETTER}|{LETTER}{{2}}")
_THINGS = regex(rf"(?!and |or )(?:{LETTER}|[ '’-])+", re.IGNORECASE)
_MOST_SPLITS = 8


def amount_keys(text: str, mark: DecimalMark) -> list[Hashable]:
    """Several where the text has several readings: `2m` is a length, and is m + m."""
    if (value := _number(text, mark)) is not None:
        return [str(value)]
    if place := position(text):
        return [("position", place)]
    keys = [*_times(text, mark), *_measures(text, mark)]
    if (node := expression(text, mark)) and (key := fingerprint(node)):
        keys.append(key)
    return keys


def expression(text: str, mark: DecimalMark) -> Node | None:
    """The tree of a text that is maths through and through, which `12cm` is not."""
    if not is_algebra(text):
        return None
    number = _NUMERAL.match(text)
    rest = text[number.end() :] if number else ""
    if _LIKE_A_UNIT.match(rest) and find_unit(rest):
        return None
    return parse(text, mark)


def product_key(letters: str) -> Hashable:
    """The key that `ab` would have if it were algebra."""
    factors: list[Node] = [tree.Variable(letter) for letter in letters]
    return fingerprint(reduce(lambda left, right: tree.Operation(left, "×", right), factors))


def _number(text: str, mark: DecimalMark) -> Fraction | None:
    """Whatever can be read without the grammar. A stray `2,5` among points is still 2.5."""
    if _NUMERAL.fullmatch(text):
        other: DecimalMark = "comma" if mark == "point" else "point"
        quantity = read_quantity(text, mark) or read_quantity(text, other)
        return quantity.numeral.value if quantity else None
    if (found := _E_NOTATION.fullmatch(text)) and (size := _number(found[1], mark)) is not None:
        return size * Fraction(10) ** (int(found[3]) * (1 if found[2] in "+" else -1))
    if found := _RECURRING.fullmatch(text):
        whole, fixed, repeated = found[1], found[2], found[3] or found[4] or found[5]
        tail = Fraction(int(repeated), 10 ** len(repeated) - 1)
        return (int(whole + fixed) + tail) / Fraction(10 ** len(fixed))
    if (found := _PER_CENT.fullmatch(text)) and (size := _number(found[1], mark)) is not None:
        return size / 100
    return number_in_words(text, mark)


def _size(text: str, mark: DecimalMark) -> Node | Fraction | None:
    """What stands before a unit: a number, or something like 3π or 4.5 × 10³."""
    if (value := _number(text, mark)) is not None:
        return value
    node = expression(text, mark)
    if node is None or (worked := evaluate(node, {})) is None:
        return None
    return worked if isinstance(worked, Fraction) else node


def _measures(text: str, mark: DecimalMark) -> Iterator[Hashable]:
    if price := _PRICE.fullmatch(text):
        text = f"{price[1]}{price[3]} {price[2]}"
    if not (any(map(str.isnumeric, text)) or "π" in text or opens_with_a_number(text)):
        return
    if len(parts := _NEXT_PART.split(text)) > 1 and (total := _total(parts, mark)):
        yield total
    # The longest number first, so that `twenty one cats` is not twenty of `one cats`.
    for gap in reversed(list(_START_OF_A_UNIT.finditer(text))[:_MOST_SPLITS]):
        name = text[gap.end() :]
        if name[0] in "×÷/*%.,:)" or (size := _size(text[: gap.start()], mark)) is None:
            continue
        units = meanings(name)
        for unit in units:
            yield ("measure", _scaled(size, unit.factor), unit.dimension)
        if not units and _THINGS.fullmatch(name):
            yield ("count", _scaled(size, Fraction(1)), folded(name))
        return


def _scaled(size: Node | Fraction, factor: Fraction) -> Hashable:
    if isinstance(size, Fraction):
        return str(size * factor)
    return fingerprint(tree.Operation(size, "×", tree.number_node(factor)))


def _total(parts: list[str], mark: DecimalMark) -> Hashable | None:
    """`1 h 30 min` and `5 ft 3 in`. Each unit is smaller than the last, or it is a list."""
    total, dimensions = Fraction(0), set()
    last = None
    for part in parts:
        quantity = read_quantity(part, mark)
        if not quantity or quantity.before or not (unit := find_unit(quantity.after.strip())):
            return None
        if quantity.numeral.value < 0 or (last and unit.factor >= last.factor):
            return None
        last = unit
        total += quantity.numeral.value * unit.factor
        dimensions.add(unit.dimension)
    return ("measure", str(total), dimensions.pop()) if len(dimensions) == 1 else None


def _times(text: str, mark: DecimalMark) -> Iterator[Hashable]:
    """`3:30 pm` is `15:30`, and `half past three` is `3:30`."""
    if (clock := _CLOCK.fullmatch(text)) and (clock[3] or clock[4] or ":" in text):
        hour, minutes = int(clock[1]), int(clock[2] or 0)
        if clock[3] and hour <= 12:
            hour = hour % 12 + (12 if clock[3] in "pP" else 0)
        yield ("time", hour * 60 + minutes)
    elif spoken := _SPOKEN_TIME.fullmatch(text):
        hours, offset = _number(spoken[3] or spoken[4], mark), _number(spoken[1] or "0", mark)
        if hours and offset is not None and hours <= 12 and offset <= 30:
            offset *= (60 if offset < 1 else 1) * (-1 if spoken[2] == "to" else 1)
            yield ("time", (hours * 60 + offset - 60) % 720 + 60)
