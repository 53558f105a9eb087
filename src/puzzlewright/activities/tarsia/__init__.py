"""Tarsia: a jigsaw whose touching edges pair a question with its answer."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make, objections
from .prove import prove

TARSIA = ListActivity(prove, make, takes(4, 30), objections)
