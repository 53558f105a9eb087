"""The name of a unit -> its size and what it measures, by the table in units.tsv."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import MINUS, cleaned, with_carets

Dimension = tuple[tuple[str, int], ...]
"""Base units with their powers, in order: a speed is `(("m", 1), ("s", -1))`."""

_LONGEST = 60
_PREFIXES = {
    "G": ("giga", 9),
    "M": ("mega", 6),
    "k": ("kilo", 3),
    "h": ("hecto", 2),
    "da": ("deca", 1),
    "d": ("deci", -1),
    "c": ("centi", -2),
    "m": ("milli", -3),
    "µ": ("micro", -6),
    "u": ("micro", -6),
    "mc": ("micro", -6),
    "n": ("nano", -9),
    "p": ("pico", -12),
}
_POWERS_IN_WORDS = (
    (regex(r"\b(?:square|sq\.?) (\w+)", re.IGNORECASE), r"\1^2"),
    (regex(r"\b(?:cubic|cu\.?) (\w+)", re.IGNORECASE), r"\1^3"),
    (regex(r" (?:squared|sq)\b", re.IGNORECASE), "^2"),
    (regex(r" cubed\b", re.IGNORECASE), "^3"),
    (regex(r" (?:per|an?) | ?/ ?", re.IGNORECASE), "/"),
)
_FACTOR = regex(r"([^\d^]+?)(?:\^\(?(-?[1-4])\)?|(?<=[ms])([23]|-[123]))?")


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
    """All that a name may stand for: a pound may be money, and a cent may be a euro's."""
    if not (unit := find_unit(name)):
        return []
    if name.lower() in ("pound", "pounds"):
        return [unit, _table()["£"]]
    if unit == _table()["c"]:
        return [unit, unit._replace(dimension=_table()["€"].dimension)]
    return [unit]


def _compound(name: str, table: _Table) -> Unit | None:
    if whole := _simple(name, table):
        return whole
    name = with_carets(name).replace(MINUS, "-")
    for pattern, replacement in _POWERS_IN_WORDS:
        name = pattern.sub(replacement, name)
    factor, powers = Fraction(1), Counter[str]()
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
                factor *= unit.factor**count
                powers.update({base: times * count for base, times in unit.dimension})
    dimension = tuple(sorted((base, times) for base, times in powers.items() if times))
    return Unit(factor, dimension) if dimension else None


def _simple(name: str, table: _Table) -> Unit | None:
    """Capitals matter only where they could tell symbols apart: `KG` is `kg`, `Mg` is not `mg`."""
    name = name.replace("μ", "µ")
    is_telling = len(name) == 1 or (len(name) == 2 and name[0] == "M" and name not in ("ML", "MM"))
    return table.get(name) or (None if is_telling else table.get(name.lower()))


@cache
def _table() -> _Table:
    table: _Table = {}
    for line in Path(__file__).with_name("units.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            _enter(table, *line.split("\t"))
    return table


def _enter(
    table: _Table, symbols: str, names: str, size: str, counted: str, prefixed: str = ""
) -> None:
    own = [symbol for symbol in symbols.split(",") if symbol]
    words = [name + ending for name in names.split(",") if name for ending in ("", "s")]
    base = Unit(Fraction(1), ((counted, 1),)) if counted in own else _compound(counted, table)
    assert base, counted
    unit = base._replace(factor=base.factor * Fraction(size))
    table.update(dict.fromkeys(own + words, unit))
    for symbol in prefixed.split():
        prefix = next(symbol.removesuffix(it) for it in own if symbol.endswith(it))
        word, power = _PREFIXES[prefix]
        scaled = unit._replace(factor=unit.factor * Fraction(10) ** power)
        table.update(dict.fromkeys([symbol, *(word + name for name in words)], scaled))
