"""Whether given numbers fit a description: `Is 51 prime?`, `Which is not even: 4, 7, 10?`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.core.locales import in_any_language
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.primes import LARGEST
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.descriptions import Description, sort_in
from puzzlewright.tasks.kinds.number_sets import Every
from puzzlewright.tasks.numbers import Worked
from puzzlewright.tasks.task import RIGHT, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import wholes_in, words_for


@dataclass(frozen=True)
class Whether(Task):
    is_so: bool
    pairs: list[tuple[str, str]]
    """The ways to say no and yes, with the one that the question invites first."""

    def _word(self, is_so: bool, key: Cell) -> str:
        """`True` is answered by `False`, and `yes` by `no`."""
        pair = next((it for it in self.pairs if set(it) & set(key.words[:1])), self.pairs[0])
        return pair[is_so] if key.line[:1].islower() else pair[is_so].capitalize()

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._word(self.is_so, key)

    def judge(self, given: Cell) -> Verdict | None:
        """A reason may follow, after a stop of some kind."""
        if not given.words or any(it.isalpha() for it in given.words[1:2]):
            return None
        for is_so, name in enumerate(("no", "yes")):
            if given.words[0] in in_any_language("integers", name):
                return RIGHT if is_so == self.is_so else WRONG
        return None

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if self.judge(key):
            yield Slip("other-choice", self._word(not self.is_so, key))


class Either(Whether):
    """Odd or even."""

    def judge(self, given: Cell) -> Verdict | None:
        said = given.line.lower()
        return (
            None
            if said not in self.pairs[0]
            else RIGHT
            if said == self.pairs[0][self.is_so]
            else WRONG
        )


def _fitting(what: Cell, numbers: list[int]) -> list[int] | None:
    """None if schools differ, as they do over 0, negatives and the ends of a range."""
    about = sort_in(what)
    if (
        not about
        or not about.is_whole
        or (min(numbers) <= 0 and not about.sorts & {"even", "odd", "prime"})
    ):
        return None
    fitting = list(filter(about.has, numbers))
    return fitting if fitting == list(filter(about.with_ends().has, numbers)) else None


class Chosen(Worked):
    def allows(self, given: Cell) -> bool:
        """Only one of the numbers that the question offers."""
        offered = {self.value, *(number for _, number in self.missteps)}
        return offered.issuperset(wholes_in(given, least=-LARGEST))


def recognise(asked: Asked) -> Task | None:
    what, numbers = asked.slots["what"], wholes_in(asked.slots["numbers"], least=-LARGEST)
    is_a_choice = asked.phrase in ("choose", "except")
    if (
        not numbers
        or (len(numbers) > 1) != is_a_choice
        or (fitting := _fitting(what, numbers)) is None
    ):
        return None
    if asked.phrase == "either":
        other = asked.slots["other"]
        is_one = _fitting(other, numbers) not in (None, fitting)
        return Either(bool(fitting), [(other.line.lower(), what.line.lower())]) if is_one else None
    if not is_a_choice:
        pairs = list(zip(words_for("no", what), words_for("yes", what), strict=True))
        return Whether(bool(fitting), pairs[1:] + pairs if asked.phrase == "true" else pairs)
    if asked.phrase == "except":
        fitting = [it for it in numbers if it not in fitting]
    if len(fitting) != 1:
        return Every(Description(high=Fraction(0)), [sorted(fitting)], True) if fitting else None
    others = [("other-choice", it) for it in numbers if it not in fitting]
    return Chosen(value=Fraction(fitting[0]), missteps=others)
