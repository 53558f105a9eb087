"""Sums with square roots in them: `Simplify √50`, `Rationalise 6/√3`, `(1 + √2)²`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, square_part
from puzzlewright.maths.surds import Surds, conjugate, product, root_of, surds_of, total, written
from puzzlewright.maths.tree import MINUS, Node, Operation
from puzzlewright.maths.values import Value, are_equal, evaluate, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.task import RIGHT, TOLERATED, UNFINISHED, WRONG, Slip, Verdict

_Slips = Iterator[tuple[str, Surds | None]]


@dataclass(frozen=True, kw_only=True)
class Surd(NumberTask):
    node: Node
    surds: Surds
    target: Node | None
    """The form that is asked for, such as a + b√2."""

    @property
    def _is_one_root(self) -> bool:
        """Whether 3√2 is to become √18."""
        return isinstance(self.target, tree.Root) and len(self.surds) == 1 and self.value > 0

    def _text(self, surds: Surds, manner: Manner) -> str:
        if self._is_one_root and len(surds) == 1:
            ((inside, size),) = surds.items()
            return f"√{size * size * inside}" if size % 1 == 0 else written(surds, manner)
        return written(surds, manner)

    def _is_in_decimals(self, key: Cell) -> bool:
        amount = amount_given(key)
        is_rounded = amount and amount.numeral and amount.numeral.style.places
        return bool(is_rounded and not self.form.is_simplest)

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return (
            super().answer(key, manner)
            if self._is_in_decimals(key)
            else self._text(self.surds, manner)
        )

    def judge(self, given: Cell) -> Verdict | None:
        verdict, amount = super().judge(given), amount_given(given)
        if not verdict or not amount or not amount.node:
            return verdict
        if not verdict.is_right and self.target and not _roots(amount.node):
            return self._judge_letter(amount.size, self.target)
        if not verdict.is_right:
            return verdict
        if self._is_one_root:
            return RIGHT if isinstance(amount.node, tree.Root) else UNFINISHED
        is_long = len(_roots(amount.node)) > len(self.surds.keys() - {1})
        return (
            UNFINISHED if self.form.is_simplest and (is_long or verdict == TOLERATED) else verdict
        )

    def _judge_letter(self, size: Value, target: Node) -> Verdict | None:
        """The key may give only the a of a√2."""
        letter, *others = tree.unknowns(target)
        value = None if others else evaluate(target, {letter: Fraction(size)})
        return None if value is None else TOLERATED if are_equal(value, self.value) else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if self._is_in_decimals(key) or (self.target and not any(map(_roots, key.nodes))):
            return
        found = list(_slips(tree.unbracketed(self.node)))
        last = max(self.surds, default=1)
        if len(self.surds) > 1:
            found.append(("term-sign", conjugate(self.surds)))
        if len(self.surds) == 1 and last > 1 and (size := self.surds[last]) % 1 == 0:
            found.append(("inside-for-outside", _times(Fraction(last), root_of(size))))
        for inside, size in self.surds.items():
            step = Fraction(1, size.denominator)
            found += [
                ("coefficient-out", total([*self.surds.items(), (inside, it)]))
                for it in (step, -step, 2 * step)
            ]
        yield from (Slip(rule, self._text(it, manner)) for rule, it in found if it)


def _roots(node: Node) -> list[tree.Root]:
    return [it for it in tree.walk(node) if isinstance(it, tree.Root)]


def _times(size: Fraction, surds: Surds | None) -> Surds | None:
    return surds and product({1: size}, surds)


def _as_written(node: Node) -> tuple[Fraction, Fraction] | None:
    """The 3 and the 8 of 3√8."""
    match tree.unbracketed(node):
        case tree.Root(2, body) if inside := value_of(body):
            return Fraction(1), inside
        case Operation(left, "" | "×", tree.Root(2, body)):
            size, inside = value_of(left), value_of(body)
            return (size, inside) if size and inside else None
    return None


def _slips(node: Node) -> _Slips:
    if (alone := _as_written(node)) and alone[1] % 1 == 0:
        size, inside = alone
        root = square_part(int(inside))
        rest = root_of(inside / root**2)
        yield "square-not-rooted", _times(size * root**2, rest)
        if root == 1:
            yield "square-not-rooted", root_of(size * inside)
        elif size > 1:
            yield "wrong-operation", _times(size + root, rest)
    elif isinstance(node, Operation):
        left, right = surds_of(node.left), surds_of(node.right)
        if left and right:
            yield from _in_operations(node, left, right)


def _in_operations(node: Operation, left: Surds, right: Surds) -> _Slips:
    sign = tree.AS_OPERATOR.get(node.sign, node.sign)
    first, second = _as_written(node.left), _as_written(node.right)
    if sign in ("+", MINUS) and first and second:
        way = 1 if sign == "+" else -1
        size = first[0] + way * second[0] if max(first[0], second[0]) > 1 else Fraction(1)
        yield "roots-added", _times(size, root_of(first[1] + way * second[1]))
        each = [_slips(it) for it in (node.left, node.right)]
        one, two = (
            (next(it)[1] or {} for it in each) if first[1] % 1 == second[1] % 1 == 0 else ({}, {})
        )
        yield "square-not-rooted", total([*one.items(), *((it, way * n) for it, n in two.items())])
    elif sign == "^" and right == {1: 2}:
        squares = ((1, size * size * inside) for inside, size in left.items())
        yield "each-term-squared", total(squares)
        yield "power-as-product", _times(Fraction(2), left)
        if first:
            yield "first-term-only", {1: first[0] * first[1]}
    elif sign == "×" and len(left) == len(right) == 2:
        pairs = (
            product(dict([a]), dict([b])) for a, b in zip(left.items(), right.items(), strict=True)
        )
        yield "middle-terms-lost", total(term for it in pairs for term in it.items())
    elif (
        sign == "×"
        and len(right) == 2
        and isinstance(inner := tree.unbracketed(node.right), Operation)
    ):
        yield (
            "first-term-only",
            surds_of(Operation(Operation(node.left, "×", inner.left), inner.sign, inner.right)),
        )
    elif sign == "×" and first and second:
        yield "roots-added", _times(first[0] * second[0], root_of(first[1] + second[1]))
        yield "square-not-rooted", {1: first[0] * second[0] * first[1] * second[1]}
    elif sign == "÷" and len(right) == 2:
        other = conjugate(right)
        yield "only-top-scaled", product(left, other)
        yield (
            "sign-rule",
            _times(Fraction(1) / sum(n * n * it for it, n in right.items()), product(left, other)),
        )
    elif sign == "÷" and second:
        yield "only-top-scaled", _times(1 / second[0], product(left, root_of(second[1]) or {}))
        yield "only-bottom-scaled", _times(1 / (second[0] * second[1]), left)
        if first:
            yield "square-not-rooted", {1: first[0] * first[1] / second[0] / second[1]}


def recognise(asked: Asked) -> Surd | None:
    cell, node, form = asked.slots["number"], asked.node("number"), asked.form
    if not node or all(value_of(it) is not None for it in _roots(node)):
        return None
    if form.shape not in ("", "exact") or form.nearest or form.figures:
        return None
    surds, value = surds_of(node), evaluate(node, {})
    is_simplest = asked.phrase != "maths" or form.is_simplest or form.shape == "exact"
    is_done = surds and _as_written(node) == (*surds.values(), *surds) and not is_simplest
    if surds is None or value is None or is_done or (cell.maths and cell.maths.others):
        return None
    target = asked.node("form")
    if "form" in asked.slots and not (target and tree.unknowns(target) and _roots(target)):
        return None
    form = form._replace(is_simplest=is_simplest)
    return Surd(value=value, form=form, node=node, surds=surds, target=target)
