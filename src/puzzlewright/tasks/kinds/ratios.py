"""A ratio to simplify, scale, complete or share by: `Share £40 in the ratio 3:5`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, Item
from puzzlewright.cells.shapes import MOST_ITEMS, list_in, ratio_in, sizes_of, split
from puzzlewright.core.locales import in_any_language
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Style, places_in
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, Worked
from puzzlewright.tasks.task import (
    RIGHT,
    TOLERATED,
    UNFINISHED,
    WRONG,
    Slip,
    Task,
    Verdict,
)


def _parts_of(cell: Cell) -> list[Cell]:
    """`3 : 5`, or `3 to 5`."""
    words = in_any_language("integers", "ratio")
    if words.isdisjoint(cell.words) or len(spoken := split(cell, words)) < 2:
        return ratio_in(cell)
    return ratio_in(cell) or (spoken if sizes_of(spoken) else [])


def _lowest(parts: Sequence[Fraction]) -> list[Fraction]:
    shared = Fraction(
        math.gcd(*(it.numerator for it in parts)), math.lcm(*(it.denominator for it in parts))
    )
    return [part / shared for part in parts]


def _joined(texts: Sequence[str], key: Cell) -> str:
    """With what stands between the key's own parts."""
    parts = _parts_of(key) or list_in(key)
    if len(parts) != len(texts):
        return " : ".join(texts)
    written, rest = "", key.typed
    for part, text in zip(parts, texts, strict=True):
        before, _, rest = rest.partition(part.typed)
        written += before + text
    return written


def _measured(cell: Cell) -> tuple[list[Fraction], list[Fraction]]:
    """A ratio's parts in one unit, and as they are written. Nothing unless all are positive."""
    amounts = [amount_in(it) for it in _parts_of(cell)[:MOST_ITEMS]]
    found = [it for it in amounts if it and isinstance(it.size, Fraction) and it.size > 0]
    if len(found) != len(amounts) or len({it.unit and it.unit.dimension for it in found}) != 1:
        return [], []
    written = [Fraction(it.size) for it in found]
    return [Fraction(it.size) * (it.unit.factor if it.unit else 1) for it in found], written


@dataclass(frozen=True)
class Simplify(Task):
    lowest: list[Fraction]
    written: list[Fraction]

    def answer(self, key: Cell, manner: Manner) -> str:
        return _joined([manner.number(part) for part in self.lowest], key)

    def judge(self, given: Cell) -> Verdict | None:
        """Where a colon is the sign for division, the answer is no ratio."""
        parts = sizes_of(_parts_of(given))
        if len(parts) != len(self.lowest) or min(parts) <= 0:
            return None
        if _lowest(parts) != self.lowest:
            return WRONG
        return RIGHT if parts == self.lowest or 1 in parts else UNFINISHED

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, parts in _misscaled(self.lowest, self.written):
            yield Slip(rule, _joined([manner.number(it) for it in _lowest(parts)], key))


def _misscaled(
    right: list[Fraction], written: list[Fraction]
) -> Iterator[tuple[str, list[Fraction]]]:
    yield "units-ignored", written
    yield "order-reversed", right[::-1]
    if len(right) == 2:
        yield "part-to-part", [right[0], sum(right, Fraction(0))]
    if _lowest(written) == _lowest(right):
        yield "one-side-scaled", [right[0], *written[1:]]
        yield "one-side-scaled", [written[0], *right[1:]]
        if min(moved := [it - written[0] + right[0] for it in written]) > 0:
            yield "same-added", moved
    else:
        yield from (("wrong-factor", [right[0] * it, *right[1:]]) for it in (10, Fraction(1, 10)))
    yield "off-by-one", [*right[:-1], right[-1] + 1]
    yield "off-by-one", [right[0] + 1, *right[1:]]


