"""Converting between metric units."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import Decimals, Number


class _Pair(NamedTuple):
    large: Decimals
    small: Decimals
    mistaken: tuple[int, ...]
    """Factors that pupils use in place of the true one."""

    @property
    def factor(self) -> int:
        return int(self.large.scale // self.small.scale)


def _unit(name: str, measure: str, scale: int) -> Decimals:
    return Decimals(most_places=3, pattern=f"{{}} {name}", measure=measure, scale=scale)


_MM, _CM = _unit("mm", "length", 1), _unit("cm", "length", 10)
_METRES, _KM = _unit("m", "length", 1000), _unit("km", "length", 1000**2)
_GRAMS, _KG = _unit("g", "mass", 1000), _unit("kg", "mass", 1000**2)
_ML, _LITRES = _unit("ml", "volume", 1), _unit("litres", "volume", 1000)
_SQUARE_CM = _unit("cm²", "area", 100)
_FOR_1000 = (100, 10000, 10)

_EVERYDAY = (
    _Pair(_CM, _MM, (100, 1000)),
    _Pair(_METRES, _CM, (10, 1000)),
    _Pair(_KM, _METRES, _FOR_1000),
    _Pair(_KG, _GRAMS, _FOR_1000),
    _Pair(_LITRES, _ML, _FOR_1000),
)
_RARER = (
    _Pair(_METRES, _MM, _FOR_1000),
    _Pair(_GRAMS, _unit("mg", "mass", 1), _FOR_1000),
    _Pair(_unit("tonnes", "mass", 1000**3), _KG, _FOR_1000),
    _Pair(_LITRES, _unit("cl", "volume", 10), (10, 1000)),
)
_AREAS = (
    _Pair(_unit("m²", "area", 1000**2), _SQUARE_CM, (100, 1000, 100000)),
    _Pair(_SQUARE_CM, _unit("mm²", "area", 1), (10, 1000, 10000)),
)
_SHIFTS = (10, Fraction(1, 10), 100, Fraction(1, 100), 1000, Fraction(1, 1000))
_ONE_PLACE = tuple(Fraction(tenths, 10) for tenths in range(2, 100) if tenths % 10)
_TWO_PLACES = tuple(Fraction(count, 100) for count in range(3, 500, 7) if count % 10)


def _convert(given: str, value: Number, slips: list[Number], unit: Decimals) -> Item:
    """The point in any other place comes before a miscounted digit."""
    moved = [value * shift for shift in _SHIFTS]
    sensible = [slip for slip in slips + moved if slip < 1000**2]
    return Item(f"{given} in {unit.pattern.removeprefix('{} ')}", value, sensible, unit)


def _to_small(pair: _Pair, amount: Number) -> Item:
    slips: list[Number] = [amount * factor for factor in pair.mistaken]
    return _convert(pair.large.write(amount), amount * pair.factor, slips, pair.small)


def _to_large(pair: _Pair, amount: Number) -> Item:
    given = amount * pair.factor
    slips: list[Number] = [Fraction(given, factor) for factor in pair.mistaken]
    return _convert(pair.small.write(given), amount, slips, pair.large)


def _in_wholes(convert: Callable[[_Pair, Number], Item], pair: _Pair, amount: int) -> Item:
    large, small = (unit._replace(most_places=0) for unit in (pair.large, pair.small))
    return convert(pair._replace(large=large, small=small), amount)


def _two_units(pair: _Pair, large: int, small: int) -> Item | None:
    """The small part is short of a digit, so 2 kg 50 g tempts 250 g and 2500 g."""
    if 10 * small >= pair.factor:
        return None
    whole = large * pair.factor
    slips: list[Number] = [int(f"{large}{small}"), whole + 10 * small, 10 * whole + small]
    given = f"{pair.large.write(large)} {pair.small.write(small)}"
    return _convert(given, whole + small, slips, pair.small)


METRIC_UNITS = Topic(
    "metric-units",
    "Metric units",
    {
        "medium": "Length, mass and capacity, with decimals: 2.5 m in cm",
        "easy": "Whole numbers of everyday units: 3 kg in g",
        "hard": "Small decimals, two units at once, and areas: 2 kg 50 g in g",
    },
    at_level(
        easy=(
            Form(_in_wholes, [_to_small], _EVERYDAY, range(2, 16), turns=2),
            Form(_in_wholes, [_to_large], _EVERYDAY, range(2, 16)),
        ),
        medium=(Form(_to_small, _EVERYDAY, _ONE_PLACE), Form(_to_large, _EVERYDAY, _ONE_PLACE)),
        hard=(
            Form(_to_small, _EVERYDAY[1:] + _RARER, _TWO_PLACES),
            Form(_to_large, _EVERYDAY[1:] + _RARER, _TWO_PLACES, turns=2),
            Form(_two_units, _EVERYDAY, range(1, 10), (4, 5, 7, 8, 25, 30, 50, 75)),
            Form(_to_small, _AREAS, _ONE_PLACE[:40]),
            Form(_to_large, _AREAS, _ONE_PLACE[:40]),
        ),
    ),
    other_names=("measures", "measurement", "conversions", "unit-conversion"),
)
