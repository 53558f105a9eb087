"""Standard form, both ways and in sums: `4500 in standard form`, `(3 × 10⁴) × (2 × 10³)`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, standard_parts
from puzzlewright.maths.numerals import Numeral, Style, places_in
from puzzlewright.maths.tree import MINUS, Node, Number, Operation
from puzzlewright.maths.values import Value, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import is_standard
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.task import TOLERATED, UNFINISHED, Slip, Verdict
from puzzlewright.tasks.wholes import grouped_as, times_sign

_TEN = Fraction(10)
_HIGHEST_INDEX = 99
_Slips = Iterator[tuple[str, Fraction]]


class _Term(NamedTuple):
    size: Fraction
    power: int


@dataclass(frozen=True, kw_only=True)
class Standard(NumberTask):
    node: Node
    literal: Fraction
    """Its value from left to right, where 6 × 10⁸ ÷ 2 × 10³ has been given its brackets."""
    is_spelt_out: bool
    """Whether the question gives one number in words, in columns, or already with a power."""

    def judge(self, given: Cell) -> Verdict | None:
        """In America the standard form of 300 + 40 + 5, or of 3.45 × 10², is 345."""
        verdict = super().judge(given)
        is_ordinary = isinstance(given.node, Number) and not self.form.figures
        return TOLERATED if verdict == UNFINISHED and is_ordinary and self.is_spelt_out else verdict

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        yield self.literal, TOLERATED

    def _wants_standard(self, key: Cell) -> bool:
        if self.form.shape or not (amount := amount_given(key)):
            return self.form.shape == "standard" or not (self.form.shape or _term(self.node))
        return bool(amount.node and is_standard(amount.node))

    def _text(self, value: Fraction, key: Cell, manner: Manner) -> str:
        value = Fraction(self.form.rounded(value))
        if self._wants_standard(key):
            return manner.standard(value, times_sign(key))
        return manner.number(value, grouped_as(key))

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(Fraction(self.value), key, manner)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """As texts, since a wrong power of ten takes a number far outside the list's range."""
        value = Fraction(self.value)
        size, index = standard_parts(value)
        found = list(_in_sums(self.node))
        if (term := _term(self.node)) and not self._wants_standard(key):
            digits = term.size * _TEN ** (places_in(term.size) or 0)
            zeros = term.power if term.power > 0 else term.power - len(str(abs(digits)))
            found.append(("zeros-counted", digits * _TEN**zeros))
        elif tree.is_plain_number(self.node):
            figures = str(abs(value.numerator))
            zeros = len(figures) - len(figures.rstrip("0")) if index > 0 else index + 1
            found.append(("zeros-counted", size * _TEN**zeros))
        found += [("index-out", value * 10), ("index-sign", size / _TEN**index)]
        found += [("index-out", value * _TEN**shift) for shift in (-1, 2, -2)]
        for rule, wrong in found:
            is_sane = wrong and abs(standard_parts(wrong)[1]) <= (
                _HIGHEST_INDEX if self._wants_standard(key) else abs(index) + 4
            )
            if is_sane and (places_in(wrong) is not None or self.form.figures):
                yield Slip(
                    rule, _in_e_notation(wrong, key, manner) or self._text(wrong, key, manner)
                )


def _in_e_notation(value: Fraction, key: Cell, manner: Manner) -> str | None:
    """Beside a key such as 9.3e7."""
    if not isinstance(key.node, Number) or key.node.numeral.style.form != "scientific":
        return None
    size, index = standard_parts(value)
    return f"{manner.number(size, Style())}{'E' if 'E' in key.typed else 'e'}{index}"


def _in_sums(node: Node) -> _Slips:
    if not isinstance(node, Operation) or not (first := _term(node.left)):
        return
    sign, power = tree.AS_OPERATOR.get(node.sign, node.sign), value_of(node.right)
    if sign == "^" and power in (2, 3):
        yield "indices-added", first.size ** int(power) * _TEN ** (first.power + int(power))
        yield "power-as-product", first.size * power * _TEN ** (first.power * int(power))
    if not (second := _term(node.right)):
        return
    (size, index), (other, other_index) = first, second
    if sign == "×":
        if abs(index * other_index) <= _HIGHEST_INDEX:
            yield "indices-multiplied", size * other * _TEN ** (index * other_index)
        yield "index-out", standard_parts(size * other)[0] * _TEN ** (index + other_index)
    elif sign == "÷":
        if other_index and index % other_index == 0:
            yield "indices-divided", size / other * _TEN ** (index // other_index)
        yield "index-out", standard_parts(size / other)[0] * _TEN ** (index - other_index)
        yield "index-sign", size / other * _TEN ** (index + other_index)
    elif sign in ("+", MINUS):
        way = 1 if sign == "+" else -1
        yield "powers-not-matched", (size + way * other) * _TEN ** (index + way * other_index)
        yield "powers-not-matched", (size + way * other) * _TEN ** max(index, other_index)


def _term(node: Node) -> _Term | None:
    match tree.unbracketed(node):
        case Operation(size, "×", Operation(Number(ten), "^", power)) if ten.value == 10:
            value, index = value_of(size), value_of(power)
            is_fit = index is not None and index % 1 == 0 and abs(index) <= _HIGHEST_INDEX
            if value and is_fit and tree.is_plain_number(size):
                return _Term(value, int(index or 0))
    return None


def _regrouped(node: Node) -> Node:
    match node:
        case Operation(Operation(first, "×" | "÷" | " / " as sign, size), "×", power):
            if _term(first) and _term(second := Operation(size, "×", power)):
                return Operation(first, sign, second)
    return node


def recognise(asked: Asked) -> Standard | None:
    if asked.phrase == "scientific":
        asked = asked._replace(form=asked.form._replace(shape="standard"))
    cell, typed = asked.slots["number"], asked.node("number")
    if not typed or (cell.maths and cell.maths.others):
        return None
    node = _regrouped(tree.unbracketed(typed))
    has_terms = _term(node) or (
        isinstance(node, Operation) and _term(node.left) and (node.sign == "^" or _term(node.right))
    )
    if asked.form.shape != "standard" and not (has_terms and asked.form.shape in ("", "decimal")):
        return None
    value, literal = value_of(node), value_of(typed)
    if not value or not literal or not _TEN**-_HIGHEST_INDEX < abs(value) < _TEN**_HIGHEST_INDEX:
        return None
    if places_in(Fraction(asked.form.rounded(value))) is None or not asked.form.rounded(value):
        return None
    is_in_columns = not has_terms and len(tree.terms_of(node)) > 1
    is_spelt_out = asked.phrase == "number" and (
        not cell.maths or is_in_columns or is_standard(node)
    )
    return Standard(
        value=value, form=asked.form, node=node, literal=literal, is_spelt_out=is_spelt_out
    )
