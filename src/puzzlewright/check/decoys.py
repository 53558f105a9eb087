"""Rows -> the same rows with their slips, and the wrong answers that may be printed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import Index, identity
from puzzlewright.cells.diagrams.finding import valued
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.cells.shapes import clock_in, time_in
from puzzlewright.check import believable, near_numbers
from puzzlewright.check.believable import Spread, likeliest_first, shuffled, unit_of
from puzzlewright.check.habits import habits_of
from puzzlewright.check.misspellings import misspellings
from puzzlewright.check.model import TRUE_VALUE, TYPED, Question, Wrong
from puzzlewright.check.near_numbers import Case, Miss, is_worked, misses, zeros_in
from puzzlewright.check.near_terms import TERM_RULES, has_terms, term_misses
from puzzlewright.check.workings import slips_in_working
from puzzlewright.core.locales import ENGLISH
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, note
from puzzlewright.core.rows import Row
from puzzlewright.core.settings import WrongMode
from puzzlewright.core.wording import Phrase
from puzzlewright.maths.manner import manner_of
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.tasks.accepting import Askers
from puzzlewright.tasks.marking import drawn_like, is_a_diagram, mark, task_of
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import Slip

_MOST_LISTED = 12
_ENOUGH_ROUND = 3
_MOST_NUMBERS, _MOST_TEXTS = 4, 6
"""From any one rule."""
_OF_SCALE = frozenset({"point-miscounted", "points-misaligned", "wrong-factor", "hcf-for-lcm"})
"""These change an answer's size, so they are believable well outside its unit's range."""


class _Dropped(NamedTuple):
    row: int
    text: str
    reason: Phrase


class _Sieve:
    """Lets through each text that is not barred, right for a row, or like an earlier one."""

    def __init__(
        self, notation: Notation, *barred: Index[int], askers: Askers[Row] | None = None
    ) -> None:
        self._notation, self._askers = notation, askers
        self._kept: Index[int] = Index(notation)
        self._taken = (*barred, self._kept)

    def admits(self, text: str) -> bool:
        if any(index.like(text) for index in self._taken):
            return False
        if self._askers and self._askers.barring(text):
            return False
        self._kept.add(text, 0)
        return True


class _Made(NamedTuple):
    """One row's slips and near misses, whether or not they could be printed."""

    case: Case | None
    numbers: list[Miss]
    """Some may be right. That is slow to tell, so `wrong_among` is asked only of those wanted."""
    texts: list[Wrong]
    """For an answer that is more than a number."""


