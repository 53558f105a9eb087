"""A diagram to read, alone or in a sentence: `[clock 3:45]`, `Area of [rectangle 7 cm 4 cm]`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.compare import compare
from puzzlewright.cells.diagrams.diagram import Fact
from puzzlewright.cells.shapes import clock_in, time_in
from puzzlewright.core.locales import ENGLISH, entries, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.tree import Operation
from puzzlewright.tasks.algebra import Place, points_in
from puzzlewright.tasks.asking import Asked, ways_of_asking
from puzzlewright.tasks.forms import ANY_FORM
from puzzlewright.tasks.kinds.clocks import misread
from puzzlewright.tasks.marking import first_task
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.times import TimeTask


def recognise(asked: Asked) -> Task | None:
    (diagram,), notation = asked.slots["diagram"].diagrams, asked.slots["diagram"].notation
    if not (fact := diagram.fact(asked.phrase, asked.slots)):
        return None
    if fact.question:
        ways = ways_of_asking(cell_of(fact.question, notation._replace(language=ENGLISH)))
        return first_task((kind, it._replace(form=asked.form, is_asked=True)) for kind, it in ways)
    value = cell_of(fact.value, notation)
    if clock_in(value) and (time := time_in(value)):
        return TimeTask(time, value, list(misread(time.minutes)))
    if points := points_in(value):
        wrong = [(rule, points_in(cell_of(it, notation))[0]) for rule, it in fact.slips]
        return Place(points[0], wrong)
    if amount := amount_in(value):
        return _Amount(
            value=amount.size,
            unit=amount.name.replace("^2", "²"),
            form=asked.form,
            fact=fact,
            cell=value,
            is_bare=not asked.phrase,
        )
    return _Named(fact, notation)


@dataclass(frozen=True, kw_only=True)
class _Amount(NumberTask):
    fact: Fact
    cell: Cell
    is_bare: bool
    """Whether the question leaves unsaid what is to be counted."""

    def judge(self, given: Cell) -> Verdict | None:
        verdict, amount = super().judge(given), amount_given(given)
        if verdict == WRONG and self.is_bare and amount and amount.name and not amount.unit:
            return None  # 3 tens, or 2 coins.
        if (verdict and verdict.is_right) or not self.is_open:
            return verdict
        value = self.in_unit(self.value, amount.name or self.unit) if amount else None
        if amount and value and abs(Fraction(amount.size) - Fraction(value)) <= self.fact.within:
            return TOLERATED
        # Where a sum is a right answer, as `3 × 4` is for an array, any sum is marked.
        nodes = (cell_of(it, given.notation).node for it in self.fact.also)
        if amount and any(isinstance(it, Operation) for it in nodes):
            return verdict or WRONG
        return _Named(self.fact, self.cell.notation).judge(given) or verdict

    @property
    def is_open(self) -> bool:
        return bool(self.fact.also or self.fact.loosely or self.fact.within)

    def _is_a_name(self, key: Cell) -> bool:
        """As `acute` is, for an angle."""
        return bool(self.fact.others and key.items) and not amount_given(key)

    @cached_property
    def _misreadings(self) -> list[tuple[str, str, Fraction]]:
        found = []
        for rule, text in self.fact.slips:
            amount = amount_in(cell_of(text, self.cell.notation))
            source = amount and NumberTask(value=amount.size, unit=amount.name or self.unit)
            if source and isinstance(size := source.in_unit(source.value, self.unit), Fraction):
                found.append((rule, text, size))
        return found

    def allows(self, given: Cell) -> bool:
        if self.fact.has_near_misses or not (amount := amount_given(given)):
            return True
        sizes = (self.value, *(size for *_, size in self._misreadings))
        return any(self._expected(it, amount) == amount.size for it in sizes)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, text, size in () if self._is_a_name(key) else self._misreadings:
            # What is measured has no near misses, so its slips are given ready written.
            text = NumberTask(value=size, unit=self.unit).answer(key, manner) or text
            yield Slip(rule, text if self.fact.within else size)

    def answer(self, key: Cell, manner: Manner) -> str | None:
        if self._is_a_name(key):
            return self.fact.also[0]
        is_free = not key.items and self.form == ANY_FORM
        return self.fact.value if is_free else super().answer(key, manner)


@dataclass(frozen=True)
class _Named(Task):
    """A name, a point or an equation. An answer of another sort may be answering something else."""

    fact: Fact
    notation: Notation

    def answer(self, key: Cell, manner: Manner) -> str:
        return self.fact.value

    def judge(self, given: Cell) -> Verdict | None:
        articles = entries(words_of("stories", self.notation.language)["common"]["link"])
        has_article = len(given.items) > 1 and given.words[0] in articles
        said = given.of(given.items[1:]).typed if has_article else given.typed

        def is_among(*texts: str) -> bool:
            return any(compare(said, it, self.notation) != "different" for it in texts)

        if is_among(self.fact.value, *self.fact.also):
            return RIGHT
        if is_among(*self.fact.loosely):
            return TOLERATED
        sort = cell_of(self.fact.value, self.notation).node
        is_same_sort = sort is not None and type(given.node) is type(sort)
        wrong = [*(it for _, it in self.fact.slips), *self.fact.others]
        return WRONG if is_same_sort or is_among(*wrong) else None

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return (Slip(*it) for it in self.fact.slips)

    @property
    def is_open(self) -> bool:
        return bool(self.fact.also or self.fact.loosely)
