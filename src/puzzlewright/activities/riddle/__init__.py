"""The riddle decoder: answers give letters, and the letters spell a message."""

from puzzlewright.activities.contract import ListActivity
from .make import make, objections
from .prove import prove
from .solution import solution

RIDDLE = ListActivity(
    name="riddle",
    limits=lambda settings: (4, 80),
    objections=objections,
    make=make,
    prove=prove,
    solution=solution,
)
