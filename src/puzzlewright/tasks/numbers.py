"""What all questions share whose answer is one number: judging it, its unit and its form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.amounts import PER_CENT, Amount, amount_in, place_counted
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.cells.shapes import name_and_rest
from puzzlewright.core.locales import in_any_language
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral, Style, leading_place, nearest, places_in
from puzzlewright.maths.signs import PRICE_SIGNS
from puzzlewright.maths.units import Unit, find_unit, meanings
from puzzlewright.maths.values import Value, are_equal, scaled
from puzzlewright.tasks.forms import ANY_FORM, Form
from puzzlewright.tasks.task import (
    RIGHT,
    TOLERATED,
    UNFINISHED,
    WRONG,
    Slip,
    Task,
    Verdict,
    doubtful,
)

_UNIT_CHANGES = (10, 12, 24, 60, 100, 1000, 3600)


def amount_given(cell: Cell) -> Amount | None:
    """The amount in an answer, without an `x =` or an `about` before it."""
    cell = name_and_rest(cell)[1]
    if len(cell.items) > 1 and cell.words[0] in {"≈", "~", "=", *in_any_language("maths", "about")}:
        cell = cell.of(cell.items[1:]).trimmed
    return amount_in(cell)


def is_rounding_of(value: Value, answer: Numeral) -> bool:
    """1/3 -> 0.33 or 0.34, and 3.4 -> 3 or 4. But 0.1 for 0.01 is a misplaced point."""
    if answer.style.places and answer.value and abs(Fraction(value)) < answer.step / 2:
        return False
    return answer.style.form == "decimal" and abs(answer.value - Fraction(value)) < answer.step


def has_figures(answer: Numeral) -> bool:
    """Whether it has enough to stand for a value that never ends: 1.4 or 141, but not 1 or 14."""
    return len(str(abs(answer.value) / answer.step)) >= (2 if answer.style.places else 3)


def as_rounding(value: Value, answer: Numeral) -> Verdict | None:
    """A value whose decimal never ends invites rounding, to two figures or more."""
    if not is_rounding_of(value, answer):
        return None
    is_invited = not isinstance(value, Fraction) or places_in(value) is None
    is_nearest = nearest(Fraction(value), answer.step) == answer.value
    return TOLERATED if is_invited and has_figures(answer) and is_nearest else doubtful("rounded")


def with_unit(number: str, unit: str) -> str:
    if unit in PRICE_SIGNS:
        unit += " " * (len(unit) > 1)
        return f"{number[0]}{unit}{number[1:]}" if not number[0].isdigit() else unit + number
    return number + ("" if unit in ("", "%", "°", "p", "c", "¢") else " ") + unit


def _unit(name: str) -> Unit | None:
    return PER_CENT if name == "%" else find_unit(name)


@dataclass(frozen=True, kw_only=True)
class NumberTask(Task):
    value: Value
    unit: str = ""
    """What the value, and the value of each slip, counts."""
    form: Form = ANY_FORM
    names_its_unit: bool = False
    """Whether the question says what unit to answer in."""

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        """What other readings of the question come to, each with what it makes of the key."""
        return iter(())

    @property
    def fair_values(self) -> list[float]:
        values = (it for it, verdict in self.other_values(None) if verdict.is_right)
        return [float(it) for it in values if abs(Fraction(it)) < 10**100]

    @property
    def _asked_unit(self) -> str:
        return "%" if self.form.shape == "percentage" else self.form.unit or self.unit

    def in_unit(self, value: Value, name: str) -> Value | None:
        """A value of the task's own, counted in another unit."""
        if not self.unit and not name:
            return value
        own, other = (_unit(it) or Unit(Fraction(1), ()) for it in (self.unit, name))
        for one, two in (
            (one, two) for one in meanings(self.unit) or [own] for two in meanings(name) or [other]
        ):
            if one.dimension == two.dimension:
                return scaled(value, one.factor / two.factor)
        return None if self.unit and _unit(name) else value

    def in_keys_unit(self, value: Fraction, key: Cell) -> Value | None:
        amount = amount_given(key)
        return self.in_unit(value, amount.name if amount and amount.unit else self._asked_unit)

    def _expected(self, value: Value, amount: Amount) -> Value | None:
        """Rounded as the question asks, then counted as the answer counts."""
        asked = self.in_unit(value, self._asked_unit)
        if asked is None or not amount.unit:
            return None if asked is None else self.form.rounded(asked)
        source = NumberTask(value=asked, unit=self._asked_unit)
        if amount.name:
            return source.in_unit(self.form.rounded(asked), amount.name)
        own = _unit(source.unit)
        is_alike = own and own.dimension == amount.unit.dimension
        return scaled(self.form.rounded(asked), own.factor) if own and is_alike else None

    def judge(self, given: Cell) -> Verdict | None:
        if not (amount := amount_given(given)):
            return None
        if (expected := self._expected(self.value, amount)) is None:
            return WRONG if amount.name else None
        if are_equal(expected, amount.size):
            return RIGHT if self._is_finished(amount) else UNFINISHED
        is_money = self.unit in PRICE_SIGNS and amount.name == self.unit
        if is_money and amount.size == nearest(Fraction(expected), Fraction(1, 100)):
            return TOLERATED  # There is no smaller coin.
        numeral = amount.numeral
        others = sorted(self.other_values(numeral), key=lambda it: not it[1].is_right)
        rounding = numeral and not self.form.place(expected) and as_rounding(expected, numeral)
        for value, verdict in others:
            if (other := self._expected(value, amount)) is None:
                continue
            if are_equal(other, amount.size):
                return rounding if rounding == TOLERATED else verdict
            is_exact_only = not verdict.is_right and isinstance(other, Fraction)
            if not is_exact_only and numeral and as_rounding(other, numeral) == TOLERATED:
                return verdict if verdict.is_right else rounding or verdict
        return rounding or self._judge_another_way(amount, expected)

    def _is_finished(self, amount: Amount) -> bool:
        asked = _unit(self._asked_unit)
        if (self.names_its_unit or self._asked_unit == "%") and amount.unit not in (None, asked):
            return False
        return not self._is_unwanted_per_cent(amount) and self.form.is_met(amount)

    def _is_unwanted_per_cent(self, amount: Amount) -> bool:
        wants_another_form = self.form.is_simplest or self.form.shape
        return amount.name == "%" and self._asked_unit != "%" and bool(wants_another_form)

    def _judge_another_way(self, amount: Amount, expected: Value) -> Verdict | None:
        if self.form.place(expected) and amount.node and are_equal(self.value, amount.size):
            return UNFINISHED
        if (place := place_counted(amount)) and are_equal(expected, scaled(amount.size, place)):
            return TOLERATED
        if amount.node and not amount.numeral and not _is_an_answer(amount.node):
            return None  # 12 + 5 -> 17 − 5 may be asking for the inverse.
        ratio = (
            Fraction(amount.size) / Fraction(expected) if expected and amount.size else Fraction(1)
        )
        if max(ratio, 1 / ratio) not in _UNIT_CHANGES:
            return WRONG
        if amount.name == "%" or (self._asked_unit == "%" and not amount.name):
            return doubtful("per-cent") if max(ratio, 1 / ratio) == 100 else WRONG
        if amount.unit and not self.unit:
            return None  # 60 × 2 -> 2 hours.
        is_unsaid = self.unit and not amount.unit and not self.names_its_unit
        return doubtful("unit") if is_unsaid else WRONG  # Half of 1 m -> 50.

    def answer(self, key: Cell, manner: Manner) -> str | None:
        amount, model = amount_given(key), quantity_in(key)
        if amount and self._is_unwanted_per_cent(amount):
            amount = model = None
        if amount and amount.node and not amount.numeral:
            model = None  # The 50 of √50 is not the place for the answer.
        keeps_unit = amount and amount.name and (amount.unit or not self._asked_unit)
        if amount and keeps_unit and (self.names_its_unit or self._asked_unit == "%"):
            keeps_unit = amount.unit == _unit(self._asked_unit)
        value = self._expected(self.value, amount) if amount and keeps_unit else None
        if value is None or not amount:
            name, value = self._asked_unit, self._expected(self.value, Amount(self.value))
            model = model if model and not name and not keeps_unit else None
        else:
            name = amount.name
        if value is None:
            return None
        number = self._written(value, name, model.numeral.style if model else None, manner)
        if not model or model.currency:
            return with_unit(number, name)
        return model.before + number + model.after

    def _written(self, value: Value, unit: str, like: Style | None, manner: Manner) -> str:
        is_money = unit in PRICE_SIGNS
        if is_money and value % 1 and not self.form.place(value):
            return manner.number(
                nearest(Fraction(value), Fraction(1, 100)), Style(places=2, padded=True)
            )
        if isinstance(value, Fraction):
            return self.form.written(value, self.style(value, like or Style()), manner)
        about = nearest(
            Fraction(value), min(leading_place(Fraction(value)) / 100, Fraction(1, 100))
        )
        exact = None if like and like.places else manner.exact(value)
        return exact or manner.number(about, Style())

    def style(self, value: Fraction, like: Style) -> Style:
        """How to write the answer, when the key is in this style."""
        return Style(like.form, group=like.group)


@dataclass(frozen=True, kw_only=True)
class Worked(NumberTask):
    """A number whose slips are known as soon as it is."""

    missteps: Sequence[tuple[str, Fraction | int | None]] = ()
    also: Sequence[Fraction | int] = ()
    """What other fair readings of the question come to."""

    def other_values(self, given: object) -> Iterator[tuple[Fraction, Verdict]]:
        return ((Fraction(it), TOLERATED) for it in self.also)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return (Slip(rule, Fraction(it)) for rule, it in self.missteps if it is not None)


def _is_an_answer(node: tree.Node) -> bool:
    """A power, a surd, a multiple of π or a number in standard form, and not a sum to be done."""
    parts = list(tree.walk(node))
    is_exact = any(isinstance(it, tree.Root | tree.Variable) for it in parts)
    is_raised = any(isinstance(it, tree.Operation) and it.sign == "^" for it in parts)
    is_one_power = is_raised and len(tree.terms_of(node)) == 1
    return is_exact or len(parts) == 1 or tree.is_plain_number(node) or is_one_power
