"""A figure's typed values -> its lengths and angles, known or not."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.diagram import BadValues
from puzzlewright.core.locales import entries, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.manner import manner_of
from puzzlewright.maths.polynomials import coefficients_of
from puzzlewright.maths.units import find_unit

DEGREES = "°"
_LEAST, _MOST, _LONGEST_LABEL, _MOST_WORDS = Fraction(1, 1000), 10**6, 12, 24
_BETWEEN = regex(r"[,;]? +|=")
_SPACED_SIGN = regex(r" *(\+) *| +([-−]) +")
_BY = regex(r"(?<=[\d m])[x*](?=[\d ])|×| by ")


class Size(NamedTuple):
    """It comes to `times` × its letter + `number`."""

    shown: str
    number: Fraction
    unit: str = ""
    letter: str = ""
    times: Fraction = Fraction(0)
    name: str = ""
    """What it is said to be, as `radius`."""

    @property
    def text(self) -> str:
        return self.shown + " " * (self.unit not in ("", DEGREES)) + self.unit

    @property
    def is_a_letter(self) -> bool:
        return self.times == 1 and not self.number

    @property
    def length(self) -> Fraction:
        return self.number * unit.factor if (unit := find_unit(self.unit)) else self.number


def written(value: Fraction, unit: str, notation: Notation) -> str:
    manner = manner_of("", "", notation.decimal)._replace(has_decimals=True)
    return Size(manner.number(value), value, unit).text


def one_of(unit: str) -> Fraction:
    """What a `length` is divided by, to count it in this unit."""
    return Size("", Fraction(1), unit).length


def sizes_in(values: str, notation: Notation, names: Sequence[str] = ()) -> list[Size]:
    """Each may follow one of the names, in the words that questions use for it."""
    known = {
        word: name
        for language in notation.languages
        for name in names
        for entry in entries(words_of("stories", language)["figures"][name])
        for word in entry.split()[-1:]
    }
    known |= {name[0]: name for name in names if name in ("radius", "diameter")}
    words = list(filter(None, _BETWEEN.split(_SPACED_SIGN.sub(r"\1\2", values))))
    if len(words) > _MOST_WORDS:
        raise BadValues
    sizes: list[Size] = []
    name = ""
    for word in words:
        if not name and word.lower() in known:
            name = known[word.lower()]
        elif sizes and not name and not sizes[-1].unit and _is_a_unit(word):
            sizes[-1] = sizes[-1]._replace(unit=word)
        else:
            sizes.append(_size(word, notation)._replace(name=name))
            name = ""
    if name:
        raise BadValues
    return sizes


def lengths_in(values: str, notation: Notation, names: Sequence[str] = ()) -> list[Size]:
    """`7 cm 4 cm`, `7 cm by 4 cm`, `7x4 cm`."""
    sizes = sizes_in(_BY.sub(" ", values), notation, names)
    if any(it.letter or it.unit == DEGREES for it in sizes):
        raise BadValues
    return with_units(sizes)


def with_units(lengths: Sequence[Size]) -> list[Size]:
    """A number that has no unit takes the last that is given."""
    unit = next((it.unit for it in lengths[::-1] if it.unit), "")
    return [it if it.unit or it.letter else it._replace(unit=unit) for it in lengths]


def asks_for(sizes: Sequence[Size], asked: str, slots: Mapping[str, Cell] | None) -> bool:
    """Whether what is asked is the letter among these."""
    unknown = [it for it in sizes if it.letter]
    if asked == "letter" and slots:
        return any(slots["letter"].line.removesuffix(DEGREES) == it.letter for it in unknown)
    is_plain = asked == "missing" and all(it.is_a_letter for it in unknown)
    return bool(unknown) and (is_plain or not asked)


def _is_a_unit(word: str) -> bool:
    unit = find_unit(word)
    return word == DEGREES or bool(unit and unit.dimension == (("m", 1),))


def _size(word: str, notation: Notation) -> Size:
    if len(word) > _LONGEST_LABEL:
        raise BadValues
    bare = word.replace("º", DEGREES).replace(DEGREES, "")
    cell, unit = cell_of(bare, notation), DEGREES * (bare != word)
    amount = amount_in(cell)
    if amount and amount.node and amount.numeral and (not amount.name or _is_a_unit(amount.name)):
        if not _LEAST <= amount.size <= _MOST:
            raise BadValues
        shown = bare.removesuffix(amount.name)
        return Size(shown, amount.numeral.value, amount.name or unit)
    if bare == "?":
        return Size(bare, Fraction(0), unit, bare, Fraction(1))
    letters = tree.unknowns(cell.node) if cell.node else ()
    terms = cell.node and len(letters) == 1 and coefficients_of(cell.node, min(letters), 1)
    if not terms or terms[1] <= 0:
        raise BadValues
    return Size(cell.line, terms[0], unit, min(letters), terms[1])
