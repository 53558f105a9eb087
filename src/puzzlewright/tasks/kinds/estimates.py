"""A sum to estimate: `Estimate 49 × 21`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice, product

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Style, leading_place, nearest, places_in
from puzzlewright.maths.tree import Node, Number
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict, doubtful
from puzzlewright.tasks.wholes import grouped_as

_FAIR, _ARGUABLE = Fraction(1, 10), Fraction(1, 3)
"""How far out an estimate may be, as a share of the value, however it was reached."""
_MOST_NUMBERS, _VAST = 6, Fraction(10**30)


@dataclass(frozen=True)
class Estimate(Task):
    node: Node
    exact: Fraction

    @property
    def is_open(self) -> bool:
        return True

    @cached_property
    def _numbers(self) -> list[Number]:
        """Those that may be rounded, which an index may not."""
        powers = (it for it in tree.walk(self.node) if isinstance(it, tree.Operation))
        indices = [n for it in powers if it.sign == "^" for n in tree.numbers_in(it.right)]
        return [it for it in tree.numbers_in(self.node) if not any(it is n for n in indices)]

    def _with(self, values: tuple[Fraction, ...] | list[Fraction]) -> Fraction | None:
        new = {id(old): tree.number_node(it) for old, it in zip(self._numbers, values, strict=True)}
        value = evaluate(tree.rewritten(self.node, lambda part: new.get(id(part))), {})
        return None if value is None else Fraction(value)

    @cached_property
    def _usual(self) -> Fraction:
        """With each number to one significant figure, and a root to the nearest whole number."""
        value = self._with([_to_figures(it.numeral.value, 1) for it in self._numbers])
        if value and (places := places_in(value)) is not None and places < 6:
            return value
        return _to_figures(self.exact, 1 if abs(self.exact) < 10 else 2)

    @cached_property
    def _fair(self) -> set[Fraction]:
        choices = [_roundings(it.numeral.value) for it in self._numbers]
        alike = zip(*choices, strict=True)
        mixed = islice(product(*map(dict.fromkeys, choices)), 64)
        values = (it for it in map(self._with, (*alike, *mixed)) if it is not None)
        return {*values, *_roundings(self.exact)}

    def answer(self, key: Cell, manner: Manner) -> str:
        return manner.number(self._usual, Style())

    def judge(self, given: Cell) -> Verdict | None:
        if not (amount := amount_given(given)):
            return None
        size = Fraction(amount.size)
        if size == self._usual:
            return RIGHT
        gap = abs(size - self.exact) / abs(self.exact)
        if gap <= _FAIR or size in self._fair:
            return TOLERATED
        return None if amount.unit else doubtful("rough") if gap <= _ARGUABLE else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """As texts, since a near miss of an estimate is as good as the estimate."""
        sizes = [it.numeral.value for it in self._numbers]
        places = [leading_place(it) if it else Fraction(1) for it in sizes]
        found = [("point-miscounted", self._usual * it) for it in (10, Fraction(1, 10))]
        for rule, way in (("rounded-down", math.floor), ("rounded-up", math.ceil)):
            ends = [way(it / place) * place for it, place in zip(sizes, places, strict=True)]
            found.append((rule, self._with(ends) or Fraction(0)))
        step = leading_place(self._usual)
        found += [("far-estimate", self._usual + it * step) for it in (1, -1, 2, -2, 3, -3, 4, -4)]
        style = grouped_as(key)
        for rule, value in found:
            is_tidy = value % 1 == 0 or (abs(self._usual) < 100 and places_in(value))
            if (
                value * self.exact > 0
                and is_tidy
                and abs(value - self.exact) > _ARGUABLE * abs(self.exact)
            ):
                yield Slip(rule, manner.number(value, style))


def _to_figures(value: Fraction, count: int) -> Fraction:
    return value and nearest(value, leading_place(value) / 10 ** (count - 1))


def _roundings(value: Fraction) -> list[Fraction]:
    places = (nearest(value, Fraction(it)) or value for it in (1, 10, 100, 1000))
    return [_to_figures(value, 1), _to_figures(value, 2), *places, value]


def recognise(asked: Asked) -> Estimate | None:
    node = asked.node("sum")
    if not node or tree.is_plain_number(node) or len(tree.numbers_in(node)) > _MOST_NUMBERS:
        return None
    value = evaluate(node, {})
    return (
        Estimate(node, Fraction(value))
        if value and 1 / _VAST < abs(Fraction(value)) < _VAST
        else None
    )
