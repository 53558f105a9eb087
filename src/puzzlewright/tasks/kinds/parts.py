"""A part of an amount, or a change by one: `3/4 of 20`, `Increase £80 by 10%`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.amounts import amount_of
from puzzlewright.cells.cell import Cell
from puzzlewright.core.locales import in_any_language
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.values import Value, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.kinds.equations import equation_of
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import TOLERATED, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import is_only_words

_WAYS = {"of": 0, "increase": 1, "decrease": -1, "more": 1, "less": -1}


@dataclass(frozen=True)
class Part(NumberTask):
    share: Fraction
    whole: Fraction
    is_per_cent: bool
    way: int
    """1 if the part is added to the whole, and −1 if it is taken away."""
    may_be_a_sum: bool = False
    """As `1/2 more than 10` and `10% more than 30%` may."""

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        if self.may_be_a_sum:
            added = self.share * (100 if self.unit == "%" else 1)
            yield self.whole + self.way * added, TOLERATED
            yield self.whole * (1 + self.way * self.share), TOLERATED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """3/4 of 20 -> 5, and Increase 80 by 10% -> 8."""
        part = self.share * self.whole
        yield Slip("part-only", part if self.way else part / (self.share.numerator or 1))
        if self.way:  # Increase 80 by 10% -> 72 and 90
            yield Slip("changed-backwards", self.whole - self.way * part)
            if self.is_per_cent:
                yield Slip("per-cent-as-number", self.whole + self.way * 100 * self.share)
        elif 0 < self.share < 1:  # 2/5 of 20 -> 12 and 50. 20% of 60 -> 3
            yield Slip("other-part", self.whole - part)
            if self.is_per_cent:
                yield Slip("divided-by-per-cent", self.whole / (100 * self.share))
                yield Slip("per-cent-as-number", 100 * self.share)
            elif self.share.numerator > 1:
                yield Slip("wrong-one-inverted", self.whole / self.share)


@dataclass(frozen=True, kw_only=True)
class Change(NumberTask):
    start: Fraction
    end: Fraction

    def judge(self, given: Cell) -> Verdict | None:
        """The key may say which way it went: `20% decrease`."""
        for name, is_so in (("rise", self.end > self.start), ("fall", self.end < self.start)):
            words = in_any_language("integers", name)
            if len(given.items) > 1 and not words.isdisjoint(given.words):
                rest = given.of(it for it in given.items if it.node or it.word == "%")
                return super().judge(rest) if is_so else WRONG
        return super().judge(given)

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        """A fall may be given with a minus."""
        yield 100 * (self.end - self.start) / self.start, TOLERATED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """From 40 to 50 -> 20%, 10% and 125%."""
        change = abs(self.end - self.start)
        if self.end:
            yield Slip("share-of-new-amount", 100 * change / self.end)
        yield Slip("per-cent-as-number", change)
        yield Slip("step-short", 100 * self.end / self.start)


def recognise(asked: Asked) -> Task | None:
    if asked.phrase == "change":
        return _change(asked)
    part, whole = asked.node("part"), asked.node("whole")
    if not part or not whole:
        return None
    if isinstance(part, tree.Relation) or isinstance(whole, tree.Relation):
        return _with_a_blank(part, whole) if asked.phrase == "of" else None
    share, amount = value_of(part), amount_of(whole)
    if share is None or not amount or not isinstance(amount.size, Fraction):
        return None
    way = _WAYS[asked.phrase]
    is_a_share = isinstance(part, tree.Percent) or share % 1
    if not tree.is_plain_number(part) or not is_a_share or not (amount.name or not amount.unit):
        return None
    is_compared, per_cent = asked.phrase in ("more", "less"), isinstance(part, tree.Percent)
    may_be_a_sum = is_compared and not per_cent
    is_a_neat_part = tree.top_and_bottom(part) and not (amount.size % 1 or amount.size * share % 1)
    if may_be_a_sum and (amount.name == "%" or not is_a_neat_part):
        return None
    value = amount.size * (1 + way * share if way else share)
    if way and per_cent and amount.name == "%":
        value, may_be_a_sum = amount.size + way * 100 * share if is_compared else value, True
    return Part(
        share,
        amount.size,
        per_cent,
        way,
        may_be_a_sum,
        value=value,
        unit=amount.name,
        form=asked.form,
    )


def _with_a_blank(part: tree.Node, whole: tree.Node) -> Task | None:
    """30% of __ = 42."""
    before, after = (it.sides if isinstance(it, tree.Relation) else (it,) for it in (part, whole))
    if [it.signs for it in (part, whole) if isinstance(it, tree.Relation)] != [("=",)]:
        return None
    sides = (*before[:-1], tree.Operation(before[-1], "×", after[0]), *after[1:])
    return equation_of(tree.Relation(sides, ("=",)), is_asked=True)


def _change(asked: Asked) -> Change | None:
    start, end = asked.amount("start"), asked.amount("end")
    if not start or not end or not start.size or start.unit != end.unit or not is_only_words(asked):
        return None
    first, last = Fraction(start.size), Fraction(end.size)
    form = asked.form._replace(shape="")
    return Change(value=100 * abs(last - first) / first, unit="%", form=form, start=first, end=last)
