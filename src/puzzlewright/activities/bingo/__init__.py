"""Bingo: the teacher calls questions, and pupils cross off the answers on their cards."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity, takes
from .make import make
from .play import screen
from .prove import prove

BINGO = ListActivity(
    prove, make, takes(12, 75), clashes("bingo", aloud=True), decoys=False, screen=screen
)
