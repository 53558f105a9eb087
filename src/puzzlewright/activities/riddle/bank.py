"""A riddle's questions and their letters -> the shuffled bank of answers and decoys."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from puzzlewright.activities.riddle.model import Entry, RiddleSettings
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import Index
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.check.model import TYPED, Question
from puzzlewright.core.chance import Chance
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, note
from puzzlewright.tasks.accepting import Askers


def make_bank(
    used: Sequence[Question],
    spare: Sequence[Question],
    letters: Sequence[str],
    settings: RiddleSettings,
    chance: Chance,
) -> tuple[tuple[Entry, ...], list[Problem]]:
    shown: Index[str] = Index(settings.notation)
    for question in used:
        shown.add(question.answer, question.answer)
    borrows = settings.wrong in ("likely", "borrow")
    askers = Askers(used, settings.notation)
    lent = [row.answer for row in chance.shuffled(spare)] if borrows else []
    borrowed = [text for text in lent if not askers.barring(text)]
    bank = [Entry(row.answer, letter) for row, letter in zip(used, letters, strict=True)]
    without = []
    lookalikes = _Lookalikes([row.answer for row in used], settings.notation)
    for row, letter in zip(used, _other_letters(letters, chance), strict=True):
        free = [wrong for wrong in row.wrong if not shown.like(wrong.text)]
        candidates = [wrong.text for wrong in free] + borrowed
        if free and free[0].rule != TYPED and settings.wrong == "likely":
            candidates = [lookalikes.best(row.answer, [wrong.text for wrong in free])]
        if decoy := next((text for text in candidates if not shown.like(text)), None):
            shown.add(decoy, decoy)
            lookalikes.count(row.answer, decoy)
            bank.append(Entry(decoy, letter))
        else:
            without.append(row.row)
    return tuple(chance.shuffled(bank)), [note("no-decoy", without)] if without else []


class _Lookalikes:
    """Chooses decoys that are written like their answers, and run neither larger nor smaller."""

    def __init__(self, answers: Sequence[str], notation: Notation) -> None:
        self._notation = notation
        self._values = sorted(it for it in map(self._value, answers) if it is not None)
        self._lean = 0
        """How many places higher among the answers the decoys so far stand than their own do."""

    def best(self, answer: str, candidates: Sequence[str]) -> str:
        """The first of those that stand out least."""

        def oddness(text: str) -> tuple[bool, int, bool]:
            lean = abs(self._lean + self._rise(answer, text))
            cancels, form = _cancels(text) != _cancels(answer), _form(text) != _form(answer)
            return cancels, max(lean, len(self._values)), form

        return min(candidates, key=oddness)

    def count(self, answer: str, decoy: str) -> None:
        self._lean += self._rise(answer, decoy)

    def _rise(self, answer: str, decoy: str) -> int:
        """In half places, so that a decoy just above its answer counts as one just below does."""
        values, own, other = self._values, self._value(answer), self._value(decoy)
        if own is None or other is None:
            return 0
        return sum(
            place(values, other) - place(values, own) for place in (bisect_left, bisect_right)
        )

    def _value(self, text: str) -> Fraction | None:
        quantity = quantity_in(cell_of(text, self._notation))
        return quantity.numeral.value if quantity else None


def _form(text: str) -> str:
    return re.sub("[0-9]", "9", text)


def _cancels(text: str) -> bool:
    found = re.search("([0-9]+)/([0-9]+)", text)
    return found is not None and gcd(int(found[1]), int(found[2])) > 1


def _other_letters(letters: Sequence[str], chance: Chance) -> list[str]:
    """A different letter for each, used as often as the real ones so that counts tell nothing."""
    different = chance.shuffled(dict.fromkeys(letters))
    grouped = sorted(
        chance.shuffled(range(len(letters))), key=lambda n: different.index(letters[n])
    )
    step = max(map(letters.count, different))
    others = list(letters)
    for position, place in enumerate(grouped):
        other = letters[grouped[(position + step) % len(letters)]]
        # A letter that fills over half of the message is bound to meet itself.
        if other == letters[place]:
            other = chance.choice([letter for letter in different if letter != other])
        others[place] = other
    return others
