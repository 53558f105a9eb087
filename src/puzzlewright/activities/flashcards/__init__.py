"""Flashcards: the question on the front, and the answer on the back."""

from puzzlewright.activities.contract import ListActivity
from .make import make
from .prove import prove

FLASHCARDS = ListActivity(
    name="flashcards",
    limits=lambda settings: (1, 1000),
    objections=lambda rows, settings: [],
    make=make,
    prove=prove,
    decoys=False,
    longest=(300, 300),
    tolerates=frozenset({"two-answers", "same-answer", "alike-answers"}),
)
