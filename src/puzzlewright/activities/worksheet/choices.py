"""Questions -> the choices for each, among which the right one cannot be told by its look.

A pupil who does no work may take the longest choice, a middle value, or the one most like the
rest. Each such guess is scored down the sheet, and slips are chosen to hold it near to chance.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import combinations, zip_longest
from math import lcm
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
from puzzlewright.tasks.marking import task_of
from .model import MOST_CHOICES, WorksheetSettings

_DECOYS = MOST_CHOICES - 1
_MOST_SLIPS, _MOST_BORROWED = 7, 4
_MARK = 12
"""A mark, in parts that share out evenly among any number of choices."""
_STEP, _FILLER, _BORROWED = 18, 144, 216
"""What a step down a row's slips, a mere filler and another row's answer cost, in squared parts."""


class _Look(NamedTuple):
    line: str
    value: Fraction | None
    is_drawn: bool
    company: int
    """How many of the sheet's answers are written in its form."""

    @property
    def kind(self) -> Hashable:
        return self.is_drawn, self.value is None, any(map(str.isdigit, self.line))


def choices(asked: Questions, settings: WorksheetSettings, chance: Chance) -> list[list[Wrong]]:
    """In printed order. The right one, and one that is only another row's answer, have no rule."""
    forms = Counter(form_of(cell_of(it.answer, settings.notation).line) for it in asked)
    look = cache(partial(_look_of, settings.notation, forms))
    askers = Askers(asked, settings.notation)
    gains: dict[str, int] = {}
    decoys: dict[Question, Sequence[Wrong]] = {}

    def gained(row: Question, wrong: Sequence[Wrong]) -> dict[str, int]:
        looks = (look(row.answer), *(look(it.text) for it in wrong))
        return gains | {guess: gains.get(guess, 0) + gain for guess, gain in _guesses(looks)}

    for row in chance.shuffled(asked):
        others = [it.answer for it in chance.shuffled(asked) if it.question != row.question]
        kin = _nearest_first(look(row.answer), {it: look(it) for it in others})
        found = _candidates(row, kin, askers, settings)
        found = found or _candidates(row, others, askers, settings)
        typed = [it for it in found if it.rule == TYPED][:_DECOYS]
        rest = [it for it in found if it.rule != TYPED]
        dullness = [
            _STEP * at + _FILLER * (it.rule in FILLERS) + _BORROWED * (not it.rule)
            for at, it in enumerate(rest)
        ]
        costs = []
        for places in combinations(range(len(rest)), min(len(rest), _DECOYS - len(typed))):
            after = gained(row, [*typed, *(rest[at] for at in places)])
            dull = sum(dullness[at] for at in places)
            costs.append((sum(it * it for it in after.values()) + dull, places))
        decoys[row] = [*typed, *(rest[at] for at in min(costs)[1])]
        gains = gained(row, decoys[row])
    if bare := sorted(row.row for row in asked if not decoys[row]):
        raise Refused(error("no-choices", bare, [Fix("style", "write")]))
    return [chance.shuffled([Wrong(row.answer, ""), *decoys[row]]) for row in asked]


def _look_of(notation: Notation, forms: Counter[str], text: str) -> _Look:
    cell = cell_of(text, notation)
    line = "" if cell.is_drawn else cell.line
    return _Look(line, value_of(text, notation), cell.is_drawn, forms[form_of(line)])


def _nearest_first(own: _Look, others: Mapping[str, _Look]) -> list[str]:
    """Those of its own kind. Numbers are taken from below and from above by turns."""
    kin = [text for text, it in others.items() if it.kind == own.kind]
    if own.value is None:
        return kin
    gaps = sorted(((others[text].value or 0) - own.value, text) for text in kin)
    below, above = [it for gap, it in gaps[::-1] if gap < 0], [it for gap, it in gaps if gap > 0]
    return [it for pair in zip_longest(below, above) for it in pair if it]


def _candidates(
    row: Question, answers: Sequence[str], askers: Askers[Question], settings: WorksheetSettings
) -> list[Wrong]:
    """Its wrong answers, likeliest first, and then other rows' `answers`."""
    taken: Index[str] = Index(settings.notation)
    for text in (row.answer, *(it.text for it in row.slips if it.rule == TRUE_VALUE)):
        taken.add(text, text)
    found: list[Wrong] = []

    def offer(wrongs: Sequence[Wrong], most: int = _MOST_SLIPS) -> None:
        for it in wrongs:
            if len(found) < most and not taken.like(it.text):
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
        slips = [it for it in row.slips if identity(it.text, settings.notation) in listed]
        offer(_believable(slips, row, settings.notation)[:_DECOYS])
    offer(row.wrong[_DECOYS:])
    if works_slips and len(found) < _DECOYS:
        offer([it for it in row.slips if is_worked(it.rule)])
    borrows = settings.wrong == "borrow" or (works_slips and not is_typed)
    if borrows or not found:
        others = [Wrong(it, "") for it in answers]
        others = _believable(others, row, settings.notation) if found else others
        offer(others, len(found) + _MOST_BORROWED)
    return found


def _believable(wrongs: list[Wrong], row: Question, notation: Notation) -> list[Wrong]:
    """Another row's 360 is no reading of a line from 20 to 40."""
    task = task_of(row.question, notation)
    if not task or not task.allows(cell_of(row.answer, notation)):
        return wrongs
    return [it for it in wrongs if task.allows(cell_of(it.text, notation))]


@lru_cache(maxsize=8192)  # The versions of a class set weigh the same choices.
def _guesses(looks: tuple[_Look, ...]) -> list[tuple[str, int]]:
    """What each way of guessing gains over chance, when the first of these is right."""
    gains, luck = [], _MARK // len(looks)
    lines = [it.line for it in looks]
    forms = [form_of(line) for line in lines]
    marks = [{*enumerate(line), *enumerate(line, -len(line))} for line in lines]
    measures: dict[str, Sequence[int]] = {
        "length": [len(line) for line in lines],
        "usual form": [forms.count(form) for form in forms],
        "usual on the sheet": [it.company for it in looks],
        "cancels": [can_cancel(line) for line in lines],
        "shared signs": [sum(len(it & other) for other in marks) - len(it) for it in marks],
    }
    if len(exact := [it.value for it in looks if it.value is not None]) == len(looks):
        scale = lcm(*(it.denominator for it in exact))
        values = [it.numerator * scale // it.denominator for it in exact]
        measures["distance"] = [abs(it * len(values) - sum(values)) for it in values]
        measures["nearest"] = [sorted(abs(it - other) for other in values)[:2][-1] for it in values]
        measures["even"] = [it % (2 * scale) == 0 for it in values]
        for rank, value in enumerate(sorted(values)):
            gains.append((f"rank {rank}", _MARK * (value == values[0]) - luck))
    for name, sizes in measures.items():
        for end, size in (("least", min(sizes)), ("most", max(sizes))):
            won = _MARK * (sizes[0] == size) // sizes.count(size)
            gains.append((f"{end} {name}", won - luck))
    return gains
