"""The name of a unit -> its size and what it measures, by the table in units.tsv."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.locales import entries, in_any_language, languages, own_words
from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import RAISED, cleaned, levelled

Dimension = tuple[tuple[str, int], ...]
"""Base units with their powers, in order: a speed is `(("m", 1), ("s", -1))`."""

_LONGEST = 60
_PREFIXES = {"G": 9, "M": 6, "k": 3, "h": 2, "da": 1, "": 0, "d": -1, "c": -2, "m": -3}
_PREFIXES |= {"µ": -6, "u": -6, "mc": -6, "n": -9, "p": -12}
_FACTOR = regex(r"([^\d^]+?)(?:\^\(?(-?[1-4])\)?|(?<=[ms])([23]|-[123]))?")
_AMERICAN = dict.fromkeys(("gal", "qt", "pt", "cup"), Fraction(3785411784, 4546090000))
_AMERICAN |= {"fl oz": _AMERICAN["pt"] * Fraction(20, 16), "ton": Fraction(2000, 2240)}
"""Each as a share of the British one."""


class Unit(NamedTuple):
    factor: Fraction
    """How many of the base units make one of these."""
    dimension: Dimension


_Table = dict[str, Unit]


@lru_cache(maxsize=1024)
def find_unit(name: str) -> Unit | None:
    """`km`, `square metres`, `kg m/s²`, `p`. A `pound` is a mass, and a `c` is a dollar's."""
    return _compound(cleaned(name), _table()) if 0 < len(name) <= _LONGEST else None


def meanings(name: str) -> list[Unit]:
    """All that a name may stand for: a pound may be money, a cent a euro's, a pint American."""
    if not (unit := find_unit(name)):
        return []
    if name.lower() in ("pound", "pounds"):
        return [unit, _table()["£"]]
    for symbol, share in _AMERICAN.items():
        if unit == _table()[symbol]:
            return [unit, unit._replace(factor=unit.factor * share)]
    if unit == _table()["c"]:
        return [unit, unit._replace(dimension=_table()["€"].dimension)]
    return [unit]


def combined(first: Dimension, second: Dimension, times: int) -> Dimension:
    """The first, multiplied by a power of the second."""
    powers = Counter(dict(first))
    powers.update({base: power * times for base, power in second})
    return tuple(sorted((base, power) for base, power in powers.items() if power))


def _compound(name: str, table: _Table) -> Unit | None:
    if whole := _simple(name, table):
        return whole
    name = re.sub(f"⁻?[{RAISED}]+", lambda power: f"^{levelled(power[0])}", name).replace("−", "-")
    for pattern, replacement in _in_words():
        name = pattern.sub(replacement, name)
    whole = Unit(Fraction(1), ())
    for place, side in enumerate(name.split("/")):
        for part in re.split("[ ·⋅*]", side):
            if not (found := _FACTOR.fullmatch(part)):
                return None
            power = int(found[2] or found[3] or 1) * (-1 if place else 1)
            # In ms⁻¹ the m is a metre, not a prefix.
            is_speed = found[1] == "ms" and power < 0 and not place
            for symbol, count in [("m", 1), ("s", power)] if is_speed else [(found[1], power)]:
                if not (unit := _simple(symbol, table)):
                    return None
                dimension = combined(whole.dimension, unit.dimension, count)
                whole = Unit(whole.factor * unit.factor**count, dimension)
    return whole if whole.dimension else None


def _simple(name: str, table: _Table) -> Unit | None:
    """Capitals matter only where they could tell symbols apart: `KG` is `kg`, `Mg` is not `mg`."""
    name = name.replace("μ", "µ")
    is_telling = len(name) == 1 or (len(name) == 2 and name[0] == "M" and name not in ("ML", "MM"))
    return table.get(name) or (None if is_telling else table.get(name.lower()))


@cache
def _in_words() -> list[tuple[re.Pattern[str], str]]:
    """`square metres`, `metres cubed`, `miles per hour`."""
    shapes = (
        ("square", r"\b(?:{}) ?(\w+)", r"\1^2"),
        ("cubic", r"\b(?:{}) ?(\w+)", r"\1^3"),
        ("squared", r" (?:{})\b", "^2"),
        ("cubed", r" (?:{})\b", "^3"),
        ("per", " (?:{}) | ?/ ?", "/"),
    )
    return [
        (re.compile(shape.format("|".join(map(re.escape, words))), re.IGNORECASE), replacement)
        for name, shape, replacement in shapes
        for words in [sorted(in_any_language("maths", name), key=lambda it: (-len(it), it))]
    ]


@cache
def _table() -> _Table:
    """A name may also end in s. Where two languages share one, the earlier has it."""
    table: _Table = {}
    names = [own_words("maths", language).get("units", {}) for language in languages()]
    for line in Path(__file__).with_name("units.tsv").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        symbols, size, counted, *prefixed = line.split("\t")
        own = symbols.split(",")
        base = Unit(Fraction(1), ((counted, 1),)) if counted in own else _compound(counted, table)
        assert base, counted
        for symbol in [own[0], *"".join(prefixed).split()]:
            prefix = next(symbol.removesuffix(it) for it in own if symbol.endswith(it))
            factor = base.factor * Fraction(size) * Fraction(10) ** _PREFIXES[prefix]
            words = [
                start + name + ending
                for language in names
                for start in (entries(language.get(prefix + "-", "")) if prefix else [""])
                for name in entries(language.get(own[0], ""))
                for ending in ("", "s")
            ]
            for name in [symbol, *([] if prefix else own), *words]:
                table.setdefault(name, base._replace(factor=factor))
    return table
