"""A ratio to simplify, or an amount to share in one: `Share £40 in the ratio 3:5`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import list_in, ratio_in, sizes_of
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import RIGHT, UNFINISHED, WRONG, Task, Verdict


def _lowest(parts: Sequence[Fraction]) -> list[Fraction]:
    shared = Fraction(
        math.gcd(*(it.numerator for it in parts)), math.lcm(*(it.denominator for it in parts))
    )
    return [part / shared for part in parts]


def _joined(texts: Sequence[str], key: Cell) -> str:
    """With what stands between the key's own parts."""
    parts = ratio_in(key) or list_in(key)
    if len(parts) != len(texts):
        return " : ".join(texts)
    written, rest = "", key.typed
    for part, text in zip(parts, texts, strict=True):
        before, _, rest = rest.partition(part.typed)
        written += before + text
    return written


@dataclass(frozen=True)
class Simplify(Task):
    lowest: list[Fraction]

    def answer(self, key: Cell, manner: Manner) -> str:
        return _joined([manner.number(part) for part in self.lowest], key)

    def judge(self, given: Cell) -> Verdict | None:
        """Where a colon is the sign for division, the answer is no ratio."""
        parts = sizes_of(ratio_in(given))
        if len(parts) != len(self.lowest) or min(parts) <= 0:
            return None
        if _lowest(parts) != self.lowest:
            return WRONG
        return RIGHT if parts == self.lowest or 1 in parts else UNFINISHED


@dataclass(frozen=True)
class Share(Task):
    shares: list[NumberTask]

    def answer(self, key: Cell, manner: Manner) -> str:
        models = ratio_in(key) or list_in(key)
        models = models if len(models) == len(self.shares) else [key.of(())] * len(self.shares)
        texts = [
            it.answer(model, manner) or "" for it, model in zip(self.shares, models, strict=True)
        ]
        return _joined(texts, key)

    def judge(self, given: Cell) -> Verdict | None:
        """As a ratio the shares keep their order. In a list they need not."""
        parts = ratio_in(given) or list_in(given)
        if len(parts) != len(self.shares):
            return None
        rows = [[share.judge(part) for part in parts] for share in self.shares]
        if any(verdict is None for row in rows for verdict in row):
            return None
        fits = [[bool(it and (it.is_right or it.doubt)) for it in row] for row in rows]
        if all(row[at] for at, row in enumerate(fits)):
            return RIGHT
        is_mixed_up = all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))
        return RIGHT if is_mixed_up and not ratio_in(given) else WRONG


def recognise(asked: Asked) -> Task | None:
    parts = sizes_of(ratio_in(asked.slots["ratio"]))
    if not parts or min(parts) <= 0:
        return None
    if asked.phrase != "share":
        is_asked = asked.phrase == "simplify" or asked.form.is_simplest
        return Simplify(_lowest(parts)) if is_asked else None
    if not (total := asked.amount("total")) or not isinstance(total.size, Fraction):
        return None
    unit = total.name if total.unit else ""
    return Share([NumberTask(value=total.size * it / sum(parts), unit=unit) for it in parts])
