"""A circuit: one worksheet of boxes, each answer heading the box to work next."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity, takes
from .make import make
from .prove import prove

CIRCUIT = ListActivity(prove, make, takes(4, 40), clashes("circuit"), decoys=False)
