"""A scavenger hunt: posters round the room, each answer leading to the next."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from .make import make
from .model import LETTERS
from .prove import prove

HUNT = ListActivity(
    name="hunt",
    limits=lambda settings: (4, len(LETTERS)),
    objections=clashes("hunt"),
    make=make,
    prove=prove,
    decoys=False,
)