class _List:
    """What each row's wrong answers depend on in the rest of the list."""

    def __init__(self, rows: Sequence[Row], notation: Notation) -> None:
        self.notation = notation
        keys = [cell_of(row.answer, notation) for row in rows]
        self.habits = habits_of(
            [cell_of(row.question, notation) for row in rows], keys, notation.decimal
        )
        self._quantities = quantities = list(filter(None, map(quantity_in, keys)))
        self._spreads: dict[tuple[str, str], Spread] = believable.spreads_of(quantities)
        ending_in_zero = sum(bool(zeros_in(each.numeral.value)) for each in quantities)
        self._is_round = 4 * ending_in_zero > 3 * len(quantities)
        self.marks = {row: mark(row.question, row.answer, notation) for row in rows}
        self.answers = _indexed(((row.answer, row.row) for row in rows), notation)
        planted = ((it.value, row.row) for row, it in self.marks.items() if it and not it.right)
        self.true_values = _indexed(planted, notation._replace(exact=False))
        self.askers = Askers(rows, notation)

    @cached_property
    def _scale(self) -> Spread | None:
        return believable.spread_of_scale(self._quantities)

    def made(self, row: Row) -> _Made:
        if cell_of(row.answer, self.notation).has_picture:
            return _Made(None, [], [])
        if is_a_diagram(row.answer, self.notation):
            return _Made(None, [], self._drawn(row))
        return self._written(row)

    def _drawn(self, row: Row) -> list[Wrong]:
        """The question's slips, then misreadings of the diagram, each drawn as the key is."""
        value = valued(row.answer, self.notation)
        if value == row.answer:
            return []
        wrong = [
            it
            for question in (row.question, row.answer)
            for it in wrong_answers(question, value, language=self.notation.language)
        ]
        wrong.sort(key=lambda it: not is_worked(it.rule))
        drawn = ((drawn_like(row.answer, it.text, self.notation), it.rule) for it in wrong)
        sieve = _Sieve(self.notation, _indexed([(row.answer, 0)], self.notation))
        return [
            Wrong(it, rule)
            for it, rule in drawn
            if it and not self.is_right(it, row) and sieve.admits(it)
        ]

    def _written(self, row: Row) -> _Made:
        question, key = (cell_of(it, self.notation) for it in (row.question, row.answer))
        task = task_of(row.question, self.notation)
        task = task if task and (self.marks[row] or not task.is_tentative) else None
        manner = manner_of(question.typed, key.typed, self.notation.decimal)
        if self.habits.minus not in manner.minus and "-" not in key.line:
            manner = manner._replace(minus=self.habits.minus)
        slips = list(_few_of_each(task.slips(key.trimmed, manner))) if task else []
        texts = [Wrong(it.answer, it.rule) for it in slips if isinstance(it.answer, str)]
        if has_terms(key, is_worked_out=bool(self.marks[row]) and not isinstance(task, NumberTask)):
            rules = term_misses(key, manner)
            texts += [
                Wrong(text, name) for name, found in rules for text in islice(found, _MOST_TEXTS)
            ]
        by_value = self.notation._replace(exact=False)
        sieve = _Sieve(by_value, _indexed([(row.answer, 0)], by_value))
        texts = [it for it in texts if not self.is_right(it.text, row) and sieve.admits(it.text)]
        worked = [it for it in texts if it.rule not in TERM_RULES]
        texts = worked + believable.signs_first(shuffled(texts[len(worked) :], key.typed))
        if not (answer := quantity_in(key)):
            return _Made(None, [], texts)
        if not task:
            slips = slips_in_working(question, answer.numeral.value)
        case = Case(question, key.trimmed, answer, task, slips, self.habits)
        numbers = misses(case, bool(case.grain) or self._has_telling_zeros(case))
        return _Made(case, numbers, texts)

    def wrong_among(self, numbers: Iterable[Miss], row: Row) -> list[Miss]:
        return [it for it in numbers if not self.is_right(it.text, row)]

    def is_right(self, text: str, row: Row) -> bool:
        """A rounded answer's neighbour may be right too, and an equation may have two roots."""
        task = task_of(row.question, self.notation)
        if isinstance(task, Measured) and (verdict := task.judge(cell_of(text, self.notation))):
            return verdict.is_right  # With 3.14 for π, it may be some way from the key.
        return any(asker is row for asker, _ in self.askers.accepting(text))

    def is_possible(self, text: str, row: Row) -> bool:
        """A key that the task would not allow shows that something else is being asked."""
        task = task_of(row.question, self.notation)
        key, given = cell_of(row.answer, self.notation), cell_of(text, self.notation)
        if clock_in(key) and time_in(key) and not time_in(given):
            return False
        return not task or task.allows(given) or not task.allows(key.trimmed)

    def _has_telling_zeros(self, case: Case) -> bool:
        """Whether the zeros that end this answer come of the kind of question, not by chance."""
        is_small = case.fact and max(case.fact.first, case.fact.second) < 20
        if not zeros_in(case.value) or (is_small and not case.answer.after):
            return False
        is_alone = len(self._quantities) < _ENOUGH_ROUND and zeros_in(case.value) < 2
        is_converted = isinstance(case.task, NumberTask) and case.task.names_its_unit
        fact = case.fact
        terms = fact and case.answer.after and zeros_in(fact.first) and zeros_in(fact.second)
        return bool((self._is_round and not is_alone) or case.place or is_converted or terms)

    def suits(self, case: Case, miss: Miss) -> bool:
        spread = self._scale if miss.rule in _OF_SCALE else self._spreads[unit_of(case.answer)]
        if len(self._quantities) == 1 and believable.suits_alone(case, miss):
            return True
        return bool(spread and spread.suits(miss.numeral))


def _few_of_each(slips: Iterable[Slip]) -> Iterator[Slip]:
    counts = Counter[str]()
    for slip in slips:
        counts[slip.rule] += 1
        if counts[slip.rule] <= (_MOST_TEXTS if isinstance(slip.answer, str) else _MOST_NUMBERS):
            yield slip


def _indexed(texts: Iterable[tuple[str, int]], notation: Notation) -> Index[int]:
    """Each text once, so that a list of 1,000 equal answers is searched as fast as any other."""
    index: Index[int] = Index(notation)
    for text, row in texts:
        if all(verdict != "same" for _, verdict in index.like(text)):
            index.add(text, row)
    return index


@lru_cache(maxsize=2)  # A proof, and each activity of a pack, asks again for the same rows.
def _worked(rows: tuple[Row, ...], notation: Notation) -> tuple[_List, list[_Made]]:
    whole = _List(rows, notation)
    return whole, [whole.made(row) for row in rows]


