"""`0 500 at 350 ml step 50` -> the ticks and labels of a number line or a scale, and a reading."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount, amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.counts import ticks_out, written
from puzzlewright.cells.diagrams.diagram import BadValues, Fact
from puzzlewright.core.locales import words_of
from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.maths.numerals import Style, leading_place, places_in

_LONGEST_NUMBER, _MOST_WORDS, _USUAL_STEPS = 9, 6, 10


class Given(NamedTuple):
    low: Fraction
    high: Fraction
    at: Amount
    step: Fraction | None


def given_in(values: str, notation: Notation) -> Given:
    ends, _, rest = values.partition(" at ")
    reading, has_step, step_text = rest.partition(" step ")
    at, step = _amount(reading, notation), _amount(step_text, notation)
    words = [it for it in ends.split() if it != "to"]
    if not at or (has_step and not step) or len(words) > _MOST_WORDS:
        raise BadValues
    for cut in range(1, len(words)):
        low, high = (_amount(" ".join(it), notation) for it in (words[:cut], words[cut:]))
        if low and high and all(it.name in ("", at.name) for it in (low, high, step or at)):
            return Given(Fraction(low.size), Fraction(high.size), at, step and Fraction(step.size))
    raise BadValues


def _amount(text: str, notation: Notation) -> Amount | None:
    amount = amount_in(cell_of(text.strip(), notation))
    if not amount or not isinstance(amount.size, Fraction) or not amount.numeral:
        return None
    if len(written(abs(amount.size), notation.decimal)) > _LONGEST_NUMBER:
        raise BadValues("long", most=_LONGEST_NUMBER)
    return amount


def _is_round(size: Fraction) -> bool:
    return size / leading_place(size) in (1, 2, Fraction(5, 2), 5)


@dataclass(frozen=True)
class Graduation:
    low: Fraction
    step: Fraction
    steps: int
    at: int
    """The tick that is to be read, where the first is 0."""
    style: Style
    decimal: DecimalMark

    @classmethod
    def of(cls, given: Given, decimal: DecimalMark, most: int) -> "Graduation":
        low, high, value = given.low, given.high, Fraction(given.at.size)
        if not low <= value <= high or low == high:
            raise BadValues("outside")
        assert given.at.numeral
        style = given.at.numeral.style
        style = style if style.bottom > 1 else Style(group=style.group)
        step = given.step if given.step is not None else _step(given, style, most)
        if step <= 0 or (high - low) % step or (value - low) % step:
            raise BadValues("between")
        if high - low > most * step:
            raise BadValues("crowded", most=most)
        return cls(low, step, int((high - low) / step), int((value - low) / step), style, decimal)

    def value(self, tick: int) -> Fraction:
        return self.low + tick * self.step

    def text(self, value: Fraction) -> str:
        return written(value, self.decimal, self.style if value % 1 else Style())

    def label(self, tick: int) -> str:
        return self.text(self.value(tick))

    def main_ticks(self, most: int) -> range:
        """Those at round numbers, with no more than `most` gaps between them."""
        for every in range(math.ceil(self.steps / most), self.steps):
            size = every * self.step
            is_fit = _is_round(size) and (self.style.bottom == 1 or not size % 1)
            if is_fit and not self.steps % every and not self.low % size:
                return range(0, self.steps + 1, every)
        return range(0, self.steps + 1, self.steps)

    def _around(self, labelled: list[int]) -> tuple[int, int]:
        before = max(it for it in labelled if it <= self.at)
        return before, min(it for it in labelled if it >= self.at)

    def seen(self, labelled: list[int], language: str) -> dict[str, str]:
        """It counts from a label that is not the reading, and never in ones from 0."""
        words = words_of("diagrams/numberline", language)["seen"]
        ways = [("after", it) for it in labelled if it < self.at][-1:]
        ways = [(way, it) for way, it in ways if self.value(it) or self.step != 1]
        ways += [("before", it) for it in labelled if it > self.at]
        way, start = ways[0] if self.at < self.steps else ("last", self.at)
        return {
            "labels": "; ".join(map(self.label, labelled)),
            "steps": str(self.steps),
            "place": words[way].format(count=abs(self.at - start), label=self.label(start)),
        }

    def reading(self, labelled: list[int], unit: str = "") -> Fact:
        """Nobody reads a number that lies beyond the ends, unless by losing its sign."""
        value, high = self.value(self.at), self.value(self.steps)
        slips = [
            (rule, self.text(it) + unit)
            for rule, it in self._slips(labelled)
            if it != value and (self.low <= it <= high or rule == "sign-lost")
        ]
        return Fact(self.text(value) + unit, slips, has_near_misses=False)

    def _slips(self, labelled: list[int]) -> Iterator[tuple[str, Fraction]]:
        before, after = self._around(labelled)
        start, value, count = self.value(before), self.value(self.at), self.at - before
        if self.style.bottom > 1:
            gap = self.value(after) - start
            yield "ticks-not-gaps", start + gap * Fraction(count + 1, after - before + 1)
            yield "ticks-not-gaps", start + gap * Fraction(count, after - before + 1)
        else:
            place = leading_place(self.step)
            yield "tick-as-one", start + count * (1 if self.step > 1 else place)
            yield from (("step-misread", start + count * it) for it in (place, 2 * self.step))
        if value < 0:
            yield "sign-lost", -value
            yield "counted-wrong-way", start - count * self.step
        yield "counted-wrong-way", self.value(before + after - self.at)
        yield from ticks_out(value, self.step)

    def step_size(self, unit: str = "") -> Fact:
        slips = [("tick-as-one", Fraction(1))]
        slips += [("step-misread", it) for it in (self.step * 2, self.step / 2)]
        return Fact(self.text(self.step) + unit, [(by, self.text(it) + unit) for by, it in slips])

    def showing(self, value: Cell, like: Amount | None = None) -> str | None:
        amount = amount_in(value)
        if not amount or not isinstance(size := amount.size, Fraction):
            return None
        if amount.unit:
            if not like or not like.unit or like.unit.dimension != amount.unit.dimension:
                return None
            size *= amount.unit.factor / like.unit.factor
        at = f"{self.text(size)} {like.name}" if like else self.text(size)
        if self.style.bottom > 1 and not size % 1:
            return None
        return f"{self.label(0)} to {self.label(self.steps)} at {at} step {self.text(self.step)}"


def _step(given: Given, style: Style, most: int) -> Fraction:
    """A fraction's own parts, or else the round step that gives nearest to ten."""
    if style.bottom > 1:
        return Fraction(1, style.bottom)
    span, offset = given.high - given.low, Fraction(given.at.size) - given.low
    finest = 10 ** max(places_in(it) or 0 for it in (given.low, span, offset))
    steps = [span / it for it in sorted(range(1, most + 1), key=lambda n: abs(n - _USUAL_STEPS))]
    for step in steps:
        if _is_round(step) and not offset % step and not step * finest % 1:
            return step
    raise BadValues("crowded", most=most)
