"""A measure to put in another unit: `2.5 m in cm`, `3 km = ? m`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import measure_of, units_in, with_units
from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.units import find_unit, meanings
from puzzlewright.maths.values import Value, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import TOLERATED, Slip, Verdict

_METRIC_FACTORS = (10, 100, 1000)
_TENTH = Fraction(1, 10)
_POWERS = {"²": 2, "2": 2, "³": 3, "3": 3}
_ROUGHLY = Fraction(1, 8)
"""A foot is taught as 30 cm, and a litre as 2 pints."""


@dataclass(frozen=True)
class Conversion(NumberTask):
    number: Fraction
    factor: Fraction
    """What the first number given must be multiplied by."""
    elsewhere: tuple[Fraction, ...] = ()
    """What it comes to where the units have other sizes."""

    @property
    def is_metric(self) -> bool:
        return str(self.factor.numerator * self.factor.denominator).rstrip("0") == "1"

    @property
    def is_rough(self) -> bool:
        return self.factor.numerator > 20 and self.factor.denominator > 1

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        yield from ((value, TOLERATED) for value in self.elsewhere)
        for value in (Fraction(self.value), *self.elsewhere):
            if given and self.is_rough and abs(given.value - value) <= abs(value) * _ROUGHLY:
                yield given.value, TOLERATED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """2.5 m in cm -> 25, 2500 and 0.025."""
        number, factor = self.number, self.factor
        rest = Fraction(self.value) - number * factor
        if self.is_metric and (power := _POWERS.get(self.unit[-1])):  # 2 m² in cm² -> 200
            zeros = len(str(max(factor, 1 / factor))) - 1
            along = Fraction(10) ** (zeros // power * (1 if factor > 1 else -1))
            yield from (Slip("wrong-factor", number * along**it) for it in (1, 2, 3))
        if factor in (60, Fraction(1, 60)) and not rest:  # 2.5 hours in minutes -> 250 and 170
            yield Slip("hundred-minute-hour", number * (100 if factor > 1 else Fraction(1, 100)))
            whole, part = divmod(number if factor > 1 else number * factor, 1)
            muddled = whole * 60 + part * 100 if factor > 1 else whole + part * Fraction(3, 5)
            yield Slip("hundred-minute-hour", muddled)
        if self.is_metric:
            others = [Fraction(each) ** (1 if factor > 1 else -1) for each in _METRIC_FACTORS]
            shorter = factor * (_TENTH if factor > 1 else 10)
            factors = [it for it in dict.fromkeys([shorter, *others]) if it not in (1, factor)]
            yield from (Slip("wrong-factor", number * it + rest) for it in factors)
        if self.is_metric and 0 < 10 * rest < factor:  # 2 kg 50 g in g -> 2500
            yield Slip("zero-left-out", number * factor + 10 * rest)
        if not rest:
            yield Slip("converted-backwards", number / factor)
        if self.is_metric:
            yield Slip("wrong-factor", number * factor * (10 if factor > 1 else _TENTH) + rest)


def recognise(asked: Asked) -> Conversion | None:
    gap, given = asked.node("gap"), asked.node("amount")
    if "smaller" in asked.slots:
        smaller = asked.node("smaller")
        given = given and smaller and tree.Operation(given, tree.AND, smaller)
    if asked.phrase == "maths":
        node, target = _with_a_blank(asked.node("equation"))
    elif "unit" not in asked.slots:
        node, target = _with_a_blank(gap and given and tree.Relation((given, gap), ("=",)))
    elif "gap" in asked.slots and not isinstance(gap, tree.Blank):
        return None
    else:
        node, target = given, asked.slots["unit"].typed
    node = node and with_units(node)
    measured, unit = node and measure_of(node), find_unit(target)
    if not node or not measured or not unit or measured.dimension != unit.dimension:
        return None
    first = units_in(node)[0]
    number, start = value_of(first.body), find_unit(first.unit)
    if number is None or not start or not isinstance(measured.size, Fraction):
        return None
    factor = start.factor / unit.factor if start.dimension == unit.dimension else Fraction(1)
    value, form = measured.size / unit.factor, asked.form
    share = _share_in_america(first.unit) / _share_in_america(target)
    elsewhere = (value * share,) if share != 1 and len(units_in(node)) == 1 else ()
    return Conversion(
        number, factor, elsewhere, value=value, unit=target, form=form, names_its_unit=True
    )


def _share_in_america(name: str) -> Fraction:
    usual, *others = meanings(name)
    alike = (it.factor / usual.factor for it in others if it.dimension == usual.dimension)
    return next(alike, Fraction(1))


def _with_a_blank(node: tree.Node | None) -> tuple[tree.Node | None, str]:
    match node and with_units(node):
        case tree.Relation(
            (given, tree.Measure(tree.Blank(), unit) | tree.Variable(unit))
            | (tree.Measure(tree.Blank(), unit), given),
            ("=",),
        ):
            return given, unit
    return None, ""
