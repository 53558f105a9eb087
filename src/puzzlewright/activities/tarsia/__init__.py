"""Tarsia: a jigsaw whose touching edges pair a question with its answer."""

from puzzlewright.activities.contract import ListActivity
from .make import make, objections
from .prove import prove

TARSIA = ListActivity(
    name="tarsia",
    limits=lambda settings: (4, 30),
    objections=objections,
    make=make,
    prove=prove,
)
