"""Rows -> the same rows with their slips, and the wrong answers that may be printed."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from puzzlewright.cells.compare import Index, identity
from puzzlewright.check.believable import Look, likeliest_first, look_of_scale, looks_of, unit_of
from puzzlewright.check.misspellings import misspellings
from puzzlewright.check.model import TRUE_VALUE, TYPED, Question, Wrong
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, note
from puzzlewright.core.rows import Row
from puzzlewright.core.settings import WrongMode
from puzzlewright.core.wording import Phrase
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.slips.algebra_rules import TERM_RULES, read_written, written_slips
from puzzlewright.slips.case import Case, Rule, Slip
from puzzlewright.slips.habits import Habits, habits_of
from puzzlewright.slips.number_rules import NUMBER_RULES, ROUND_RULES, zeros_in
from puzzlewright.slips.worked_rules import SCALE_RULES, WORKED_RULES, rules_for
from puzzlewright.tasks.marking import as_read, mark

_MOST_LISTED = 12
_ENOUGH_ROUND = 3
_CAUSES = frozenset({*WORKED_RULES, "wrong-operation"})


class _Dropped(NamedTuple):
    row: int
    text: str
    reason: Phrase


class _Sieve:
    """Lets through each text that is neither barred nor like one already let through."""

    def __init__(self, notation: Notation, *barred: Index[int]) -> None:
        self._kept: Index[int] = Index(notation)
        self._taken = (*barred, self._kept)

    def admits(self, text: str) -> bool:
        if any(index.like(text) for index in self._taken):
            return False
        self._kept.add(text, 0)
        return True


class _List:
    """What each row's wrong answers depend on in the rest of the list."""

    def __init__(self, rows: Sequence[Row], notation: Notation) -> None:
        self.notation = notation
        self.habits: Habits = habits_of(rows, notation.decimal)
        read = (read_quantity(as_read(row.answer), notation.decimal) for row in rows)
        quantities = list(filter(None, read))
        self.looks: dict[tuple[str, str], Look] = looks_of(quantities)
        self._quantities = quantities
        ending_in_zero = sum(bool(zeros_in(each.numeral.value)) for each in quantities)
        self._is_round = 4 * ending_in_zero > 3 * len(quantities)
        self.marks = {row: mark(row.question, row.answer, notation) for row in rows}
        self.answers = _indexed(((row.answer, row.row) for row in rows), notation)
        planted = (
            (each.value, row.row) for row, each in self.marks.items() if each and not each.right
        )
        self.true_values = _indexed(planted, notation._replace(exact=False))

    @cached_property
    def _scale(self) -> Look | None:
        return look_of_scale(self._quantities)

    def case(self, row: Row) -> Case | None:
        answer = read_quantity(as_read(row.answer), self.notation.decimal)
        return Case(as_read(row.question), answer, self.habits) if answer else None

    def is_round(self, case: Case) -> bool:
        """Whether the zeros that end this answer come of the kind of question, not by chance."""
        if not zeros_in(case.value) or (case.fact and max(case.fact.first, case.fact.second) < 20):
            return False
        is_alone = len(self._quantities) < _ENOUGH_ROUND and zeros_in(case.value) < 2
        return bool((self._is_round and not is_alone) or case.rounding or case.conversion)

    def suits(self, case: Case, slip: Slip) -> bool:
        look = self._scale if slip.rule in SCALE_RULES else self.looks[unit_of(case.answer)]
        return bool(look and look.suits(slip.numeral))


def _indexed(texts: Iterable[tuple[str, int]], notation: Notation) -> Index[int]:
    """Each text once, so that a list of 1,000 equal answers is searched as fast as any other."""
    index: Index[int] = Index(notation)
    for text, row in texts:
        if all(verdict != "same" for _, verdict in index.like(text)):
            index.add(text, row)
    return index


def with_wrong_answers(
    rows: Sequence[Row], mode: WrongMode, notation: Notation
) -> tuple[tuple[Question, ...], list[Problem]]:
    whole = _List(rows, notation)
    questions, dropped = [], []
    for row in rows:
        case = whole.case(row)
        made = _made(case, whole) if case else []
        written = read_written(row.question, row.answer, whole.habits)
        algebra = written_slips(written) if written else []
        typed = _typed(row, made, algebra, notation)
        sieve = _Sieve(notation, whole.answers, whole.true_values)
        wrong = []
        for each in typed:
            if sieve.admits(each.text):
                wrong.append(each)
            else:
                dropped.append(_Dropped(row.row, each.text, _why_dropped(each.text, row, whole)))
        if algebra and mode in ("auto", "likely"):
            wrong += [each for each in algebra if sieve.admits(each.text)]
        else:
            wrong += _added(mode, row, case, made, whole, sieve)
        slips = _all_slips(row, typed + algebra, made, whole)
        questions.append(Question(row.row, row.question, row.answer, tuple(wrong), slips))
    return tuple(questions), [_dropped_note(dropped)] if dropped else []


