"""Numbers to compare: `Put in order, smallest first`, `Which is larger?`, `0.5 □ 0.45`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount, amount_in
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import MOST_ITEMS, split
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.values import are_equal
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import as_rounding
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict, doubtful
from puzzlewright.tasks.wholes import items_in, listed

_SIGNS = "<=>"
_WAYS = {"rising": 1, "falling": -1, "either": 0}


class _Entry(NamedTuple):
    size: Fraction
    """In base units."""
    text: str
    amount: Amount


def _entries(cells: Sequence[Cell]) -> list[_Entry]:
    """Nothing, unless each is an amount and all can be compared."""
    found = []
    for cell in cells[:MOST_ITEMS]:
        if (amount := amount_in(cell)) and (amount.unit or not amount.name):
            size = Fraction(amount.size) * (amount.unit.factor if amount.unit else 1)
            found.append(_Entry(size, cell.typed, amount))
    dimensions = {it.amount.unit.dimension if it.amount.unit else () for it in found}
    return found if len(found) == len(cells) and len(dimensions) == 1 else []


def _as_whole_numbers(amount: Amount) -> tuple[Fraction, Fraction]:
    """0.45 taken for more than 0.5, and 3/8 for more than 1/2."""
    if not (numeral := amount.numeral):
        return Fraction(amount.size), Fraction(0)
    if numeral.style.form != "decimal":
        return Fraction(numeral.style.bottom), numeral.value / numeral.step
    return Fraction(int(numeral.value)), numeral.value % 1 / numeral.step


_MISREADINGS: list[tuple[str, Callable[[Amount], tuple[Fraction, Fraction]]]] = [
    ("sign-rule", lambda it: (abs(Fraction(it.size)), Fraction(0))),
    ("longer-is-larger", _as_whole_numbers),
]


@dataclass(frozen=True)
class Order(Task):
    entries: list[_Entry]
    way: int
    """1 for smallest first, −1 for largest first, and 0 if the question does not say."""

    def _way(self, key: Cell) -> int:
        given = _in_answer(key)
        return self.way or (-1 if given and given[0].size > given[-1].size else 1)

    def _text(self, entries: Sequence[_Entry], key: Cell, manner: Manner) -> str:
        sign = next((it for it in "<>" if it in key.line), None)
        texts = [it.text for it in entries]
        return (
            f" {'<' if self._way(key) > 0 else '>'} ".join(texts)
            if sign
            else listed(texts, key, manner)
        )

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(
            sorted(self.entries, key=lambda it: it.size)[:: self._way(key)], key, manner
        )

    def judge(self, given: Cell) -> Verdict | None:
        entries = _in_answer(given)
        if len(entries) != len(self.entries):
            return None
        way = self._way(given)
        right = sorted(it.size for it in self.entries)[::way]
        if ("<" if way < 0 else ">") in given.line:
            return WRONG
        if [it.size for it in entries] == right:
            return RIGHT
        bare = [Fraction(it.amount.size) for it in sorted(self.entries, key=lambda it: it.size)]
        sizes = [it.size for it in entries]
        if sizes == bare[::way]:  # The units are left off.
            return TOLERATED
        if sorted(sizes) == sorted(right):
            return WRONG
        is_close = all(
            abs(one - two) <= abs(two) / 100 for one, two in zip(sizes, right, strict=True)
        )
        is_ranked = sorted(sizes) == list(range(1, len(sizes) + 1))
        return None if is_ranked else doubtful("rounded") if is_close else WRONG

    def allows(self, given: Cell) -> bool:
        return sorted(it.size for it in _in_answer(given)) == sorted(it.size for it in self.entries)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        way = self._way(key)
        right = sorted(self.entries, key=lambda it: it.size)[::way]
        for rule, reading in _MISREADINGS:
            order = sorted(self.entries, key=lambda it: reading(it.amount))[::way]
            yield Slip(rule, self._text(order, key, manner))
        yield Slip("order-reversed", self._text(right[::-1], key, manner))
        for at in range(len(right) - 1):
            order = [*right[:at], right[at + 1], right[at], *right[at + 2 :]]
            yield Slip("order-reversed", self._text(order, key, manner))


def _in_answer(given: Cell) -> list[_Entry]:
    if isinstance(given.node, tree.Relation):
        return _entries([given.holding(side) for side in given.node.sides])
    return _entries([it for part in split(given, ("<", ">")) for it in items_in(part)])


@dataclass(frozen=True)
class Extreme(Task):
    best: _Entry
    others: list[_Entry]
    is_unsure: bool

    @property
    def is_tentative(self) -> bool:
        return self.is_unsure

    def answer(self, key: Cell, manner: Manner) -> str:
        return self.best.text

    def judge(self, given: Cell) -> Verdict | None:
        if not (entries := _entries([given])):
            return None
        if entries[0].size == self.best.size:
            return RIGHT
        if any(it.size == entries[0].size for it in self.others):
            return WRONG
        if entries[0].size == self.best.amount.size:  # The unit is left off.
            return TOLERATED
        numeral = entries[0].amount.numeral
        return (numeral and as_rounding(self.best.size, numeral)) or WRONG

    def allows(self, given: Cell) -> bool:
        return any(it.text == given.typed for it in (self.best, *self.others))

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return (Slip("other-choice", it.text) for it in self.others)


@dataclass(frozen=True)
class Sign(Task):
    left: _Entry
    right: _Entry
    is_said: bool
    """Whether it is surely a sign that is missing, and not the 4 of `3 __ 5`."""

    @property
    def _sign(self) -> str:
        one, other = self.left.amount.size, self.right.amount.size
        is_equal = self.left.size == self.right.size or (
            self.left.amount.unit == self.right.amount.unit and are_equal(one, other)
        )
        return "=" if is_equal else "<" if self.left.size < self.right.size else ">"

    def _text(self, sign: str, key: Cell) -> str:
        return f"{self.left.text} {sign} {self.right.text}" if len(key.line) > 3 else sign

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return self._text(self._sign, key) if key.items or self.is_said else None

    def judge(self, given: Cell) -> Verdict | None:
        sign = given.line.strip("$ ")
        if isinstance(given.node, tree.Relation) and len(given.node.signs) == 1:
            sizes, sign = [it.size for it in _in_answer(given)], given.node.signs[0]
            if sizes != [self.left.size, self.right.size]:
                if sizes != [self.right.size, self.left.size]:
                    return None
                sign = sign.translate(str.maketrans("<>", "><"))
        return None if sign not in tuple(_SIGNS) else RIGHT if sign == self._sign else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return (Slip("other-choice", self._text(it, key)) for it in "<>=" if self.judge(key))


def recognise(asked: Asked) -> Task | None:
    if asked.phrase in ("sign", "gap"):
        sides = _entries(_sides(asked))
        return Sign(sides[0], sides[1], asked.phrase == "sign") if len(sides) == 2 else None
    entries = _entries(items_in(asked.slots["numbers"]))
    if len(entries) < 2:
        return None
    if asked.phrase in _WAYS:
        return Order(entries, _WAYS[asked.phrase])
    is_most = asked.phrase in ("most", "longest")
    best, *others = sorted(entries, key=lambda it: it.size, reverse=is_most)
    # Of bare numbers, the longer may be the one with more digits.
    is_unsure = asked.phrase in ("longest", "shortest") and not best.amount.unit
    return Extreme(best, others, is_unsure) if best.size != others[0].size else None


def _sides(asked: Asked) -> list[Cell]:
    if "pair" not in asked.slots:
        return [asked.slots["a"], asked.slots["b"]]
    cell = asked.slots["pair"]
    match cell.node:
        case tree.Run((left, tree.Blank(), right)):
            return [cell.holding(left), cell.holding(right)]
    match cell.nodes:
        case [left, tree.Operation(tree.Blank(), "−", right)] if len(cell.items) == 2:  # 5 □ −2
            return [cell.holding(left), cell.holding(tree.Signed("−", right))]
    gaps = [
        at
        for at, it in enumerate(cell.items)
        if isinstance(it.node, tree.Blank) or it.word in ("○", "◯", "...", "…", "?")
    ]
    return (
        [cell.of(cell.items[: gaps[0]]), cell.of(cell.items[gaps[0] + 1 :])]
        if len(gaps) == 1 and 0 < gaps[0] < len(cell.items) - 1
        else []
    )
