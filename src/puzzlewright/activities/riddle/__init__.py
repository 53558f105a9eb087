"""The riddle decoder: answers give letters, and the letters spell a message."""

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.riddle.make import make, objections
from puzzlewright.activities.riddle.model import Riddle, RiddleKey, RiddleSettings
from puzzlewright.activities.riddle.prove import prove
from puzzlewright.activities.riddle.solution import solution

RIDDLE = ListActivity(
    name="riddle",
    title="Riddle decoder",
    summary="Each answer gives a letter, and the letters spell a hidden message.",
    settings=RiddleSettings,
    pupil=Riddle,
    key=RiddleKey,
    limits=lambda settings: (4, 80),
    objections=objections,
    make=make,
    prove=prove,
    solution=solution,
)
