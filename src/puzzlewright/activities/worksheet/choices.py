"""Questions -> the choices for each, among which the right one cannot be told by its look.

A pupil who does no work may take the longest choice, a middle value, or the one most like the
rest. Each such guess is scored down the sheet, and slips are chosen to hold it near to chance.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from puzzlewright.activities.contract import Questions
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import Index, identity
from puzzlewright.check.lookalikes import can_cancel, form_of, value_of
from puzzlewright.check.model import FILLERS, TRUE_VALUE, TYPED, Question, Wrong
from puzzlewright.check.near_numbers import is_worked
from puzzlewright.core.chance import Chance
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Fix
from puzzlewright.tasks.accepting import Askers
from .model import MOST_CHOICES, WorksheetSettings

_DECOYS = MOST_CHOICES - 1
_MOST_TRIED = 9
_STEP, _FILLER = Fraction(1, 8), 1
"""The cost of a step down a row's slips, and of a mere filler, in marks won by guessing."""


class _Look(NamedTuple):
    line: str
    value: Fraction | None
    is_drawn: bool

    @property
    def kind(self) -> Hashable:
        return self.is_drawn, self.value is None, any(map(str.isdigit, self.line))


def choices(asked: Questions, settings: WorksheetSettings, chance: Chance) -> list[list[Wrong]]:
    """In printed order. The right one, and one that is only another row's answer, have no rule."""
    look = cache(partial(_look_of, settings.notation))
    askers = Askers(asked, settings.notation)
    gains: dict[str, Fraction] = {}
    decoys: dict[Question, Sequence[Wrong]] = {}

    def gained(row: Question, wrong: Sequence[Wrong]) -> dict[str, Fraction]:
        looks = [look(row.answer), *(look(it.text) for it in wrong)]
        return gains | {guess: gains.get(guess, 0) + gain for guess, gain in _guesses(looks)}

    for row in chance.shuffled(asked):
        others = [it for it in chance.shuffled(asked) if it.question != row.question]
        kin = [it.answer for it in others if look(it.answer).kind == look(row.answer).kind]
        found = _candidates(row, kin, askers, settings)
        found = found or _candidates(row, [it.answer for it in others], askers, settings)
        typed = [it for it in found if it.rule == TYPED][:_DECOYS]
        rest = [it for it in found if it.rule != TYPED]
        costs = []
        for places in combinations(range(len(rest)), min(len(rest), _DECOYS - len(typed))):
            after = gained(row, [*typed, *(rest[at] for at in places)])
            dull = sum(_STEP * at + _FILLER * (rest[at].rule in FILLERS) for at in places)
            costs.append((sum(it * it for it in after.values()) + dull, places))
        decoys[row] = [*typed, *(rest[at] for at in min(costs)[1])]
        gains = gained(row, decoys[row])
    if bare := sorted(row.row for row in asked if not decoys[row]):
        raise Refused(error("no-choices", bare, [Fix("style", "write")]))
    return [chance.shuffled([Wrong(row.answer, ""), *decoys[row]]) for row in asked]


def _look_of(notation: Notation, text: str) -> _Look:
    cell = cell_of(text, notation)
    return _Look("" if cell.is_drawn else cell.line, value_of(text, notation), cell.is_drawn)


def _candidates(
    row: Question, answers: Sequence[str], askers: Askers[Question], settings: WorksheetSettings
) -> list[Wrong]:
    """Its wrong answers, likeliest first. Other rows' `answers` make up a shortage."""
    taken: Index[str] = Index(settings.notation)
    for text in (row.answer, *(it.text for it in row.slips if it.rule == TRUE_VALUE)):
        taken.add(text, text)
    found: list[Wrong] = []

    def offer(wrongs: Sequence[Wrong]) -> None:
        for it in wrongs:
            if len(found) < _MOST_TRIED and not taken.like(it.text):
                barring = askers.barring(it.text)
                if all(asker.question != row.question for asker in barring):
                    taken.add(it.text, it.text)
                    found.append(it)

    # Here, unlike in a bank, a slip may be the answer to another row.
    offer([it for it in row.slips if it.rule == TYPED])
    is_typed = bool(found)
    offer(row.wrong[:_DECOYS])
    if works_slips := settings.wrong in ("auto", "likely"):
        listed = {identity(it, settings.notation) for it in answers}
        offer([it for it in row.slips if identity(it.text, settings.notation) in listed][:_DECOYS])
    offer(row.wrong[_DECOYS:])
    if works_slips and len(found) < _DECOYS:
        offer([it for it in row.slips if is_worked(it.rule)])
    borrows = settings.wrong == "borrow" or (works_slips and not is_typed)
    if not found or (borrows and len(found) < _DECOYS):
        offer([Wrong(it, "") for it in answers])
    return found


def _guesses(looks: Sequence[_Look]) -> Iterator[tuple[str, Fraction]]:
    """What each way of guessing gains over chance, when the first of these is right."""
    lines = [it.line for it in looks]
    forms = [form_of(line) for line in lines]
    marks = [Counter(enumerate(line)) + Counter(enumerate(line[::-1], 1000)) for line in lines]
    measures: dict[str, Sequence[int | Fraction]] = {
        "length": [len(line) for line in lines],
        "usual form": [forms.count(form) for form in forms],
        "cancels": [can_cancel(line) for line in lines],
        "shared signs": [
            sum((it & other).total() for other in marks if other is not it) for it in marks
        ],
    }
    if len(values := [it.value for it in looks if it.value is not None]) == len(looks):
        measures["distance"] = [abs(it * len(values) - sum(values)) for it in values]
        measures["nearest"] = [sorted(abs(it - other) for other in values)[:2][-1] for it in values]
        measures["even"] = [it % 2 == 0 for it in values]
        for rank, value in enumerate(sorted(values)):
            yield f"rank {rank}", (value == values[0]) - Fraction(1, len(looks))
    for name, sizes in measures.items():
        for end, size in (("least", min(sizes)), ("most", max(sizes))):
            won = Fraction(sizes[0] == size, sizes.count(size))
            yield f"{end} {name}", won - Fraction(1, len(looks))
