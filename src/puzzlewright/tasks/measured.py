"""A value worked out from measures or data, with its slips -> a task that allows for rounding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from puzzlewright.cells.amounts import Amount
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral, Style, leading_place, nearest, places_in
from puzzlewright.maths.signs import PRICE_SIGNS
from puzzlewright.maths.values import Value
from puzzlewright.tasks.forms import Form
from puzzlewright.tasks.numbers import NumberTask, amount_given, with_unit
from puzzlewright.tasks.task import TOLERATED, UNFINISHED, Slip, Verdict

Slips = Sequence[tuple[str, Value | None]]
_MOST_LOST = Fraction(1, 8)
"""A slip that rounding would change by more is no longer that slip."""
_MOST_ZEROS = 12


@dataclass(frozen=True, kw_only=True)
class Measured(NumberTask):
    mistakes: Slips = ()
    also: Sequence[Value] = ()
    """Other fair results, such as those with 3.14 for π."""
    above: Fraction | None = Fraction(0)
    below: Fraction | None = None
    """Any possible answer lies between these two, and is neither."""
    is_unsure: bool = False

    @property
    def is_tentative(self) -> bool:
        return self.is_unsure

    def allows(self, given: Cell) -> bool:
        amount = amount_given(given)
        one = amount and self.in_unit(Fraction(1), amount.name if amount.unit else self._asked_unit)
        return not amount or not one or self._is_possible(Fraction(amount.size) / Fraction(one))

    def judge(self, given: Cell) -> Verdict | None:
        verdict, amount = super().judge(given), amount_given(given)
        if verdict and not verdict.is_right and amount and self._is_rounded_to(amount):
            verdict = UNFINISHED if self.form.place(self.value) else TOLERATED
        is_rounded = amount and amount.numeral and not isinstance(self.value, Fraction)
        is_unfinished = verdict and verdict.is_right and is_rounded and self.form.shape == "exact"
        return UNFINISHED if is_unfinished else verdict

    def _is_possible(self, value: Value) -> bool:
        return (self.above is None or value > self.above) and (
            self.below is None or value < self.below
        )

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        return ((value, TOLERATED) for value in self.also)

    def _is_rounded_to(self, amount: Amount) -> bool:
        """A value that never ends may be given to two figures, and a decimal to three."""
        given, is_endless = amount.numeral, not isinstance(self.value, Fraction)
        if not given or given.style.form != "decimal":
            return False
        if place := self.form.place(self.value):
            unrounded = replace(self, form=Form(unit=self.form.unit))
            return given.step < place and unrounded._is_rounded_to(amount)
        zeros = range(1 if given.style.places else _MOST_ZEROS * is_endless)
        steps = [given.step * 10**it for it in zeros]
        values = [self._expected(it, amount) for it in (self.value, *self.also)]
        return any(
            nearest(Fraction(value), step) == given.value
            for value in filter(None, values)
            for step in steps
            if abs(given.value) >= step * (10 if is_endless else 100)
        )

    def answer(self, key: Cell, manner: Manner) -> str | None:
        """Beside a key such as 9π cm², no part of it but the unit is a model."""
        amount = amount_given(key)
        if not amount or amount.numeral or not amount.node:
            return super().answer(self._model(key), manner)
        name = amount.name if self.in_unit(self.value, amount.name) else self._asked_unit
        value = self.in_unit(self.value, name or self._asked_unit)
        exact = None if value is None or self.form.place(value) else manner.exact(value)
        if not exact:
            return super().answer(key.of(()), manner)
        name = name if "^" in key.typed else name.replace("^2", "²").replace("^3", "³")
        model = quantity_in(key)
        lead = model.before if model and model.before.rstrip().endswith("=") else ""
        return lead + with_unit(exact, name)

    def _model(self, key: Cell) -> Cell:
        """A key in the wrong kind of unit is no model."""
        amount = amount_given(key)
        return key.of(()) if amount and self.in_unit(self.value, amount.name) is None else key

    def _written(self, value: Value, unit: str, like: Style | None, manner: Manner) -> str:
        """A value that never ends is rounded, unless it is asked for exactly."""
        is_endless = not isinstance(value, Fraction) or places_in(value) is None
        is_decimal = like.form == "decimal" if like else not manner.exact(value)
        is_money = unit in PRICE_SIGNS
        if (
            is_endless
            and is_decimal
            and not is_money
            and not self.form.place(value)
            and self.form.shape in ("", "decimal", "percentage")
        ):
            places = like.places if like else 0
            step = min(leading_place(Fraction(value)) / 100, Fraction(1, 10 ** (places or 1)))
            style = Style(places=places_in(step) or 0, padded=True)
            return manner.number(nearest(Fraction(value), step), style)
        return super()._written(value, unit, None if self.form.shape == "exact" else like, manner)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        amount = amount_given(key)
        numeral = amount and amount.numeral
        for rule, value in self.mistakes:
            if value is None or not self._is_possible(value):
                continue
            if not numeral:
                is_alike = not amount or isinstance(value, Fraction) == isinstance(
                    amount.size, Fraction
                )
                text = replace(self, value=value).answer(key, manner)
                if text and (manner.exact(value) or is_alike):
                    yield Slip(rule, text)
            elif numeral.style.form != "decimal":
                yield from [Slip(rule, value)] if isinstance(value, Fraction) else ()
            elif one := self.in_keys_unit(Fraction(1), key):
                counted = Fraction(value) * Fraction(one)
                rounded = self._as_rounded(counted, numeral, key)
                if abs(rounded - counted) <= abs(counted) * _MOST_LOST:
                    yield Slip(rule, rounded / Fraction(one))

    def _as_rounded(self, value: Fraction, numeral: Numeral, key: Cell) -> Fraction:
        """To the key's places, unless the key is exact and this is a short decimal too."""
        is_exact = (
            isinstance(self.value, Fraction) and self.in_keys_unit(self.value, key) == numeral.value
        )
        if is_exact and not self.form.place(self.value) and places_in(value) in (0, 1, 2):
            return value
        return nearest(Fraction(self.form.rounded(value)), numeral.step)