@dataclass(frozen=True)
class Equivalent(Simplify):
    @property
    def is_open(self) -> bool:
        return True

    def answer(self, key: Cell, manner: Manner) -> str:
        parts = [2 * it for it in self.lowest] if self.written == self.lowest else self.lowest
        return _joined([manner.number(part) for part in parts], key)

    def judge(self, given: Cell) -> Verdict | None:
        verdict = super().judge(given)
        return RIGHT if verdict == UNFINISHED else verdict

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, parts in _misscaled(sizes_of(_parts_of(key)) or self.lowest, self.written):
            yield Slip(rule, _joined([manner.number(it) for it in parts], key))


@dataclass(frozen=True)
class Unitary(Task):
    """In the form 1 : n or n : 1."""

    parts: list[Fraction]
    written: list[Fraction]
    one_at: int

    def _text(self, parts: list[Fraction], key: Cell, manner: Manner) -> str:
        sizes = [it / parts[self.one_at] for it in parts]
        style = Style("fraction") if "/" in key.line else Style()
        texts = [manner.number(it, style if it % 1 else Style()) for it in sizes]
        return texts[1 - self.one_at] if key.items and not _parts_of(key) else _joined(texts, key)

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(self.parts, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        """The key may give n alone."""
        other = NumberTask(value=self.parts[1 - self.one_at] / self.parts[self.one_at])
        if not (cells := _parts_of(given)):
            return other.judge(given)
        if len(parts := sizes_of(cells)) != 2 or min(parts) <= 0:
            return None
        if parts[self.one_at] == 1:
            return other.judge(cells[1 - self.one_at])
        return UNFINISHED if _lowest(parts) == _lowest(self.parts) else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        right = [it / self.parts[self.one_at] for it in self.parts]
        gap = [it - self.written[self.one_at] + 1 for it in self.written]
        for rule, parts in (("same-added", gap), *_misscaled(right, self.written)):
            if min(parts) > 0 and (
                "/" in key.line
                or places_in(parts[1 - self.one_at] / parts[self.one_at]) in range(4)
            ):
                yield Slip(rule, self._text(parts, key, manner))


@dataclass(frozen=True, kw_only=True)
class MissingPart(Worked):
    whole: list[Fraction]

    def judge(self, given: Cell) -> Verdict | None:
        """The key may give the finished ratio."""
        if parts := sizes_of(_parts_of(given)):
            return TOLERATED if parts == self.whole else WRONG
        return super().judge(given)


@dataclass(frozen=True)
class Share(Task):
    shares: list[NumberTask]
    parts: list[Fraction]

    def allows(self, given: Cell) -> bool:
        amounts = map(amount_in, _parts_of(given) or list_in(given))
        return all(it.size > 0 for it in amounts if it)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        values = [Fraction(it.value) for it in self.shares]
        total, one = sum(values, Fraction(0)), values[0] / self.parts[0]
        found = [("divided-by-each-part", [total / it for it in self.parts])]
        found += [("order-reversed", values[::-1])] * bool(_parts_of(key))
        found += [
            ("part-only", [one * len(values), total - one * len(values)]),
            ("part-only", [one, total - one]),
        ]
        if self.parts[0] < max(self.parts):
            first = total * self.parts[0] / max(self.parts)
            found.insert(0, ("part-to-part", [first, total - first]))
        found += [("wrong-operation", [total / len(values)] * len(values))]
        found += [("table-neighbour", [(one + step) * it for it in self.parts]) for step in (1, -1)]
        most = max(places_in(it) or 0 for it in values)
        for rule, sizes in found:
            if len(sizes) == len(values) and all(
                it > 0 and places_in(it) in range(most + 1) for it in sizes
            ):
                shares = [NumberTask(value=it, unit=self.shares[0].unit) for it in sizes]
                yield Slip(rule, Share(shares, self.parts).answer(key, manner))

    def answer(self, key: Cell, manner: Manner) -> str:
        models = _parts_of(key) or list_in(key)
        models = models if len(models) == len(self.shares) else [key.of(())] * len(self.shares)
        texts = [
            it.answer(model, manner) or "" for it, model in zip(self.shares, models, strict=True)
        ]
        return _joined(texts, key)

    def judge(self, given: Cell) -> Verdict | None:
        """As a ratio the shares keep their order. In a list they need not."""
        parts = _parts_of(given) or list_in(given)
        if len(parts) != len(self.shares):
            return None
        rows = [[share.judge(part) for part in parts] for share in self.shares]
        if any(verdict is None for row in rows for verdict in row):
            return None
        fits = [[bool(it and (it.is_right or it.doubt == "rounded")) for it in row] for row in rows]
        is_exact = all(any(it and it.is_right for it in row) for row in rows)
        fitting = RIGHT if is_exact else TOLERATED
        if all(row[at] for at, row in enumerate(fits)):
            return fitting
        is_mixed_up = all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))
        return fitting if is_mixed_up and not _parts_of(given) else WRONG


