"""An answer's single number -> its task's slips, and the near misses that suit any question."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from puzzlewright.cells.amounts import amount_of
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.quantities import Quantity
from puzzlewright.check.habits import Habits, has_a_minus
from puzzlewright.check.workings import numbers_given
from puzzlewright.maths.measures import measure_of, units_in, with_units
from puzzlewright.maths.numerals import Numeral, Style, restyled
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.methods import Fact, fact_of
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.stories import counted_in
from puzzlewright.tasks.task import Slip, Task

_MOST_BITS = 100
_ENOUGH_WORKED = 3
WRONG_OPERATION = "wrong-operation"
"""A task works it, but it is as seldom believable as a near miss, and ranks among them."""


class Miss(NamedTuple):
    numeral: Numeral
    text: str
    rule: str


@dataclass(frozen=True)
class Case:
    """A row whose answer holds a single number."""

    question: Cell
    key: Cell
    answer: Quantity
    task: Task | None
    slips: list[Slip]
    habits: Habits

    @property
    def value(self) -> Fraction:
        return self.answer.numeral.value

    @cached_property
    def fact(self) -> Fact | None:
        return fact_of(self.task.sum) if self.task and self.task.sum else None

    @property
    def place(self) -> Fraction | None:
        """What the question rounds to."""
        return self.task.form.place(self.task.value) if isinstance(self.task, NumberTask) else None

    @cached_property
    def grain(self) -> Fraction | None:
        """The 10p of 20p + 30p: 5 or 10 in the last place, if every amount goes up in those."""
        key = amount_given(self.key)
        if not key or not key.unit or self.place or self.answer.numeral.style.form != "decimal":
            return None
        found = (it for node in self.question.nodes for it in units_in(with_units(node)))
        sizes = [(amount := amount_of(it)) and counted_in(amount, key.name) for it in found]
        if None in sizes or (len(sizes) < 2 and not isinstance(self.task, Measured)):
            return None
        grains = (count * self.answer.numeral.step for count in (10, 5))
        return next(
            (
                it
                for it in grains
                if not any(size % it for size in (self.value, *filter(None, sizes)))
            ),
            None,
        )

    def like_answer(self, value: Fraction) -> Numeral:
        """The value in the answer's style. Money and rounded numbers keep their places."""
        style = self.answer.numeral.style
        is_padded = self.answer.currency or (style.places and self.place)
        return restyled(value, style._replace(padded=True) if is_padded else style)

    def miss(self, numeral: Numeral, rule: str) -> Miss:
        """The answer with this number in place of its own."""
        if abs(self.value) < 1000 and numeral.style.form == "decimal":
            numeral = numeral._replace(style=numeral.style._replace(group=self.habits.group))
        text = self.answer.holding(numeral, self.habits.decimal, self.habits.minus)
        return Miss(numeral, text, rule)


def misses(case: Case, is_round: bool) -> list[Miss]:
    """The worked slips first."""
    slips = (slip for slip in case.slips if slip.rule != WRONG_OPERATION)
    found = [case.miss(numeral, slip.rule) for slip in slips if (numeral := _worked(case, slip))]
    is_short = len({it.numeral.value for it in found} - {case.value}) < _ENOUGH_WORKED
    rules = _QUESTION_RULES if is_short and not case.place else {}
    rules = rules | (ROUND_RULES if is_round or _multiplies_tens(case.fact) else {}) | NUMBER_RULES
    found += [case.miss(numeral, name) for name, rule in rules.items() for numeral in rule(case)]
    is_a_coefficient = "^" in case.answer.after and case.key.node and not measure_of(case.key.node)
    unwritten = (0, 1, -1) if is_a_coefficient and not case.answer.after[0].isspace() else ()
    return [miss for miss in found if miss.numeral.value not in (case.value, *unwritten)]


def _multiplies_tens(fact: Fact | None) -> bool:
    """Nobody takes 60 × 12 for 719."""
    factors = (fact.first, fact.second) if fact and fact.sign == "×" else ()
    return any(it > 10 and zeros_in(it) for it in factors)


