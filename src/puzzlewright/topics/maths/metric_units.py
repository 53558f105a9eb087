"""Converting between metric units."""

from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, Form, Topic, at_level, in_parts, worded

_Pair = tuple[str, int, str]
"""A unit, and how many it is of a smaller one."""

_EVERYDAY = (
    ("cm", 10, "mm"),
    ("m", 100, "cm"),
    ("km", 1000, "m"),
    ("kg", 1000, "g"),
    ("litres", 1000, "ml"),
)
_RARER = (("m", 1000, "mm"), ("g", 1000, "mg"), ("tonnes", 1000, "kg"), ("litres", 100, "cl"))
_AREAS = (("m²", 10000, "cm²"), ("cm²", 100, "mm²"))
_ONE_PLACE, _TWO_PLACES = in_parts(range(2, 100), 10), in_parts(range(3, 500, 7), 100)
_SHORT = (4, 5, 7, 8, 25, 30, 50, 75)


def _to_small(pair: _Pair, amount: Fraction) -> str:
    return worded("{0} {1} in {3}", amount, *pair)


def _to_large(pair: _Pair, amount: Fraction) -> str:
    return worded("{0} {3} in {1}", amount * pair[1], *pair)


def _two_units(pair: _Pair, wholes: int, rest: int) -> str | None:
    """The small part is short of a digit, so 2 kg 50 g tempts 250 g and 2500 g."""
    large, factor, small = pair
    large = large.removesuffix("s") if wholes == 1 else large
    return f"{wholes} {large} {rest} {small} in {small}" if 10 * rest < factor else None


TOPIC = Topic(
    "metric-units",
    "Metric units",
    {
        "medium": "Length, mass and capacity, with decimals: 2.5 m in cm",
        "easy": "Whole numbers of everyday units: 3 kg in g",
        "hard": "Small decimals, two units at once, and areas: 2 kg 50 g in g",
    },
    at_level(
        easy=(
            Form(_to_small, _EVERYDAY, range(2, 16), turns=2),
            Form(_to_large, _EVERYDAY, range(2, 16)),
        ),
        medium=(
            Form(_to_small, _EVERYDAY, _ONE_PLACE, answers=DECIMAL),
            Form(_to_large, _EVERYDAY, _ONE_PLACE, answers=DECIMAL),
        ),
        hard=(
            Form(_to_small, _EVERYDAY[1:] + _RARER, _TWO_PLACES, answers=DECIMAL),
            Form(_to_large, _EVERYDAY[1:] + _RARER, _TWO_PLACES, turns=2, answers=DECIMAL),
            Form(_two_units, _EVERYDAY, range(1, 10), _SHORT),
            Form(_to_small, _AREAS, _ONE_PLACE[:40], answers=DECIMAL),
            Form(_to_large, _AREAS, _ONE_PLACE[:40], answers=DECIMAL),
        ),
    ),
    other_names=("measures", "measurement", "conversions", "unit-conversion"),
)
