"""Bingo: the teacher calls questions, and pupils cross off the answers on their cards."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from .make import make
from .prove import prove

BINGO = ListActivity(
    name="bingo",
    limits=lambda settings: (12, 75),
    objections=clashes("bingo", aloud=True),
    make=make,
    prove=prove,
    decoys=False,
)