def with_wrong_answers(
    rows: Sequence[Row], mode: WrongMode, notation: Notation, *, with_slips: bool = True
) -> tuple[tuple[Question, ...], list[Problem]]:
    whole, each_made = _worked(tuple(rows), notation)
    questions, dropped = [], []
    for row, made in zip(rows, each_made, strict=True):
        typed = _typed(row, made, whole)
        sieve = _Sieve(notation, whole.answers, whole.true_values, askers=whole.askers)
        wrong = []
        for each in typed:
            if sieve.admits(each.text):
                wrong.append(each)
            else:
                dropped.append(_Dropped(row.row, each.text, _why_dropped(each.text, row, whole)))
        wrong += _added(mode, row, made, whole, sieve)
        slips = _all_slips(row, typed, made, whole) if with_slips else ()
        questions.append(Question.of(row, tuple(wrong), slips))
    return tuple(questions), [_dropped_note(dropped)] if dropped else []


def wrong_answers(
    question: str, answer: str, mode: WrongMode = "auto", language: str = ENGLISH
) -> tuple[Wrong, ...]:
    """For one row that stands in no list, likeliest first."""
    notation = Notation(find_decimal_mark((question, answer))[0], language=language)
    (only,), _ = with_wrong_answers([Row(1, question, answer)], mode, notation)
    return only.wrong


def _typed(row: Row, made: _Made, whole: _List) -> list[Wrong]:
    if not row.wrong:
        return []
    notation = whole.notation
    worked = [(it.text, it.rule) for it in made.texts if it.rule not in TERM_RULES]
    numbers = (
        it for it in made.numbers if is_worked(it.rule) or it.rule == near_numbers.WRONG_OPERATION
    )
    worked += [(it.text, it.rule) for it in whole.wrong_among(numbers, row)]
    causes = {identity(text, notation): rule for text, rule in reversed(worked)}
    texts = filter(str.strip, row.wrong)
    return [Wrong(text, TYPED, causes.get(identity(text, notation), "")) for text in texts]


def _added(mode: WrongMode, row: Row, made: _Made, whole: _List, sieve: _Sieve) -> list[Wrong]:
    """What the mode puts after the typed wrong answers."""
    offered: list[Wrong] = []
    if mode in ("rules", "spelling"):
        near = (it for it in made.numbers if it.rule in near_numbers.NUMBER_RULES)
        offered += [Wrong(it.text, it.rule) for it in whole.wrong_among(near, row)]
        offered += misspellings(row.answer, whole.notation.language) if mode == "spelling" else ()
    elif mode in ("auto", "likely") and (made.texts or not made.case):
        offered = [it for it in made.texts if whole.is_possible(it.text, row)]
    elif mode in ("auto", "likely") and (case := made.case):
        suited = whole.wrong_among((it for it in made.numbers if whole.suits(case, it)), row)
        suited = [miss for miss in suited if whole.is_possible(miss.text, row)]
        if grain := case.grain:
            suited = [it for it in suited if is_worked(it.rule) or not it.numeral.value % grain]
        elif any(miss.rule in near_numbers.ROUND_RULES for miss in suited):
            tidy = [it for it in suited if is_worked(it.rule) or zeros_in(it.numeral.value)]
            suited = tidy if len(tidy) >= _ENOUGH_ROUND else suited
        kept = [miss for miss in suited if sieve.admits(miss.text)]
        return [Wrong(miss.text, miss.rule) for miss in likeliest_first(case, kept)]
    return [wrong for wrong in offered if sieve.admits(wrong.text)]


def _all_slips(row: Row, typed: list[Wrong], made: _Made, whole: _List) -> tuple[Wrong, ...]:
    marked = whole.marks[row]
    slips = [Wrong(marked.value, TRUE_VALUE)] if marked and not marked.right else []
    numbers = whole.wrong_among(made.numbers, row)
    slips += [*typed, *made.texts, *(Wrong(it.text, it.rule) for it in numbers)]
    sieve = _Sieve(whole.notation, _indexed([(row.answer, row.row)], whole.notation))
    return tuple(slip for slip in slips if sieve.admits(slip.text))


def _why_dropped(text: str, row: Row, whole: _List) -> Phrase:
    if _indexed([(row.answer, row.row)], whole.notation).like(text):
        return Phrase("wrong-answer-dropped.own-answer")
    if others := whole.answers.like(text):
        return Phrase("wrong-answer-dropped.other-answer", {"row": others[0][0]})
    if others := whole.true_values.like(text):
        return Phrase("wrong-answer-dropped.true-value", {"row": others[0][0]})
    if askers := whole.askers.barring(text):
        return Phrase("wrong-answer-dropped.also-right", {"row": askers[0].row})
    return Phrase("wrong-answer-dropped.repeat")


def _dropped_note(dropped: list[_Dropped]) -> Problem:
    items = [Phrase("wrong-answer-dropped.item", it._asdict()) for it in dropped[:_MOST_LISTED]]
    if rest := dropped[_MOST_LISTED:]:
        items.append(Phrase("wrong-answer-dropped.more", {"rows": [it.row for it in rest]}))
    return note("wrong-answer-dropped", sorted({it.row for it in dropped}), items=items)
