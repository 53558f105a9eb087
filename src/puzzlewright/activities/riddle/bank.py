"""A riddle's questions and their letters -> the shuffled bank of answers and decoys."""

from collections.abc import Sequence

from puzzlewright.activities.riddle.model import Entry, RiddleSettings
from puzzlewright.cells.compare import Index
from puzzlewright.check.lookalikes import Lookalikes
from puzzlewright.check.model import TYPED, Question
from puzzlewright.core.chance import Chance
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
    lookalikes = Lookalikes([row.answer for row in used], settings.notation)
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
