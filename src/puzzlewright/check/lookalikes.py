"""An answer and its slips -> the decoy that stands out least in a bank of answers."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.core.notation import Notation


class Lookalikes:
    """Chooses decoys that are written like their answers, and run neither larger nor smaller."""

    def __init__(self, answers: Sequence[str], notation: Notation) -> None:
        self._notation = notation
        values = (value_of(it, notation) for it in answers)
        self._values = sorted(it for it in values if it is not None)
        self._lean = 0
        """How many places higher among the answers the decoys so far stand than their own do."""

    def best(self, answer: str, candidates: Sequence[str]) -> str:
        """The first of those that stand out least."""

        def oddness(text: str) -> tuple[bool, int, bool]:
            lean = abs(self._lean + self._rise(answer, text))
            cancels, form = can_cancel(text) != can_cancel(answer), form_of(text) != form_of(answer)
            return cancels, max(lean, len(self._values)), form

        return min(candidates, key=oddness)

    def count(self, answer: str, decoy: str) -> None:
        self._lean += self._rise(answer, decoy)

    def _rise(self, answer: str, decoy: str) -> int:
        """In half places, so that a decoy just above its answer counts as one just below does."""
        values, own, other = self._values, *(value_of(it, self._notation) for it in (answer, decoy))
        if own is None or other is None:
            return 0
        return sum(
            place(values, other) - place(values, own) for place in (bisect_left, bisect_right)
        )


def value_of(text: str, notation: Notation) -> Fraction | None:
    quantity = quantity_in(cell_of(text, notation))
    return quantity.numeral.value if quantity else None


def form_of(text: str) -> str:
    return re.sub("[0-9]", "9", text)


def can_cancel(text: str) -> bool:
    found = re.search("([0-9]+)/([0-9]+)", text)
    return found is not None and gcd(int(found[1]), int(found[2])) > 1