def wrong_answers(question: str, answer: str, mode: WrongMode = "auto") -> tuple[Wrong, ...]:
    """For one row that stands in no list, likeliest first."""
    decimal, _ = find_decimal_mark((question, answer))
    (only,), _ = with_wrong_answers([Row(1, question, answer)], mode, Notation(decimal))
    return only.wrong


def _made(case: Case, whole: _List) -> list[Slip]:
    rules = rules_for(case) | (ROUND_RULES if whole.is_round(case) else {}) | NUMBER_RULES
    slips = _slips_by(rules, case)
    if not case.asked and (equation := case.equation):
        # An equation may have a second solution, and a planted mistake has a true one.
        solutions = equation.solutions
        return [slip for slip in slips if slip.numeral.value not in solutions]
    return slips


def _typed(row: Row, made: list[Slip], algebra: list[Wrong], notation: Notation) -> list[Wrong]:
    if not row.wrong:
        return []
    worked = [(each.text, each.rule) for each in algebra if each.rule not in TERM_RULES]
    worked += [(slip.text, slip.rule) for slip in made if slip.rule in _CAUSES]
    causes = {identity(text, notation): rule for text, rule in reversed(worked)}
    texts = filter(str.strip, row.wrong)
    return [Wrong(text, TYPED, causes.get(identity(text, notation), "")) for text in texts]


def _slips_by(rules: dict[str, Rule], case: Case) -> list[Slip]:
    """A rounded answer's neighbour may be the sum's exact value, which is no slip."""
    right = (case.value, case.asked.value if case.asked else None)
    return [
        Slip(numeral, case.written(numeral), name)
        for name, rule in rules.items()
        for numeral in rule(case)
        if numeral.value not in right
    ]


def _added(
    mode: WrongMode, row: Row, case: Case | None, made: list[Slip], whole: _List, sieve: _Sieve
) -> list[Wrong]:
    """What the mode puts after the typed wrong answers."""
    if mode in ("auto", "likely") and case:
        suited = [slip for slip in made if whole.suits(case, slip)]
        if any(slip.rule in ROUND_RULES for slip in suited):
            tidy = [it for it in suited if it.rule in WORKED_RULES or zeros_in(it.numeral.value)]
            suited = tidy if len(tidy) >= _ENOUGH_ROUND else suited
        kept = [slip for slip in suited if sieve.admits(slip.text)]
        return [Wrong(slip.text, slip.rule) for slip in likeliest_first(case, kept)]
    if mode not in ("rules", "spelling"):
        return []
    offered = [Wrong(slip.text, slip.rule) for slip in made if slip.rule in NUMBER_RULES]
    if mode == "spelling":
        offered += misspellings(row.answer)
    return [wrong for wrong in offered if sieve.admits(wrong.text)]


def _all_slips(row: Row, leading: list[Wrong], made: list[Slip], whole: _List) -> tuple[Wrong, ...]:
    marked = whole.marks[row]
    slips = [Wrong(marked.value, TRUE_VALUE)] if marked and not marked.right else []
    slips += leading
    slips += [Wrong(slip.text, slip.rule) for slip in made]
    sieve = _Sieve(whole.notation, _indexed([(row.answer, row.row)], whole.notation))
    return tuple(slip for slip in slips if sieve.admits(slip.text))


def _why_dropped(text: str, row: Row, whole: _List) -> Phrase:
    if _indexed([(row.answer, row.row)], whole.notation).like(text):
        return Phrase("wrong-answer-dropped.own-answer")
    if others := whole.answers.like(text):
        return Phrase("wrong-answer-dropped.other-answer", {"row": others[0][0]})
    if others := whole.true_values.like(text):
        return Phrase("wrong-answer-dropped.true-value", {"row": others[0][0]})
    return Phrase("wrong-answer-dropped.repeat")


def _dropped_note(dropped: list[_Dropped]) -> Problem:
    items = [Phrase("wrong-answer-dropped.item", it._asdict()) for it in dropped[:_MOST_LISTED]]
    if rest := dropped[_MOST_LISTED:]:
        items.append(Phrase("wrong-answer-dropped.more", {"rows": [it.row for it in rest]}))
    return note("wrong-answer-dropped", sorted({it.row for it in dropped}), items=items)
