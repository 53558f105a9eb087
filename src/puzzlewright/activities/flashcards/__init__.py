"""Flashcards: the question on the front, and the answer on the back."""

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.flashcards.make import make
from puzzlewright.activities.flashcards.model import Deck, DeckKey, FlashcardSettings
from puzzlewright.activities.flashcards.prove import prove

FLASHCARDS = ListActivity(
    name="flashcards",
    title="Flashcards",
    summary="A question on the front and its answer on the back, printed two-sided or folded.",
    settings=FlashcardSettings,
    pupil=Deck,
    key=DeckKey,
    limits=lambda settings: (1, 1000),
    objections=lambda rows, settings: [],
    make=make,
    prove=prove,
    decoys=False,
    longest=(300, 300),
    tolerates=frozenset({"two-answers", "same-answer", "alike-answers"}),
)
