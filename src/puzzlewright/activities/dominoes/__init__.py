"""Dominoes: an answer on the left of each, and the next question on the right."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from .make import make
from .prove import prove

DOMINOES = ListActivity(
    name="dominoes",
    limits=lambda settings: (4, 60),
    objections=clashes("dominoes"),
    make=make,
    prove=prove,
    decoys=False,
)