def recognise(asked: Asked) -> Task | None:
    if asked.phrase == "missing":
        return _missing_part(asked.slots["ratios"])
    parts, written = _measured(asked.slots["ratio"])
    if not parts:
        return None
    if asked.phrase == "equivalent":
        return Equivalent(_lowest(parts), written)
    if asked.phrase == "unitary":
        form = [it.line for it in _parts_of(asked.slots["form"])]
        is_fit = (
            len(form) == len(parts) == 2 and "1" in form and form[1 - form.index("1")].isalpha()
        )
        return Unitary(parts, written, form.index("1")) if is_fit else None
    if "total" not in asked.slots:
        is_asked = asked.phrase == "simplify" or asked.form.is_simplest
        return Simplify(_lowest(parts), written) if is_asked else None
    if not (total := asked.amount("total")) or not isinstance(total.size, Fraction):
        return None
    unit, values = total.name if total.unit else "", [total.size * it / sum(parts) for it in parts]
    if asked.phrase == "share":
        return Share([NumberTask(value=it, unit=unit) for it in values], parts)
    part = max(parts) if asked.phrase == "larger" else min(parts)
    missteps = [("other-choice", it) for it in values] + [
        ("divided-by-each-part", total.size / part)
    ]
    missteps += [
        ("part-only", total.size / sum(parts)),
        ("part-to-part", total.size * min(parts) / max(parts)),
    ]
    return Worked(value=values[parts.index(part)], unit=unit, form=asked.form, missteps=missteps)


def _missing_part(cell: Cell) -> MissingPart | None:
    """3 : 5 = 9 : ?, in which `5 = 9` has been read as an equation."""
    sides = [cell.of(it) for it in _either_side(cell)] if ":" in cell.words else []
    ratios = [_parts_of(it) for it in sides]
    if len(ratios) != 2 or not ratios[0] or len(ratios[0]) != len(ratios[1]):
        return None
    known, partial = sorted(ratios, key=lambda it: not sizes_of(it))
    gaps = [
        at
        for at, it in enumerate(partial)
        if isinstance(it.node, tree.Blank | tree.Variable) or it.line == "?"
    ]
    old, new = sizes_of(known), sizes_of([it for at, it in enumerate(partial) if at not in gaps])
    if len(gaps) != 1 or not old or not new or min(old + new) <= 0:
        return None
    own, others = old[gaps[0]], old[: gaps[0]] + old[gaps[0] + 1 :]
    if _lowest(others) != _lowest(new):
        return None
    scale = new[0] / others[0]
    missteps = [("same-added", own + new[0] - others[0]), ("part-only", scale)]
    missteps += [("order-reversed", new[0] * others[0] / own), ("wrong-inverse", own / scale)]
    missteps += [("one-side-scaled", own * new[0])]
    whole = [it * scale for it in old]
    return MissingPart(
        value=own * scale, whole=whole, missteps=[it for it in missteps if it[1] > 0]
    )


def _either_side(cell: Cell) -> list[Sequence[Item]]:
    for at, item in enumerate(cell.items):
        if isinstance(item.node, tree.Relation) and item.node.signs == ("=",):
            left, right = (cell.holding(it).items for it in item.node.sides)
            return [[*cell.items[:at], *left], [*right, *cell.items[at + 1 :]]]
    return [it.items for it in split(cell, ("=",))]
