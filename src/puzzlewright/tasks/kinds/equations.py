"""An equation in one unknown, or a sum with a missing number: `Solve 2x + 3 = 11`, `7 + ? = 12`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.layout import written
from puzzlewright.cells.shapes import list_in, name_and_rest
from puzzlewright.maths import polynomials, tree
from puzzlewright.maths.manner import Manner, index_of
from puzzlewright.maths.measures import units_in, with_letters
from puzzlewright.maths.numerals import Numeral, Style, nearest, places_in
from puzzlewright.maths.polynomials import Polynomial, degree
from puzzlewright.maths.quadratics import centre_and_square, surds_text, wrong_roots, wrong_surds
from puzzlewright.maths.tree import MINUS, Node, Operation, Relation
from puzzlewright.maths.undoing import Step, method_for, missteps, steps_to
from puzzlewright.maths.values import Value, are_equal, evaluate, value_of
from puzzlewright.tasks.algebra import joint_in, without_set
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import ANY_FORM, Form
from puzzlewright.tasks.kinds.trigonometry import angle_in
from puzzlewright.tasks.methods import slips_in_methods
from puzzlewright.tasks.misreadings import misreadings
from puzzlewright.tasks.numbers import amount_given, as_rounding, has_figures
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

_FOR_A_BLANK = "□"
_TRIED = sorted(
    {
        *map(Fraction, range(-12, 26)),
        *(Fraction(top, bottom) for top in range(-7, 8) for bottom in (2, 3)),
    }
)
"""Where to look for a solution that no formula gives."""
_MOST_GIVEN = 8
_RARER = ("undone-out-of-order", "wrong-way-round")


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
        left, right = self.left, self.right
        match left:
            case tree.Call("log", body, base, None) if base:
                left, right = body, Operation(base, "^", right)
        ratio = polynomials.ratio_of(Operation(left, MINUS, right))
        return ratio[0] if ratio else None

    @cached_property
    def solutions(self) -> list[Value]:
        """Least first. Of an equation that is no polynomial, only a few small ones."""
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

    def _roots(self, terms: Polynomial) -> Iterator[Value]:
        if degree(terms) == 1:
            yield -terms[()] / terms[(self.unknown,)]
        elif degree(terms) == 2:
            centre, square = map(tree.number_node, centre_and_square(terms))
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
            texts = [surds_text(*centre_and_square(self.terms), manner)]
        else:
            texts = [
                manner.number(nearest(Fraction(it), Fraction(1, 100)), Style()) for it in values
            ]
        return self._listed(texts, key) or None

    def _listed(self, texts: list[str], key: Cell) -> str:
        if "{" in key.words:
            return f"{key.typed.partition('{')[0]}{{{joint_in(key).join(texts)}}}"
        is_named = "=" in key.line if key.line else self.unknown != _FOR_A_BLANK
        naming = self.unknown + ("=" if "=" in key.typed and " " not in key.typed else " = ")
        names = [
            it
            for it in tree.walk(tree.Run(tuple(key.nodes)))
            if isinstance(it, tree.Variable) and it.index
        ]
        if len(names) == len(texts):
            texts = [f"{written(name)} = {text}" for name, text in zip(names, texts, strict=True)]
        elif is_named:
            texts = [naming + text for text in texts]
        return joint_in(key, "or").join(texts)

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
        for item in list_in(without_set(cell))[:_MOST_GIVEN]:
            match item.node:
                case Relation((tree.Variable(name, tree.Number()), value), ("=",)) if (
                    name.partition("_")[0] == self.unknown
                ):
                    item = item.holding(value)
            amount = amount_given(item)
            if not amount or name_and_rest(item)[0] not in ("", self.unknown.casefold()):
                return []
            if amount.name and (
                amount.name == "%" or (item.node and tree.unknowns(item.node) and not amount.node)
            ):
                return []
            if amount.name and not (amount.unit or self.is_asked or self.unknown == _FOR_A_BLANK):
                return []  # 2 roots.
            values.append(_Given(amount.size, amount.numeral))
        return values

    def allows(self, given: Cell) -> bool:
        """Nobody writes a solution as 3/1 or 2/2."""
        parts = (tree.top_and_bottom(it) for node in given.nodes for it in tree.walk(node))
        return all(not it or not it[1] or it[0] % it[1] for it in parts)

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
        if not (gaps[0] and gaps[1] and (gaps[0] < 0) != (gaps[1] < 0)):
            return WRONG
        is_fair = has_figures(numeral) or self.form.place(numeral.value)
        return TOLERATED if is_fair else doubtful("rounded")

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
        undone = list(self._undoing_slips())
        yield from (it for it in undone if it.rule == "wrong-inverse")
        if worked := self._as_a_sum():
            slips = slips_in_methods(worked, Fraction(self.solutions[0]))
            is_plain = self.unknown != _FOR_A_BLANK
            yield from (it for it in slips if is_plain or it.rule != "wrong-operation")
        yield from self._root_slips(key, manner)
        yield from (it for it in undone if it.rule not in (*_RARER, "wrong-inverse"))
        for rule, misread in misreadings(Relation((self.left, self.right), ("=",))):
            if (value := polynomials.linear_solution(misread, self.unknown)) is not None:
                yield Slip(rule, value)
        yield from self._index_slips()
        if self.unknown != _FOR_A_BLANK:
            yield from (it for it in undone if it.rule in _RARER)

    def _undoing_slips(self) -> Iterator[Slip]:
        method = len(self.solutions) == 1 and method_for(self.unknown, self.left, self.right)
        for rule, node in missteps(*method) if method else ():
            if (value := value_of(node)) is not None:
                yield Slip(rule, value)

    def _root_slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if len(self.solutions) != 2 or len(list_in(without_set(key))) != 2:
            return
        low, high = self.solutions
        if isinstance(low, Fraction) and isinstance(high, Fraction):
            for rule, values in wrong_roots(low, high):
                is_paired = "±" in key.line and not sum(values)
                texts = list(map(manner.number, values))
                yield Slip(rule, self._listed([f"±{texts[1]}"] if is_paired else texts, key))
        elif self.terms and degree(self.terms) == 2 and "√" in key.line:
            for rule, centre, square in wrong_surds(*centre_and_square(self.terms)):
                yield Slip(rule, self._listed([surds_text(centre, square, manner)], key))

    def _as_a_sum(self) -> Node | None:
        """What is worked out for `x = 6 × 4`, or for the missing number in `37 + ? = 100`."""
        if len(self.solutions) != 1 or (total := value_of(self.right)) is None:
            return None
        if isinstance(self.left, tree.Variable):
            return self.right
        match self.left, steps_to(self.unknown, self.left):
            case Operation(first, "−" | "÷" as sign, tree.Variable("□")), _:
                return Operation(first, sign, self.right)
            case _, [Step("+" | "−" | "×" | "÷" as sign, operand, False)] if (
                self.unknown == _FOR_A_BLANK
            ):
                size = value_of(operand) or Fraction(0)
                if min(total, size) > 0 and not any(map(tree.top_and_bottom, self._parts)):
                    number = Numeral(size, Style(places=places_in(size) or 0))
                    return Operation(self.right, sign, tree.Number(number, ""))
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
