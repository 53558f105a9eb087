"""A riddle's questions and their letters -> the shuffled bank of answers and decoys."""

from collections.abc import Sequence

from puzzlewright.activities.riddle.model import Entry, RiddleSettings
from puzzlewright.chance import Chance
from puzzlewright.maths.compare import Index
from puzzlewright.problems import Problem, name_rows, note
from puzzlewright.slips.model import Question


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
    borrowed = [row.answer for row in chance.shuffled(spare)] if borrows else []
    bank = [Entry(row.answer, letter) for row, letter in zip(used, letters, strict=True)]
    without = []
    for row, letter in zip(used, _other_letters(letters, chance), strict=True):
        candidates = [wrong.text for wrong in row.wrong] + borrowed
        if decoy := next((text for text in candidates if not shown.like(text)), None):
            shown.add(decoy, decoy)
            bank.append(Entry(decoy, letter))
        else:
            without.append(row.row)
    return tuple(chance.shuffled(bank)), [_no_decoy(without)] if without else []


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


def _no_decoy(rows: list[int]) -> Problem:
    message = f"{name_rows(rows)} {'has' if len(rows) == 1 else 'have'} no decoy in the bank."
    hint = "Type a wrong answer after the right one, or add spare rows to the list."
    return note("no-decoy", message, hint, rows)
