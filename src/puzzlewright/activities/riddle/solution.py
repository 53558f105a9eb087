"""A riddle -> what a pupil has entered on screen once it is solved."""

from puzzlewright.activities.contract import Version
from puzzlewright.cells.compare import compare
from puzzlewright.core.notation import Notation
from .model import Riddle, RiddleKey


def solution(version: Version[Riddle, RiddleKey]) -> str:
    """Each answer's place in the bank. Letters would not do: a decoy may have the right one."""
    bank = version.pupil.bank

    def place_of(answer: str, letter: str) -> int:
        # An edited file may write an answer another way in the bank, and still be sound.
        return max(
            (place for place, entry in enumerate(bank) if entry.letter == letter),
            key=lambda place: (
                bank[place].answer == answer,
                compare(bank[place].answer, answer, Notation()) == "same",
            ),
        )

    asked = zip(version.questions, version.key.letters, strict=False)
    return ",".join(str(place_of(row.answer, letter)) for row, letter in asked)
