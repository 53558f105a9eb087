"""An equation in one unknown, or a sum with a missing number: `Solve 2x + 3 = 11`, `7 + ? = 12`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import list_in, name_and_rest
from puzzlewright.maths import polynomials, tree
from puzzlewright.maths.arithmetic import combined
from puzzlewright.maths.manner import Manner, index_of
from puzzlewright.maths.measures import units_in, with_letters
from puzzlewright.maths.numerals import Numeral, Style, nearest, places_in
from puzzlewright.maths.polynomials import Polynomial, degree, polynomial_of
from puzzlewright.maths.tree import MINUS, Node, Operation, Relation, Signed
from puzzlewright.maths.values import Value, are_equal, evaluate, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import ANY_FORM, Form
from puzzlewright.tasks.kinds.trigonometry import angle_in
from puzzlewright.tasks.methods import slips_in_methods
from puzzlewright.tasks.misreadings import misreadings
from puzzlewright.tasks.numbers import amount_given, as_rounding
from puzzlewright.tasks.task import RIGHT, TOLERATED, UNFINISHED, WRONG, Slip, Task, Verdict

_FOR_A_BLANK = "□"
_TRIED = tuple(map(Fraction, range(-12, 26)))
"""Where to look for a solution that no formula gives."""
_MOST_GIVEN = 8
_INVERSES = {"+": MINUS, MINUS: "+", "×": "÷", "÷": "×"}


class _Given(NamedTuple):
    value: Value
    numeral: Numeral | None


@dataclass(frozen=True)
class Equation(Task):
    left: Node
    right: Node
    unknown: str
    is_asked: bool
    form: Form = ANY_FORM
    others: tuple["Equation", ...] = ()
    """Its other readings."""

    def holds(self, value: Value) -> bool:
        """A surd is put in as a long fraction, so sides that should be equal are only nearly so."""
        left, right = (
            evaluate(it, {self.unknown: Fraction(value)}) for it in (self.left, self.right)
        )
        if left is None or right is None:
            return False
        gap = abs(Fraction(left) - Fraction(right))
        return are_equal(left, right) or (gap < Fraction(1, 10**50) and gap.denominator > 10**70)

    @cached_property
    def terms(self) -> Polynomial | None:
        """What is zero at each solution."""
        ratio = polynomials.ratio_of(Operation(self.left, MINUS, self.right))
        return ratio[0] if ratio else None

    @cached_property
    def solutions(self) -> list[Value]:
        """Least first. Of an equation that is no polynomial, only a few small whole ones."""
        if self.terms is None:
            found: list[Value] = [] if self._is_periodic else list(filter(self.holds, _TRIED))
            return found if len(found) <= 2 else []
        outside, brackets = polynomials.factors_of(self.terms)
        roots = {root for each in brackets for root in self._roots(each)}
        return sorted(
            filter(self.holds, roots | ({Fraction(0)} if degree(outside) else set())), key=float
        )

    @property
    def _parts(self) -> list[Node]:
        return [*tree.walk(self.left), *tree.walk(self.right)]

    @property
    def _is_periodic(self) -> bool:
        return any(isinstance(it, tree.Call) and it.name[:3] in "sincostan" for it in self._parts)

    def _centre_and_square(self, terms: Polynomial) -> tuple[Fraction, Fraction]:
        last, middle, first = (
            terms.get((self.unknown,) * power, Fraction(0)) for power in range(3)
        )
        return -middle / (2 * first), (middle / (2 * first)) ** 2 - last / first

    def _roots(self, terms: Polynomial) -> Iterator[Value]:
        if degree(terms) == 1:
            yield -terms[()] / terms[(self.unknown,)]
        elif degree(terms) == 2:
            centre, square = map(tree.number_node, self._centre_and_square(terms))
            roots = (
                evaluate(Operation(centre, sign, tree.Root(2, square)), {}) for sign in ("+", MINUS)
            )
            yield from (root for root in roots if root is not None)

    def answer(self, key: Cell, manner: Manner) -> str | None:
        values = [self.form.rounded(it) for it in self.solutions]
        if all(isinstance(it, Fraction) for it in values):
            like = Style("decimal" if manner.has_decimals else "fraction")
            texts = [self.form.written(Fraction(it), like, manner) for it in values]
        elif self.terms and degree(self.terms) == 2:
            centre, square = self._centre_and_square(self.terms)
            texts = [
                f"{manner.number(centre)} ± {manner.surd(square)}"
                if centre
                else f"±{manner.surd(square)}"
            ]
        else:
            texts = [
                manner.number(nearest(Fraction(it), Fraction(1, 100)), Style()) for it in values
            ]
        is_named = "=" in key.line if key.line else self.unknown != _FOR_A_BLANK
        naming = self.unknown + ("=" if "=" in key.typed and " " not in key.typed else " = ")
        return " or ".join(naming * is_named + text for text in texts) or None

    def judge(self, given: Cell) -> Verdict | None:
        if not (values := self._given(given)):
            return None
        verdicts = [self._judge_one(it) for it in values]
        if all(it.is_right for it in verdicts):
            found = [it for it in self.solutions if any(self._is_near(it, one) for one in values)]
            if len(found) < len(self.solutions):
                return UNFINISHED
            return next((it for it in verdicts if it != RIGHT), RIGHT)
        if any((other.judge(given) or WRONG).is_right for other in self.others):
            return TOLERATED
        if self._may_ask_something_else(given, values):
            return None
        return WRONG if WRONG in verdicts else next(it for it in verdicts if it.doubt)

    def _given(self, cell: Cell) -> list[_Given]:
        """`x = 2 or x = 3`, `±3`, `3`."""
        values = []
        for item in list_in(cell)[:_MOST_GIVEN]:
            amount = amount_given(item)
            if not amount or name_and_rest(item)[0] not in ("", self.unknown.casefold()):
                return []
            if amount.name and (
                amount.name == "%" or (item.node and tree.unknowns(item.node) and not amount.node)
            ):
                return []
            values.append(_Given(amount.size, amount.numeral))
        return values

    def _is_near(self, solution: Value, given: _Given) -> bool:
        is_rounded = given.numeral and as_rounding(solution, given.numeral)
        values = (self.form.rounded(solution), solution)
        return bool(is_rounded) or any(are_equal(it, given.value) for it in values)

    def _judge_one(self, given: _Given) -> Verdict:
        if self.holds(given.value):
            return RIGHT
        if self.form.place(given.value):
            if any(self.form.rounded(it) == given.value for it in self.solutions):
                return RIGHT
            if self.solutions:
                return WRONG
        if not (numeral := given.numeral):
            return WRONG
        if roundings := list(filter(None, (as_rounding(it, numeral) for it in self.solutions))):
            return min(roundings, key=lambda it: not it.is_right)
        if self.terms and degree(self.terms) <= max(2, len(self.solutions)):
            return WRONG
        if self._is_periodic and not numeral.style.places:
            return WRONG  # Most whole numbers are within half a radian of some solution.
        gap = Operation(self.left, MINUS, self.right)
        gaps = [
            evaluate(gap, {self.unknown: numeral.value + way * numeral.step / 2}) for way in (-1, 1)
        ]
        return TOLERATED if gaps[0] and gaps[1] and (gaps[0] < 0) != (gaps[1] < 0) else WRONG

    def _may_ask_something_else(self, given: Cell, values: list[_Given]) -> bool:
        """Without `Solve`, a bare number may be a gradient, a discriminant or a count of roots."""
        if self.unknown == _FOR_A_BLANK:
            sides = [evaluate(side, {}) for side in (self.left, self.right)]
            is_whole_fraction = "/" in given.line and values[0].value in sides
            digits = "".join(it.typed for it in self._parts if isinstance(it, tree.Number))
            return is_whole_fraction or not (digits + given.line).strip("01")
        if self.is_asked or self.unknown in given.line:
            return False
        has_a_letter = any(isinstance(side, tree.Variable) for side in (self.left, self.right))
        is_line = has_a_letter and any(map(tree.is_plain_number, (self.left, self.right)))
        is_level = self.unknown == "y" and values[0].value == 0
        return is_line or is_level or (len(values) == 1 and degree(self.terms or {}) != 1)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        yield from self._same_added()
        if worked := self._as_a_sum():
            slips = slips_in_methods(worked, Fraction(self.solutions[0]))
            is_plain = self.unknown != _FOR_A_BLANK
            yield from (it for it in slips if is_plain or it.rule != "wrong-operation")
        if method := _method(self):
            start, steps = method
            for at, (sign, number) in enumerate(steps):  # 2x + 3 = 11 -> 7 and 16
                wrong = [*steps[:at], _Step(_INVERSES[sign], number), *steps[at + 1 :]]
                yield from (Slip("wrong-inverse", it) for it in _after(start, wrong))
            for at in reversed(range(len(steps) * (len(steps) > 1))):  # 8 and 5.5
                fewer = steps[:at] + steps[at + 1 :]
                yield from (Slip("step-short", it) for it in _after(start, fewer))
        for rule, misread in misreadings(Relation((self.left, self.right), ("=",))):
            if (value := polynomials.linear_solution(misread, self.unknown)) is not None:
                yield Slip(rule, value)
        yield from self._index_slips()

    def _as_a_sum(self) -> Node | None:
        """What is worked out for `x = 6 × 4`, or for the missing number in `37 + ? = 100`."""
        if len(self.solutions) != 1 or (total := value_of(self.right)) is None:
            return None
        if isinstance(self.left, tree.Variable):
            return self.right
        match self.left, _undoing(self.left):
            case Operation(first, "−" | "÷" as sign, tree.Variable("□")), _:
                return Operation(first, sign, self.right)
            case _, [step] if self.unknown == _FOR_A_BLANK and min(total, step.number) > 0:
                number = Numeral(step.number, Style(places=places_in(step.number) or 0))
                is_decimal = not any(map(tree.top_and_bottom, self._parts))
                if is_decimal:
                    return Operation(self.right, step.sign, tree.Number(number, ""))
        return None

    def _index_slips(self) -> Iterator[Slip]:
        """2^3 × 2^4 = 2^n -> 12."""
        match self.right:
            case Operation(tree.Number(base), "^", tree.Variable()):
                for rule, misread in misreadings(self.left):
                    value = value_of(misread) if rule.startswith("indices") else None
                    if value and (index := index_of(value, base.value)):
                        yield Slip(rule, Fraction(index))

    def _same_added(self) -> Iterator[Slip]:
        """3/4 = ?/8 -> 7."""
        match self.left, self.right:
            case Operation(_, "/", _) as left, Operation(_, "/", _) as right:
                parts = [
                    value_of(part) for part in (left.left, left.right, right.left, right.right)
                ]
                if parts.count(None) == 1:
                    at = parts.index(None)
                    # The four parts are two fractions' tops and bottoms, in that order.
                    beside, across, opposite = (
                        parts[at ^ flip] or Fraction(0) for flip in (1, 2, 3)
                    )
                    yield Slip("same-added", beside + across - opposite)


def recognise(asked: Asked) -> Task | None:
    if not (maths := asked.slots["equation"].maths):
        return None
    is_asked = asked.phrase == "solve" or asked.is_asked
    found = equation_of(maths.node, is_asked, asked.form, [it.node for it in maths.others])
    if found and "unknown" in asked.slots and asked.letter("unknown") != found.unknown:
        return None
    return found and (angle_in(maths.node, asked.form) or found)


def equation_of(
    node: Node, is_asked: bool, form: Form = ANY_FORM, others: list[Node] | None = None
) -> Equation | None:
    if not isinstance(node, Relation) or node.signs != ("=",):
        return None
    blanks = sum(isinstance(part, tree.Blank) for part in tree.walk(node))
    node = tree.rewritten(node if blanks else with_letters(node), _named_blank)
    names = tree.unknowns(node)
    if len(names) != 1 or blanks > 1 or not isinstance(node, Relation):
        return None
    if units_in(node) and any(
        evaluate(side, dict.fromkeys(names, Fraction(7, 3))) is None for side in node.sides
    ):
        return None
    readings = (equation_of(other, is_asked, form) for other in others or ())
    left, right = node.sides
    return Equation(left, right, min(names), is_asked, form, tuple(filter(None, readings)))


def _named_blank(node: Node) -> Node | None:
    return tree.Variable(_FOR_A_BLANK) if isinstance(node, tree.Blank) else None


class _Step(NamedTuple):
    """What is done to both sides."""

    sign: str
    number: Fraction


def _undoing(node: Node) -> list[_Step] | None:
    """The steps that leave the unknown alone, if it stands in just one place."""
    match tree.unbracketed(node):
        case Signed(sign, body):
            rest = _undoing(body)
            return rest if rest is None or sign != MINUS else [_Step("÷", Fraction(-1)), *rest]
        case Operation(left, sign, right):
            sign, first, second = tree.AS_OPERATOR.get(sign, sign), value_of(left), value_of(right)
            if second is not None and sign in _INVERSES:
                steps, rest = [_Step(_INVERSES[sign], second)], _undoing(left)
            elif first is not None and sign in ("+", "×"):
                steps, rest = [_Step(_INVERSES[sign], first)], _undoing(right)
            else:
                return None
            return None if rest is None else steps + rest
    return []


def _method(asked: Equation) -> tuple[Fraction, list[_Step]] | None:
    """The number to start from, and the steps. Unknowns on both sides are collected first."""
    for side, other in ((asked.left, asked.right), (asked.right, asked.left)):
        if (start := value_of(other)) is not None and (steps := _undoing(side)) is not None:
            return start, steps
    left, right = polynomial_of(asked.left), polynomial_of(asked.right)
    if left is None or right is None or max(degree(left), degree(right)) != 1:
        return None
    zero, letter = Fraction(0), (asked.unknown,)
    slope = left.get(letter, zero) - right.get(letter, zero)
    return right.get((), zero), [_Step(MINUS, left.get((), zero)), _Step("÷", slope)]


def _after(start: Fraction, steps: list[_Step]) -> Iterator[Fraction]:
    for sign, number in steps:
        if (reached := combined(start, sign, number)) is None:
            return
        start = reached
    yield start
