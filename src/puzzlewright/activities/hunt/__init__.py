"""A scavenger hunt: posters round the room, each answer leading to the next."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity, takes
from .make import make
from .model import LETTERS
from .prove import prove

HUNT = ListActivity(prove, make, takes(4, len(LETTERS)), clashes("hunt"), decoys=False)
