"""Flashcards: the question on the front, and the answer on the back."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make
from .play import screen, solution
from .prove import prove

_ALIKE = frozenset({"two-answers", "same-answer", "alike-answers"})
FLASHCARDS = ListActivity(
    prove,
    make,
    takes(1, 1000),
    decoys=False,
    longest=(300, 300),
    tolerates=_ALIKE,
    solution=solution,
    screen=screen,
)
