"""The answer maze: each right answer leads to the next box."""

from puzzlewright.activities.contract import ListActivity
from .make import make, solution
from .objections import objections
from .prove import prove, weakest
from .sizes import limits

MAZE = ListActivity(prove, make, limits, objections, weakest=weakest, solution=solution)