def _worked(case: Case, slip: Slip) -> Numeral | None:
    """Fractions are cancelled down, as the pupil would have done."""
    if not isinstance(slip.answer, Fraction):
        return slip.answer if isinstance(slip.answer, Numeral) else None
    task, own = case.task, slip.answer
    value = task.in_keys_unit(own, case.key) if isinstance(task, NumberTask) else own
    if not isinstance(value, Fraction) or (value < 0 and not case.answer.takes_a_sign):
        return None
    if (value.numerator * value.denominator).bit_length() > _MOST_BITS:
        return None
    form = case.answer.numeral.style.form
    if form == "decimal" or slip.rule == WRONG_OPERATION:
        return case.like_answer(value)
    return restyled(value, Style(form) if value.denominator > 1 else Style())


def _off_by(steps: int, case: Case) -> Iterator[Numeral]:
    may_be_negative = case.habits.has_negatives and case.answer.takes_a_sign
    for change in (-steps, steps):
        value = case.value + change * case.answer.numeral.step
        if value >= 0 or may_be_negative:
            yield case.like_answer(value)


def _negated(case: Case) -> Iterator[Numeral]:
    if case.answer.takes_a_sign and (case.value < 0 or has_a_minus(case.question, takes_away=True)):
        yield case.like_answer(-case.value)


def _wrong_operation(case: Case) -> Iterator[Numeral]:
    return filter(None, (_worked(case, it) for it in case.slips if it.rule == WRONG_OPERATION))


def _combined(case: Case) -> Iterator[Numeral]:
    match list(dict.fromkeys(numbers_given(case.question))):
        case [first, second]:
            # A plain sum's own wrong operation keeps its name.
            named = {it.value for it in _wrong_operation(case)}
            values = (first * second, first + second, abs(first - second))
            yield from _passing_for_it((it for it in values if it not in named), case)


def _copied(case: Case) -> Iterator[Numeral]:
    given = dict.fromkeys(() if case.task else numbers_given(case.question))
    nearest = sorted((it for it in given if it != case.value), key=lambda it: abs(it - case.value))
    return _passing_for_it(nearest[:2], case)


def _passing_for_it(values: Iterable[Fraction], case: Case) -> Iterator[Numeral]:
    """Those that look like the answer: no more finely divided, and of much the same size."""
    step = case.answer.numeral.step
    size = max(abs(case.value), step)
    for value in values if case.answer.numeral.style.form == "decimal" else ():
        is_like = size / 10 <= abs(value) <= 10 * size and not value % step
        if is_like and (value > 0 or (case.habits.has_negatives and case.answer.takes_a_sign)):
            yield case.like_answer(value)


def _scaled(factor: Fraction, case: Case) -> Iterator[Numeral]:
    if case.answer.numeral.style.form == "decimal":
        yield case.like_answer(case.value * factor)


def _round_off_by(counts: tuple[int, ...], case: Case) -> Iterator[Numeral]:
    """1500 -> 1400 and 1600."""
    step = case.place or case.grain or Fraction(10 ** zeros_in(case.value))
    for count in counts:
        values = (case.value - count * step, case.value + count * step)
        yield from (case.like_answer(value) for value in values if value * case.value > 0)


def zeros_in(value: Fraction) -> int:
    """How many a whole number ends in."""
    digits = str(value) if value and value.denominator == 1 else ""
    return len(digits) - len(digits.rstrip("0"))


_Rules = dict[str, Callable[[Case], Iterable[Numeral]]]
ROUND_RULES: _Rules = {
    "round-neighbour": partial(_round_off_by, (1,)),
    "round-further": partial(_round_off_by, (2, 3)),
}
"""For an answer whose zeros are no accident, beside which 1499 would fool nobody."""
_QUESTION_RULES: _Rules = {"numbers-combined": _combined, "number-copied": _copied}
"""For a question with few slips of its own: a pupil who is lost still uses its numbers."""
NUMBER_RULES: _Rules = {
    "off-by-one": partial(_off_by, 1),
    "negated": _negated,
    WRONG_OPERATION: _wrong_operation,
    "times-ten": partial(_scaled, Fraction(10)),
    "divided-by-ten": partial(_scaled, Fraction(1, 10)),
    "off-by-two": partial(_off_by, 2),
    "off-by-three": partial(_off_by, 3),
}


def is_from_the_question(rule: str) -> bool:
    return rule in _QUESTION_RULES or rule == WRONG_OPERATION


def is_worked(rule: str) -> bool:
    return not (rule in NUMBER_RULES or rule in ROUND_RULES or rule in _QUESTION_RULES)
