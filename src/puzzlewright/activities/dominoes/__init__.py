"""Dominoes: an answer on the left of each, and the next question on the right."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity, takes
from .make import make
from .prove import prove

DOMINOES = ListActivity(prove, make, takes(4, 60), clashes("dominoes"), decoys=False)
